import type { Inspection } from "#wasm/sudoku";
import { go, href, param, setParams } from "../../shell/address";
import { useAnswer } from "../../shell/work";
import { Icon } from "../../ui/Icon";
import { Prose } from "../../ui/Prose";
import { WorkStatus } from "../../ui/WorkStatus";
import { solver } from "../engines";

const HEADLINES = {
  unique: { icon: "tick", text: "One solution" },
  none: { icon: "error", text: "No solution" },
  multiple: { icon: "warning", text: "Several solutions" },
} as const;

/** One line, always there, so that the board does not move as a puzzle is typed. */
export function Headline({ verdict }: { verdict?: Inspection }) {
  const headline = verdict && HEADLINES[verdict.status];
  return (
    <p class={`headline ${verdict?.status ?? ""}`} role="status">
      {headline && <Icon name={headline.icon} />}
      {headline?.text ?? "Or choose a cell, and type the givens."}
    </p>
  );
}

export function Verdict({ puzzle, verdict }: { puzzle: string; verdict?: Inspection }) {
  if (!verdict) return null;
  const showsSolution = Boolean(param("solution"));
  return (
    <>
      {verdict.reason
        .split(/\n(?! )/)
        .map((statement) => statement && <Prose key={statement} text={statement} />)}
      <div class="actions">
        {verdict.fixes.map((fix) => (
          <a key={fix.label} class="button" href={href("sudoku/solve", { puzzle: fix.puzzle })}>
            {fix.label}
          </a>
        ))}
        {verdict.status !== "none" && (
          <>
            <a class="button primary" href={href("sudoku/play", { puzzle })}>
              Play it
            </a>
            <a class="button" href={href("sudoku/steps", { puzzle })}>
              Walk through it
            </a>
            <button
              type="button"
              aria-pressed={showsSolution}
              onClick={() => setParams({ solution: showsSolution ? "" : "shown" })}
            >
              {verdict.status === "unique" ? "Show the solution" : "Show a solution"}
            </button>
          </>
        )}
        <button type="button" onClick={() => go("sudoku/solve")}>
          Clear
        </button>
      </div>
      {verdict.status === "unique" && <Rating key={puzzle} puzzle={puzzle} />}
    </>
  );
}

function Rating({ puzzle }: { puzzle: string }) {
  const work = useAnswer((options) => solver.call("rate", [puzzle], options), [puzzle]);
  if (!work.value) return <WorkStatus work={work} label="Rating" />;
  const { level, rating, hardest } = work.value;
  return (
    <dl class="facts">
      {Object.entries({ Level: level, Rating: rating, "Hardest step": hardest }).map(
        ([name, value]) =>
          value && (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}
