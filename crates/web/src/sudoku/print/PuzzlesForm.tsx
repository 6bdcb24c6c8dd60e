import { signal } from "@preact/signals";
import { param, setParams } from "../../shell/address";
import { FileDrop } from "../../ui/FileDrop";
import { Segmented } from "../../ui/Segmented";
import { freshSeed } from "../seed";
import { CheckField, SelectField, TextField } from "./fields";
import { purpose } from "./settings";

/** A file cannot go in the address. Kept here, it outlasts a visit to another screen. */
export const file = signal<File | undefined>(undefined);

const SOURCES = [
  { value: "", label: "New ones" },
  { value: "own", label: "My own" },
];
const SIZES = new Map(
  [4, 6, 8, 9, 12, 16, 25].map((side) => [`${side}x${side}`, `${side} × ${side}`]),
);

export function PuzzlesForm({ levels }: { levels: string[] }) {
  return (
    <section class="card">
      <h2>Puzzles</h2>
      <Segmented
        label="Which puzzles"
        hideLabel
        options={SOURCES}
        value={param("from")}
        onChange={(from) => setParams({ from, page: "" })}
      />
      {param("from") === "own" ? <Own /> : <New levels={levels} />}
    </section>
  );
}

function New({ levels }: { levels: string[] }) {
  const named = new Map(
    levels.map((level) => [level, level.charAt(0).toUpperCase() + level.slice(1)]),
  );
  if (purpose() !== "board") named.set("mixed", "Some of each");
  return (
    <div>
      <div class="print-pair">
        <SelectField name="size" label="Size" options={SIZES} />
        <SelectField name="level" label="Level" options={named} />
      </div>
      <fieldset class="print-variants" aria-label="Extra rules">
        <CheckField name="killer" label="Killer" />
        <CheckField name="jigsaw" label="Jigsaw" />
        <CheckField name="x" label="Diagonal" />
      </fieldset>
      <div class="print-pair">
        {purpose() !== "board" && <TextField name="count" label="How many" isNumber />}
        <button type="button" onClick={() => setParams({ seed: `${freshSeed()}` })}>
          Make others
        </button>
      </div>
    </div>
  );
}

function Own() {
  const text = param("text");
  return (
    <>
      <textarea
        rows={4}
        wrap="off"
        aria-label="Your puzzles"
        placeholder="Paste puzzles or links"
        spellcheck={false}
        autocapitalize="off"
        value={text}
        onInput={(event) => {
          file.value = undefined;
          setParams({ text: event.currentTarget.value });
        }}
      />
      <FileDrop
        label={(!text && file.value?.name) || "Choose or drop a file"}
        hint="A list, a spreadsheet, a zip…"
        onFiles={([first]) => {
          file.value = first;
          setParams({ text: "" });
        }}
      />
    </>
  );
}
