import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect, test } from "../site";
import { CLASS, choose, RIGHT, SET } from "./check";

const heading = (page: Page, name: string) => page.getByRole("heading", { name, exact: true });

test("the assignment's files get the assignment's answers", async ({ page }) => {
  await page.goto("#/sudoku/check");
  for (const number of [1, 2, 3, 4]) {
    for (const [name, word] of Object.entries({ sudoku: "yes", pseudoku: "no" })) {
      await page
        .locator("input[type=file]")
        .setInputFiles(`../../tests/examples/${name}_${number}.txt`);
      await expect(heading(page, word)).toBeVisible();
    }
  }
});

test("a wrong grid is shown with its faults and its mend, through a reload", async ({ page }) => {
  await page.goto("#/sudoku/check");
  await page.getByRole("textbox").fill(`3${RIGHT.slice(1)}`);
  await expect(page).toHaveURL(/text=3/);
  await page.reload();
  await expect(page.getByText(/r1c1.*would make the grid valid/)).toBeVisible();
  await expect(page.getByRole("cell", { name: "breaks a rule" })).toHaveText([/^3/, /^3/, /^3/]);
  await page.getByRole("textbox").fill("<img src=x>");
  await expect(page.getByRole("alert")).toBeVisible();
  await expect(page.getByRole("table")).toHaveCount(0);
});

test("of a long list, the grids that are not right are shown", async ({ page }) => {
  await page.goto("#/sudoku/check");
  await choose(page, /drop a file/, { "many.txt": `${`${RIGHT}\n`.repeat(150)}${SET}\n` });
  await expect(heading(page, "150 of 151 grids are right")).toBeVisible();
  await expect(page.locator("summary")).toHaveText(["no line 151"]);
});

test("a class gets one row a file, and the puzzle catches another's answer", async ({ page }) => {
  await page.goto("#/sudoku/mark");
  await choose(page, /their files/, CLASS);
  await expect(heading(page, "2 of 5 right")).toBeVisible();
  await choose(page, /Open its file/, { "set.txt": SET });
  await expect(heading(page, "1 of 5 right")).toBeVisible();
  await expect(page.getByText("=Eli <b>.txt")).toBeVisible();

  const saved = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download the gradebook" }).click();
  const lines = readFileSync(await (await saved).path(), "utf8")
    .trimEnd()
    .split("\n");
  expect(lines.map((line) => line.split(",").slice(0, 4).join())).toEqual([
    "\ufefffile,answer,wrong_cells,empty_cells",
    "'=Eli <b>.txt,error,,",
    "Amara.txt,yes,0,0",
    "Bo.csv,no,2,0",
    expect.stringMatching(/^Chloé.txt,no,\d\d,0$/),
    "Dev.txt,no,0,3",
  ]);
});

test("no marks are given against a faulty puzzle, and the files are kept", async ({ page }) => {
  await page.goto("#/sudoku/mark");
  await choose(page, /their files/, CLASS);
  await page.getByRole("textbox").fill(`6${SET.slice(1)}`);
  await expect(page.getByRole("alert")).toContainText("no solution");
  await expect(page.getByRole("button", { name: "Download" })).toHaveCount(0);
  await page.getByRole("textbox").fill("");
  await page.getByRole("link", { name: "One grid" }).click();
  await page.goBack();
  await expect(heading(page, "2 of 5 right")).toBeVisible();
});

test("a folder's files are named by their paths", async ({ page }) => {
  await page.goto("#/sudoku/mark");
  await page.getByLabel("Choose a folder").setInputFiles("../../tests/examples/submissions");
  await expect(page.getByText(/^submissions\//).first()).toBeVisible();
});
