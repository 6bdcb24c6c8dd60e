import type { Choices } from "#wasm/sudoku";
import { Segmented } from "../../ui/Segmented";

/** A small picture of each variant, on a square of 36. */
const PICTURES: Record<string, { label: string; path: string; dashes?: string }> = {
  killer: { label: "Killer", path: "M5 5h26v11H16v15H5zM20 20h11v11H20z", dashes: "2 2" },
  jigsaw: { label: "Jigsaw", path: "M18 1v9h8v8h9M1 18h9v8h8v9M10 18h8v-8M18 26h8v-8" },
  x: { label: "Diagonal", path: "M1 1l34 34M35 1L1 35" },
};

export function KindPicker({
  choices,
  onChange,
}: {
  choices: Choices;
  onChange: (kind: string) => void;
}) {
  return (
    <>
      <Segmented
        label="Size"
        options={choices.sizes.map(({ name, kind }) => ({
          value: kind,
          label: name.replace("x", " × "),
          disabled: kind === null,
        }))}
        value={choices.kind}
        onChange={(kind) => kind && onChange(kind)}
      />
      <fieldset class="variants">
        <legend>Extra rules</legend>
        {choices.variants.map(({ name, isChosen, kind }) => (
          <button
            key={name}
            type="button"
            aria-pressed={isChosen}
            disabled={kind === null}
            onClick={() => kind && onChange(kind)}
          >
            <svg viewBox="0 0 36 36" aria-hidden="true">
              <rect x={1} y={1} width={34} height={34} rx={2} />
              <path d={PICTURES[name]?.path} stroke-dasharray={PICTURES[name]?.dashes} />
            </svg>
            {PICTURES[name]?.label ?? name}
          </button>
        ))}
      </fieldset>
    </>
  );
}
