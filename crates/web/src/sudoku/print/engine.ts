import type * as Print from "#wasm/print";
import { Engine } from "../../shell/engine";

export const printer = new Engine<typeof Print>(
  () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
);
