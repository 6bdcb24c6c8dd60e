interface Props {
  label: string;
  isFolder?: boolean;
  onFiles: (files: File[]) => void;
}

/** Chooses a file or a folder, on a screen whose `FileDrop` has another job. */
export function ChooseButton({ label, isFolder = false, onFiles }: Props) {
  function choose(input: HTMLInputElement) {
    if (input.files?.length) onFiles([...input.files]);
    input.value = "";
  }
  return (
    <label class="button quiet check-choose">
      <input
        class="visually-hidden"
        type="file"
        ref={(input) => void input?.toggleAttribute("webkitdirectory", isFolder)}
        onChange={(event) => choose(event.currentTarget)}
      />
      {label}
    </label>
  );
}
