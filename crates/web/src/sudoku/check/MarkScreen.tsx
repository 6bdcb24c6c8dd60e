import type { SetPuzzle } from "#wasm/files";
import { param, setParams } from "../../shell/address";
import { download } from "../../shell/download";
import { useAnswer, useWork, type Work } from "../../shell/work";
import { FileDrop } from "../../ui/FileDrop";
import { Icon } from "../../ui/Icon";
import { WorkStatus } from "../../ui/WorkStatus";
import { bytesOf } from "../bytes";
import { files } from "../engines";
import { ChooseButton } from "./ChooseButton";
import { type Gradebook, handedIn, handIn, markAll } from "./class";
import { Modes } from "./Modes";
import { Verdict } from "./Verdict";

/** Without it, Excel misreads names that are not ASCII. */
const BYTE_ORDER_MARK = "\ufeff";

export default function MarkScreen() {
  const puzzle = param("puzzle").trim() && param("puzzle");
  const set = useAnswer(
    puzzle
      ? async (options) => files.call("readSetPuzzle", [await bytesOf(puzzle)], options)
      : undefined,
    [puzzle],
  );
  const all = handedIn.value;
  // Marks that ignored a faulty puzzle could be wrong, so none are given.
  const isReady = all.length > 0 && (set.status === "idle" || set.value !== undefined);
  const line = set.value?.line;
  const marking = useAnswer(isReady ? (options) => markAll(all, line, options) : undefined, [
    all,
    isReady,
    line,
  ]);

  return (
    <div class="page">
      <header class="check-heading">
        <div>
          <h1>Mark a class</h1>
          <p class="lead">A mark and feedback for every file.</p>
        </div>
        <Modes />
      </header>
      <div class="columns">
        <section class="card">
          <h2>What they handed in</h2>
          <FileDrop
            label={all.length > 0 ? "Add more files" : "Choose or drop their files"}
            hint="Text, Excel, Word, notebooks, or a zip of them"
            multiple
            onFiles={handIn}
          />
          <div class="cluster check-actions">
            <ChooseButton label="Choose a folder" isFolder onFiles={handIn} />
            {all.length > 0 && (
              <button
                type="button"
                class="quiet"
                onClick={() => {
                  handedIn.value = [];
                }}
              >
                Remove all
              </button>
            )}
          </div>
        </section>
        <PuzzleCard set={set} />
      </div>
      <WorkStatus work={marking} label="Marking" />
      {marking.value && (
        <Marks
          book={marking.value}
          isCurrent={marking.status === "done" && set.status !== "running"}
        />
      )}
      <p class="visually-hidden" role="status">
        {marking.value && summary(marking.value)}
      </p>
    </div>
  );
}

function PuzzleCard({ set }: { set: Work<SetPuzzle> }) {
  const opening = useWork<void>();
  function open([file]: File[]) {
    if (!file) return;
    opening.start(async (options) => {
      const read = await files.call("readSetPuzzle", [await bytesOf(file)], options);
      setParams({ puzzle: read.line });
    });
  }
  return (
    <section class="card">
      <h2>
        The puzzle you set <small>optional</small>
      </h2>
      <textarea
        class="check-text"
        rows={3}
        aria-label="The puzzle you set"
        placeholder="Paste it, to count wrong cells and catch the answer to another puzzle"
        spellcheck={false}
        autocapitalize="off"
        value={param("puzzle")}
        onInput={(event) => {
          opening.start();
          setParams({ puzzle: event.currentTarget.value });
        }}
      />
      <WorkStatus work={set} label="Reading" />
      <WorkStatus work={opening} label="Reading" />
      <div class="cluster check-actions">
        <ChooseButton label="Open its file" onFiles={open} />
        <small role="status">{set.value && `Read, with ${set.value.givens} givens`}</small>
      </div>
    </section>
  );
}

function summary({ rows }: Gradebook): string {
  const right = rows.filter(({ answer }) => answer === "yes").length;
  return `${right} of ${rows.length} right`;
}

function Marks({ book, isCurrent }: { book: Gradebook; isCurrent: boolean }) {
  const save = () => download("marks.csv", BYTE_ORDER_MARK + book.csv, "text/csv");
  return (
    <section class="card">
      <div class="check-heading">
        <h2>{summary(book)}</h2>
        <button type="button" class="primary" disabled={!isCurrent} onClick={save}>
          <Icon name="download" />
          Download the gradebook
        </button>
      </div>
      <ul class="rows check-marks">
        {book.rows.map((row, at) => (
          <li key={at}>
            <strong class="file">{row.file}</strong>
            <Verdict word={row.answer} />
            <p>
              {row.feedback}
              {Boolean(row.wrong_cells || row.empty_cells) && (
                <small>
                  {row.wrong_cells !== null && `${row.wrong_cells} wrong, `}
                  {row.empty_cells} empty
                </small>
              )}
            </p>
          </li>
        ))}
      </ul>
    </section>
  );
}
