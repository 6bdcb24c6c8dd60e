import type * as Sudoku from "#wasm/sudoku";
import { Engine } from "../shell/engine";

export const sudoku = new Engine<typeof Sudoku>(
  () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
);
