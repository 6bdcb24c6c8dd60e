import { chemistryScenes } from "./chemistry/scenes";
import { expect, test } from "./site";
import { sudokuScenes } from "./sudoku/scenes";
import { total, weigh } from "./weight";

const MOST_KB = 500;

// The chemistry module is fetched with the first equation, which its second scene has.
for (const scene of [...sudokuScenes.slice(0, 1), ...chemistryScenes.slice(1, 2)]) {
  test(`the first screen, ${scene.name}, needs at most ${MOST_KB} kB gzipped`, async ({ page }) => {
    test.skip(process.env.WASM_PROFILE === "dev", "a quick build is not optimised");
    const files = await weigh(page, scene);
    expect([...files.keys()].filter((file) => file.endsWith(".wasm"))).toHaveLength(1);
    expect(total(files)).toBeLessThanOrEqual(MOST_KB);
  });
}
