import { useEffect, useState } from "preact/hooks";
import { Icon } from "./Icon";
import "./ui.css";

interface Props {
  label: string;
  hint?: string;
  multiple?: boolean;
  onFiles: (files: File[]) => void;
}

/** Chooses files, and takes those dropped anywhere on the page. Use one to a screen. */
export function FileDrop({ label, hint, multiple, onFiles }: Props) {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const types = ["dragover", "dragleave", "drop"] as const;
    const onDrag = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setOver(event.type === "dragover");
      if (event.type === "drop") onFiles([...event.dataTransfer.files]);
    };
    for (const type of types) addEventListener(type, onDrag);
    return () => {
      for (const type of types) removeEventListener(type, onDrag);
    };
  }, [onFiles]);

  function choose(input: HTMLInputElement) {
    if (input.files?.length) onFiles([...input.files]);
    // So that the same file can be chosen again, once it is mended.
    input.value = "";
  }

  return (
    <label class="file-drop" data-over={isOver}>
      <input
        class="visually-hidden"
        type="file"
        multiple={multiple}
        onChange={(event) => choose(event.currentTarget)}
      />
      <Icon name="upload" />
      <span>
        <strong>{label}</strong>
        {hint && <small>{hint}</small>}
      </span>
    </label>
  );
}
