import type { Arrow, Drawing, Role, Shape } from "#wasm/sudoku";
import { arc, area, corner, notePoint, outline, type Point } from "./geometry";

/** Of the circle around a candidate. */
const RADIUS = 15.5;

/** What lies under the grid: the cells that a hint rests on, and those that it changes. */
export function HintShading({ drawing, size }: { drawing: Drawing; size: number }) {
  return (
    <>
      <path class="reasons" d={area(drawing.reasons, size)} />
      <path class="reasons-edge" d={outline(drawing.reasons, size, 4)} />
      <path class="targets" d={area(drawing.targets, size)} />
    </>
  );
}

/** What lies over the grid: the hint's candidates, its chain, and the digit that it places. */
export function HintMarks({ drawing, shape }: { drawing: Drawing; shape: Shape }) {
  const point = ({ cell, digit }: { cell: number; digit: number }) => notePoint(cell, digit, shape);
  const { placed } = drawing;
  return (
    <>
      <marker
        id="arrowhead"
        viewBox="0 0 10 10"
        refX={8}
        refY={5}
        markerWidth={4.5}
        markerHeight={4.5}
        orient="auto"
      >
        <path d="M0 0L10 5L0 10z" />
      </marker>
      {drawing.links.map((link, at) => (
        <Link key={at} link={link} shape={shape} />
      ))}
      {drawing.candidates.map((candidate) => (
        <Candidate
          key={`${candidate.cell} ${candidate.digit}`}
          at={point(candidate)}
          digit={candidate.digit}
          part={candidate.role}
        />
      ))}
      {placed && <Placed at={corner(placed.cell, shape.size)} digit={placed.digit} />}
    </>
  );
}

function Link({ link, shape }: { link: Arrow; shape: Shape }) {
  const from = notePoint(link.from.cell, link.from.digit, shape);
  const to = notePoint(link.to.cell, link.to.digit, shape);
  const style = link.isStrong ? "link" : "link weak";
  // Within a cell there is no room for an arrowhead.
  if (link.from.cell === link.to.cell)
    return <path class={style} d={`M${from.x} ${from.y}L${to.x} ${to.y}`} />;
  return (
    <path class={style} d={arc(from, to, RADIUS + 1, shape.size)} marker-end="url(#arrowhead)" />
  );
}

function Candidate({ at, digit, part }: { at: Point; digit: number; part: Role }) {
  return (
    <g class={`candidate ${part}`} transform={`translate(${at.x} ${at.y})`}>
      {part !== "plain" && <circle r={RADIUS} />}
      <text class="note">{digit}</text>
      {part === "removed" && <path d="M-13 13L13 -13" />}
    </g>
  );
}

function Placed({ at, digit }: { at: Point; digit: number }) {
  return (
    <g class="placed" transform={`translate(${at.x + 50} ${at.y + 50})`}>
      <circle r={38} />
      <text class="digit">{digit}</text>
    </g>
  );
}

/** What the marks of a chain mean. */
export function ChainKey() {
  const candidate = (part: Role) => <Candidate at={{ x: 30, y: 18 }} digit={5} part={part} />;
  const entries = {
    false: candidate("false"),
    true: candidate("true"),
    removed: candidate("removed"),
    "strong link": <path class="link" d="M4 18H56" />,
    "weak link": <path class="link weak" d="M4 18H56" />,
  };
  return (
    <ul class="chain-key" aria-hidden="true">
      {Object.entries(entries).map(([name, mark]) => (
        <li key={name}>
          <svg class="picture" viewBox="0 0 60 36" aria-hidden="true">
            {mark}
          </svg>
          {name}
        </li>
      ))}
    </ul>
  );
}
