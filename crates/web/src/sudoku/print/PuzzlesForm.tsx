import { signal } from "@preact/signals";
import { param, setParams } from "../../shell/address";
import { FileDrop } from "../../ui/FileDrop";
import { Segmented } from "../../ui/Segmented";
import { freshSeed } from "../seed";
import { SelectField, TextField } from "./fields";
import { purpose } from "./settings";

/** A file cannot go in the address. Kept here, it outlasts a visit to another screen. */
export const file = signal<File | undefined>(undefined);

const SOURCES = [
  { value: "", label: "New ones" },
  { value: "own", label: "My own" },
];
const LEVELS = new Map([
  ["easy", "Easy"],
  ["medium", "Medium"],
  ["hard", "Hard"],
  ["diabolical", "Diabolical"],
  ["mixed", "Some of each"],
]);

export function PuzzlesForm() {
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
      {param("from") === "own" ? <Own /> : <New />}
    </section>
  );
}

function New() {
  return (
    <>
      <div class="print-pair">
        <SelectField name="level" label="Level" options={LEVELS} />
        {purpose() !== "board" && <TextField name="count" label="How many" isNumber />}
      </div>
      <button type="button" onClick={() => setParams({ seed: `${freshSeed()}` })}>
        Make different ones
      </button>
    </>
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
