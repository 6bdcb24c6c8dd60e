import { useEffect } from "preact/hooks";
import type { Preview, Source } from "#wasm/print";
import { param, setParams } from "../../shell/address";
import { download } from "../../shell/download";
import type { CallOptions } from "../../shell/engine";
import { useAnswer, useWork } from "../../shell/work";
import { Icon } from "../../ui/Icon";
import { Notice } from "../../ui/Notice";
import { Prose } from "../../ui/Prose";
import { Segmented } from "../../ui/Segmented";
import { WorkStatus } from "../../ui/WorkStatus";
import { bytesOf } from "../bytes";
import { freshSeed } from "../seed";
import { printer } from "./engine";
import { Page } from "./Page";
import { PagesForm } from "./PagesForm";
import { file, PuzzlesForm } from "./PuzzlesForm";
import { change, kind, look, type Purpose, purpose, setPurpose, setting } from "./settings";
import "./print.css";

const PURPOSES: { value: Purpose; label: string }[] = [
  { value: "worksheet", label: "Worksheet" },
  { value: "book", label: "Book" },
  { value: "board", label: "One board" },
];
const MOST_WARNINGS = 5;

/** Puzzles that the worker has made or read. */
interface Prepared {
  source: Source;
  bytes: Uint8Array;
}

/** Makes or reads the puzzles. This is apart from the preview, so that typing a title does not start it again. */
function usePuzzles() {
  const [isOwn, seed] = [param("from") === "own", param("seed")];
  const own = param("text").trim() ? param("text") : file.value;
  // The seed goes in the address, so that a reload or a link gives the same puzzles.
  useEffect(() => {
    if (!seed) setParams({ seed: `${freshSeed()}` });
  }, [seed]);
  const source: Source = isOwn
    ? { from: "own" }
    : {
        from: "new",
        kind: kind(),

        level: setting("level"),
        count: setting("count"),
        seed,
      };
  async function prepare(options: CallOptions): Promise<Prepared> {
    const bytes = await bytesOf((isOwn && own) || "");
    await printer.call("prepare", [source, bytes], options);
    return { source, bytes };
  }
  return useAnswer((isOwn ? own : seed) ? prepare : undefined, [JSON.stringify(source), own]);
}

/** The levels of the chosen kind. A level that it lacks gives way to its hardest. */
function useLevels(): string[] {
  const chosen = kind();
  const levels = useAnswer((options) => printer.call("levels", [chosen], options), [chosen]).value;
  useEffect(() => {
    const hardest = levels?.at(-1);
    if (hardest && ![...(levels ?? []), "mixed"].includes(setting("level")))
      change("level", hardest);
  }, [levels, purpose()]);
  return levels ?? [];
}

export default function PrintScreen() {
  const levels = useLevels();
  const puzzles = usePuzzles();
  const [prepared, chosen] = [puzzles.value, look()];
  const page = Math.max(Number.parseInt(param("page"), 10) || 1, 1);
  const inputs = [prepared, JSON.stringify(chosen)];
  const drawing = useAnswer(
    prepared &&
      ((options) =>
        printer.call("preview", [prepared.source, prepared.bytes, chosen, page], options)),
    [...inputs, page],
  );
  const saving = useWork<void>();
  useEffect(() => void saving.start(), inputs);

  const preview = drawing.value;
  const isCurrent = puzzles.status === "done" && preview !== undefined;
  const name = chosen.title.trim() || "Sudoku";
  function savePdf() {
    if (!prepared) return;
    saving.start(async (options) => {
      const pdf = await printer.call("pdf", [prepared.source, prepared.bytes, chosen], options);
      download(`${name}.pdf`, pdf, "application/pdf");
    });
  }

  return (
    <div class="page print">
      <header class="stack">
        <div>
          <h1>Print puzzles</h1>
          <p class="lead">From a handout to a finished book.</p>
        </div>
        <Segmented
          label="What to make"
          hideLabel
          options={PURPOSES}
          value={purpose()}
          onChange={setPurpose}
        />
      </header>
      <PuzzlesForm levels={levels} />
      <section class="stack print-result" aria-label="Preview">
        <WorkStatus work={puzzles} label="Preparing the puzzles" />
        <WorkStatus work={drawing} label="Drawing the page" />
        {preview && <Page preview={preview} wanted={page} />}
        {puzzles.status === "idle" && (
          <p class="print-empty">The pages show here once you add your puzzles.</p>
        )}
        {preview && <Warnings preview={preview} />}
        <WorkStatus work={saving} label="Making the PDF" />
        {preview && (
          <div class="cluster print-actions">
            <button type="button" class="primary" disabled={!isCurrent} onClick={savePdf}>
              <Icon name="download" />
              Download PDF
            </button>
            <button
              type="button"
              disabled={!isCurrent}
              onClick={() => download(`${name}-${preview.page}.svg`, preview.svg, "image/svg+xml")}
            >
              {preview.pageCount > 1 ? "Page as SVG" : "Download SVG"}
            </button>
          </div>
        )}
      </section>
      <PagesForm />
    </div>
  );
}

function Warnings({ preview: { warnings } }: { preview: Preview }) {
  const lines = (texts: string[]) => texts.map((text, at) => <Prose key={at} text={text} />);
  return (
    <div role="status" hidden={warnings.length === 0}>
      <Notice tone="warn">
        {lines(warnings.slice(0, MOST_WARNINGS))}
        {warnings.length > MOST_WARNINGS && (
          <details>
            <summary>{warnings.length - MOST_WARNINGS} more</summary>
            {lines(warnings.slice(MOST_WARNINGS))}
          </details>
        )}
      </Notice>
    </div>
  );
}
