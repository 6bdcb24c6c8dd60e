/** The worker's side of an `Engine`. */

import type { Call, Reply } from "./messages";

const PROGRESS_EVERY_MS = 50;

function reply(message: Reply) {
  postMessage(message);
}

/** Answers the page's calls with the functions of a WebAssembly module. */
export function serve(module: { default: () => Promise<unknown> }) {
  let lastProgress = 0;
  const reportProgress = (done: number, total: number) => {
    if (performance.now() - lastProgress < PROGRESS_EVERY_MS) return;
    lastProgress = performance.now();
    reply({ type: "progress", progress: { done, total } });
  };
  Object.assign(globalThis, { reportProgress });

  const isLoaded = module.default().then(
    () => true,
    () => false,
  );
  addEventListener("message", async ({ data }: MessageEvent<Call>) => {
    if (!(await isLoaded)) {
      const message = "Part of the site could not be loaded. Check the connection and try again.";
      return reply({ type: "failure", message, isFatal: true });
    }
    try {
      reply({ type: "answer", value: Reflect.get(module, data.name)(...data.args) });
    } catch (error) {
      const isFatal = error instanceof WebAssembly.RuntimeError || error instanceof RangeError;
      const cause = error instanceof Error ? error.message : String(error);
      const message = isFatal ? `The work stopped on a fault in this site (${cause}).` : cause;
      reply({ type: "failure", message, isFatal });
    }
  });
}
