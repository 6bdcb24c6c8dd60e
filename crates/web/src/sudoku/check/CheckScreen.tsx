import { signal } from "@preact/signals";
import type { Checked } from "#wasm/files";
import { param, setParams } from "../../shell/address";
import { useAnswer } from "../../shell/work";
import { FileDrop } from "../../ui/FileDrop";
import { WorkStatus } from "../../ui/WorkStatus";
import { bytesOf } from "../bytes";
import { files } from "../engines";
import { Modes } from "./Modes";
import { Reasons } from "./Reasons";
import { Verdict } from "./Verdict";

const RIGHT = "736814925549632178218957364654281793923746851187395246875423619361579482492168537";
const EXAMPLES = [
  { label: "A right grid", line: RIGHT },
  { label: "One with a slip", line: RIGHT.replace("746", "764") },
];

/** A file cannot go in the address. Kept here, it outlasts a visit to another screen. */
const file = signal<File | undefined>(undefined);

function type(text: string) {
  file.value = undefined;
  setParams({ text });
}

function asRows(line: string): string {
  return (line.match(/.{9}/g) ?? []).map((row) => [...row].join(" ")).join("\n");
}

export default function CheckScreen() {
  const text = param("text");
  const chosen = text.trim() ? text : file.value;
  const work = useAnswer(
    chosen ? async (options) => files.call("check", [await bytesOf(chosen)], options) : undefined,
    [chosen],
  );

  const only = work.value?.count === 1 ? work.value.grids[0] : undefined;

  return (
    <div class="page">
      <header class="check-heading">
        <div>
          <h1>Check a grid</h1>
          <p class="lead">Is it a true Sudoku square, and if not, why?</p>
        </div>
        <Modes />
      </header>
      <div class="columns">
        <div class="stack">
          <label class="field">
            <span class="check-label">
              Type or paste a finished grid
              {/* On a phone the answer's card is out of sight. */}
              <span aria-hidden="true">{only && <Verdict word={only.word} />}</span>
            </span>
            <textarea
              class="check-text"
              rows={9}
              wrap="off"
              placeholder="Nine rows of nine digits"
              spellcheck={false}
              autocapitalize="off"
              value={text}
              onInput={(event) => type(event.currentTarget.value)}
            />
          </label>
          <FileDrop
            label={chosen instanceof File ? chosen.name : "Choose or drop a file"}
            hint="Text, Excel, Word, a notebook…"
            onFiles={([first]) => {
              type("");
              file.value = first;
            }}
          />
        </div>
        <div class="stack check-answer">
          <WorkStatus work={work} label="Checking" />
          {work.value && <Answers checked={work.value} />}
          {!chosen && (
            <div class="check-empty">
              <p>Try an example:</p>
              <div class="cluster">
                {EXAMPLES.map(({ label, line }) => (
                  <button key={label} type="button" onClick={() => type(asRows(line))}>
                    {label}
                  </button>
                ))}
              </div>
            </div>
          )}
          <p class="visually-hidden" role="status">
            {work.value && summary(work.value)}
          </p>
        </div>
      </div>
    </div>
  );
}

function summary({ count, right, grids }: Checked): string {
  return count === 1 && grids[0] ? grids[0].word : `${right} of ${count} grids are right`;
}

function Answers({ checked }: { checked: Checked }) {
  const { count, right, grids } = checked;
  if (count === 1 && grids[0]) {
    return (
      <section class="card">
        <h2 class="check-word">
          <Verdict word={grids[0].word} />
        </h2>
        <Reasons grid={grids[0]} />
      </section>
    );
  }
  return (
    <section class="card">
      <h2>{summary(checked)}</h2>
      {grids.length > 0 && grids.length < count && (
        <p class="muted">
          Shown are {grids.length} of the {count - right} others.
        </p>
      )}
      <ul class="rows check-list">
        {grids.map((grid, at) => (
          <li key={at}>
            <details open={at === grids.findIndex(({ word }) => word !== "yes")}>
              <summary>
                <Verdict word={grid.word} /> {grid.title}
              </summary>
              <Reasons grid={grid} />
            </details>
          </li>
        ))}
      </ul>
    </section>
  );
}
