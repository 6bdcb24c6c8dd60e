import { chemistryScenes } from "./chemistry/scenes";
import { expect, type Scene } from "./site";
import { checkScenes } from "./sudoku/check";
import { printScenes } from "./sudoku/print";
import { sudokuScenes } from "./sudoku/scenes";

const front: Scene = {
  name: "front",
  async open(page) {
    await page.goto("./");
    await expect(page.getByRole("heading", { level: 1 })).toContainText("reason");
  },
};

export const scenes = [front, ...sudokuScenes, ...checkScenes, ...printScenes, ...chemistryScenes];
