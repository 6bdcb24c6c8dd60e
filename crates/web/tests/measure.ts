/** Prints the figures for the benchmarks. It asserts nothing of speed. */

import { execFileSync } from "node:child_process";
import type { Page } from "@playwright/test";
import type { Call } from "../src/shell/messages";
import { scenes } from "./scenes";
import { expect, test } from "./site";
import { startGame } from "./sudoku/board";
import { total, weigh } from "./weight";

const PROGRAMS = process.env.NATIVE_PROGRAMS ?? "../../target/release";
const ROUNDS = 5;
const COUNT = 200;

for (const scene of scenes) {
  test(`size of ${scene.name}`, async ({ page }) => {
    const files = await weigh(page, scene);
    const modules = [...files].filter(([name]) => name.endsWith(".wasm"));
    const sizes = modules.map(([, size]) => size.toFixed(0)).join(" + ") || "0";
    console.log(
      `${scene.name}: ${total(files).toFixed(0)} kB gzipped, of which WebAssembly ${sizes}`,
    );
  });
}

function native(program: string, args: string[], input = ""): string {
  return execFileSync(`${PROGRAMS}/${program}`, [...args, "--threads", "1"], { input }).toString();
}

/** The milliseconds that the page's own worker takes over some calls, once it has started. */
function inWorker(page: Page, calls: Call[]): Promise<number> {
  return page.evaluate(
    async ({ script, calls }) => {
      const worker = new Worker(script, { type: "module" });
      const answers = (calls: Call[]) =>
        new Promise<void>((resolve, reject) => {
          let left = calls.length;
          worker.onmessage = ({ data }) => {
            if (data.type === "failure") reject(new Error(data.message));
            if (data.type === "answer" && --left === 0) resolve();
          };
          for (const call of calls) worker.postMessage(call);
        });
      await answers(calls.slice(0, 1));
      const start = performance.now();
      await answers(calls);
      worker.terminate();
      return performance.now() - start;
    },
    { script: page.workers()[0]?.url() ?? "", calls },
  );
}

async function compare(page: Page, task: string, calls: Call[], runNative: () => void) {
  let [browser, program] = [Number.POSITIVE_INFINITY, Number.POSITIVE_INFINITY];
  for (let round = 0; round < ROUNDS; round++) {
    browser = Math.min(browser, await inWorker(page, calls));
    const start = performance.now();
    runNative();
    program = Math.min(program, performance.now() - start);
  }
  const each = (ms: number) => `${(ms / calls.length).toPrecision(2)} ms`;
  console.log(
    `${task}: browser ${each(browser)}, native ${each(program)}, ratio ${(browser / program).toFixed(1)}`,
  );
}

test("the speed of Sudoku", async ({ page }) => {
  test.slow();
  await startGame(page);
  const generate = (level: string) =>
    native("sudoku-cli", ["generate", "-n", `${COUNT}`, "--level", level, "--seed", "1"]);
  const games = Array.from({ length: COUNT }, (_, seed) => ({
    name: "newGame",
    args: ["9x9", "hard", `${seed}`],
  }));
  await compare(page, "make a hard puzzle", games, () => generate("hard"));

  const puzzles = generate("diabolical");
  const ratings = puzzles
    .trim()
    .split("\n")
    .map((puzzle) => ({ name: "rate", args: [puzzle] }));
  await compare(page, "rate a diabolical puzzle", ratings, () =>
    native("sudoku-cli", ["rate", "-"], puzzles),
  );
});

test("the speed of chemistry", async ({ page }) => {
  const [equation, count] = ["KMnO4 + HCl -> KCl + MnCl2 + H2O + Cl2", 10 * COUNT];
  await page.goto(`#/chemistry/balance?${new URLSearchParams({ equation })}`);
  await expect.poll(() => page.workers().length).toBeGreaterThan(0);
  const calls = Array.from({ length: count }, () => ({
    name: "balance",
    args: [{ equation, medium: "" }],
  }));
  const lines = `${equation}\n`.repeat(count);
  await compare(page, "balance an equation, which the browser also typesets", calls, () =>
    native("chem-balance", ["--file", "-"], lines),
  );
});
