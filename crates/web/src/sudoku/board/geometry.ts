/** Where things lie on the board's picture. Cells are numbered along the rows, from 0. */

import type { Shape } from "#wasm/sudoku";

/** The side of a cell. */
export const CELL = 100;

const MOST_BOW = 55;

export interface Point {
  x: number;
  y: number;
}

export function corner(cell: number, size: number): Point {
  return { x: (cell % size) * CELL, y: Math.floor(cell / size) * CELL };
}

/** An SVG transform that moves the origin to a cell's corner. */
export function translation(cell: number, size: number): string {
  const { x, y } = corner(cell, size);
  return `translate(${x} ${y})`;
}

/** The middle of a note. In a killer the notes keep clear of the cage's line and its sum. */
export function notePoint(cell: number, digit: number, shape: Shape): Point {
  const { x, y } = corner(cell, shape.size);
  const column = ((digit - 1) % 3) - 1;
  const row = Math.floor((digit - 1) / 3) - (Math.ceil(shape.size / 3) - 1) / 2;
  return shape.cages.length > 0
    ? { x: x + 50 + column * 25, y: y + 59 + row * 21 }
    : { x: x + 50 + column * 30, y: y + 50 + row * 30 };
}

const SIDES = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
];

/** An SVG path around some cells, drawn `inset` inside their edge. */
export function outline(cells: readonly number[], size: number, inset = 0): string {
  const has = (x: number, y: number) => x >= 0 && x < size && cells.includes(y * size + x);
  const half = CELL / 2;
  let path = "";
  for (const cell of cells) {
    const [x, y] = [cell % size, Math.floor(cell / size)];
    for (const out of SIDES.filter((side) => !has(x + side.x, y + side.y))) {
      const end = (along: Point) => {
        const goesOn = has(x + along.x, y + along.y);
        const turnsOut = goesOn && has(x + along.x + out.x, y + along.y + out.y);
        const reach = half + (turnsOut ? inset : goesOn ? 0 : -inset);
        const left = x * CELL + half + out.x * (half - inset) + along.x * reach;
        const top = y * CELL + half + out.y * (half - inset) + along.y * reach;
        return `${left} ${top}`;
      };
      path += `M${end({ x: out.y, y: -out.x })}L${end({ x: -out.y, y: out.x })}`;
    }
  }
  return path;
}

/** An SVG path that fills some cells. */
export function area(cells: readonly number[], size: number): string {
  const corners = cells.map((cell) => corner(cell, size));
  return corners.map(({ x, y }) => `M${x} ${y}h${CELL}v${CELL}h-${CELL}z`).join("");
}

/**
 * An arrow's shaft, which stops `gap` short of both points. It bows to miss the notes between them,
 * towards the middle of the board so as to stay on it.
 */
export function arc(from: Point, to: Point, gap: number, size: number): string {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const [middle, centre] = [{ x: from.x + dx / 2, y: from.y + dy / 2 }, (size * CELL) / 2];
  const side = (centre - middle.x) * dy - (centre - middle.y) * dx < 0 ? -1 : 1;
  const bow = side * Math.min(1 / 6, MOST_BOW / Math.hypot(dx, dy));
  const control = { x: middle.x + dy * bow, y: middle.y - dx * bow };
  const shortened = ({ x, y }: Point) => {
    const share = gap / Math.hypot(control.x - x, control.y - y);
    return `${x + (control.x - x) * share} ${y + (control.y - y) * share}`;
  };
  return `M${shortened(from)}Q${control.x} ${control.y} ${shortened(to)}`;
}
