import { useState } from "preact/hooks";

/** The selected cells, in the order chosen. The last is the cursor. */
export interface Selection {
  cells: number[];
  set: (cells: number[]) => void;
  /** Whether more than one cell may be selected, and whether a plain tap adds a cell. */
  reach: "one" | "several" | "adding";
}

export function useSelection(reach: Selection["reach"] = "one"): Selection {
  const [cells, set] = useState<number[]>([]);
  return { cells, set, reach };
}

export function withCursor(cells: number[], cursor: number): number[] {
  return [...cells.filter((cell) => cell !== cursor), cursor];
}

/** Where a key takes the cursor. Arrows wrap around. */
export function moved(cursor: number, key: string, size: number): number | undefined {
  const [row, column] = [Math.floor(cursor / size), cursor % size];
  const at = (row: number, column: number) =>
    ((row + size) % size) * size + ((column + size) % size);
  const moves: Record<string, number> = {
    ArrowUp: at(row - 1, column),
    ArrowDown: at(row + 1, column),
    ArrowLeft: at(row, column - 1),
    ArrowRight: at(row, column + 1),
    Home: at(row, 0),
    End: at(row, size - 1),
  };
  return moves[key];
}
