import { expect, type Scene } from "../site";
import { SET } from "./check";

const ADDRESSES = {
  worksheet: "seed=1&size=4x4&count=6",
  book: "for=book&seed=1&count=12&title=Puzzles+for+Gran&page=4",
  own: `from=own&text=${SET}%0A${SET}%0A${".".repeat(81)}`,
  board: "for=board&seed=1&killer=on",
};

export const printScenes: Scene[] = Object.entries(ADDRESSES).map(([name, query]) => ({
  name: `sudoku-print-${name}`,
  async open(page) {
    await page.goto(`#/sudoku/print?${query}`);
    await expect(page.getByRole("img", { name: /^Page \d+ of/ })).toBeVisible();
  },
}));
