import type * as Files from "#wasm/files";
import type * as Sudoku from "#wasm/sudoku";
import { Engine } from "../shell/engine";

const startSudoku = () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });

/** For moves, which must not queue behind long work. */
export const sudoku = new Engine<typeof Sudoku>(startSudoku);

/** For work that may be long: making puzzles, rating them, walking through them. */
export const solver = new Engine<typeof Sudoku>(startSudoku);

/** Every reader, spreadsheets and documents too. */
export const files = new Engine<typeof Files>(
  () => new Worker(new URL("./files-worker.ts", import.meta.url), { type: "module" }),
);
