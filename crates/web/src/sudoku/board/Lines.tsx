import type { Shape } from "#wasm/sudoku";
import { CELL, corner, outline } from "./geometry";

const CAGE_INSET = 8;

/** The grid, the walls of its boxes or regions, its diagonals and its cages. */
export function Lines({ shape }: { shape: Shape }) {
  const { size, regions, cages, hasDiagonals } = shape;
  const side = size * CELL;
  const rules = Array.from(
    { length: size },
    (_, at) => `M${at * CELL} 0V${side}M0 ${at * CELL}H${side}`,
  );
  return (
    <>
      <path class="rules" d={rules.join("")} />
      {hasDiagonals && <path class="diagonals" d={`M0 0L${side} ${side}M${side} 0L0 ${side}`} />}
      <path class="walls" d={regions.map((cells) => outline(cells, size)).join("")} />
      <path class="cages" d={cages.map(({ cells }) => outline(cells, size, CAGE_INSET)).join("")} />
    </>
  );
}

/** Each cage's sum, in its first cell. */
export function Sums({ shape }: { shape: Shape }) {
  return shape.cages.map(({ cells, sum }) => {
    if (sum === null) return null;
    const { x, y } = corner(Math.min(...cells), shape.size);
    const width = String(sum).length * 15.5 + 4;
    return (
      <g key={cells[0]} class="sum" transform={`translate(${x + 4} ${y + 4})`}>
        <rect width={width} height={24} rx={4} />
        <text x={width / 2} y={12}>
          {sum}
        </text>
      </g>
    );
  });
}

/** The rows' letters and the columns' numbers, by which hints name cells. */
export function Headings({ shape }: { shape: Shape }) {
  return shape.rows.map((row, at) => (
    <g key={row} class="heading">
      <text x={-19} y={(at + 0.5) * CELL}>
        {row}
      </text>
      <text x={(at + 0.5) * CELL} y={-19}>
        {at + 1}
      </text>
    </g>
  ));
}
