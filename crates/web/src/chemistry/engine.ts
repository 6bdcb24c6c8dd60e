import type * as Chemistry from "#wasm/chemistry";
import { Engine } from "../shell/engine";

export const chemistry = new Engine<typeof Chemistry>(
  () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
);
