/** What the tests and scenes of the Check tab share. */

import type { Page } from "@playwright/test";
import { expect, type Scene } from "../site";

export const SET =
  "......92.54..3.1....8.57..4.5..8...39.3.468..1..3...4..7.4.....361.79.8.....6..37";
export const RIGHT =
  "736814925549632178218957364654281793923746851187395246875423619361579482492168537";
/** A true square, but of another puzzle. */
const OTHER = [...RIGHT].reverse().join("");

export const CLASS = {
  "Amara.txt": RIGHT,
  "Bo.csv": RIGHT.replace("746", "764").replace(/.{9}/g, (row) => `${[...row]}\n`),
  "Chloé.txt": OTHER,
  "Dev.txt": `...${RIGHT.slice(3)}`,
  "=Eli <b>.txt": "I ran out of time",
};

export function choose(page: Page, label: RegExp, contents: Record<string, string>) {
  const files = Object.entries(contents).map(([name, text]) => ({
    name,
    mimeType: "text/plain",
    buffer: Buffer.from(text),
  }));
  return page.getByLabel(label).setInputFiles(files);
}

export const checkScenes: Scene[] = [
  {
    name: "sudoku-check-empty",
    async open(page) {
      await page.goto("#/sudoku/check");
      await expect(page.getByText("Try an example")).toBeVisible();
    },
  },
  {
    name: "sudoku-check",
    async open(page) {
      await page.goto("#/sudoku/check");
      await page.getByRole("button", { name: "One with a slip" }).click();
      await expect(page.getByRole("heading", { name: "no" })).toBeVisible();
    },
  },
  {
    name: "sudoku-check-several",
    async open(page) {
      await page.goto("#/sudoku/check");
      const rows = RIGHT.replace(/.{9}/g, (row) => `${[...row].join(" ")}\n`);
      const damaged = rows.replace("6 5 4", "6 10 4").replace("9 3\n", "9\n");
      await choose(page, /drop a file/, { "three.txt": [rows, damaged, rows].join("\n") });
      await expect(page.getByRole("heading", { name: "2 of 3 grids are right" })).toBeVisible();
    },
  },
  {
    name: "sudoku-mark",
    async open(page) {
      await page.goto(`#/sudoku/mark?puzzle=${SET}`);
      await choose(page, /their files/, CLASS);
      await expect(page.getByRole("heading", { name: "1 of 5 right" })).toBeVisible();
    },
  },
];
