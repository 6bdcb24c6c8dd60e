import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect, test } from "../site";
import { choose, RIGHT, SET } from "./check";

const picture = (page: Page, name: string) => page.getByRole("img", { name, exact: true });

async function save(page: Page, button: string): Promise<{ name: string; text: string }> {
  const saved = page.waitForEvent("download");
  await page.getByRole("button", { name: button }).click();
  const file = await saved;
  return { name: file.suggestedFilename(), text: readFileSync(await file.path(), "latin1") };
}

/** The digits in the cells of the page that is shown. */
async function digits(page: Page): Promise<string> {
  const { text } = await save(page, "SVG");
  const boards = text.slice(text.lastIndexOf("No. "));
  return [...boards.matchAll(/"middle"[^>]*>(\w)</g)].map((match) => match[1]).join("");
}

test("a worksheet is there at once, and a reload gives the same puzzles", async ({ page }) => {
  await page.goto("#/sudoku/print");
  await expect(picture(page, "Page 1 of 2")).toBeVisible();
  const first = await digits(page);
  await expect(page).toHaveURL(/seed=/);
  await page.reload();
  expect(await digits(page)).toBe(first);
  await page.getByRole("button", { name: "Make others" }).click();
  await expect.poll(() => digits(page)).not.toBe(first);
});

test("a book is a PDF with the pages of its preview, and its fonts", async ({ page }) => {
  await page.goto("#/sudoku/print?seed=1");
  await page.getByRole("radio", { name: "Book" }).check();
  await page.getByLabel("How many").fill("8");
  await page.getByLabel("Title").fill("Судоку");
  await expect(picture(page, "Page 1 of 10")).toBeVisible();
  const { name, text } = await save(page, "Download PDF");
  expect(name).toBe("Судоку.pdf");
  expect(text.match(/MediaBox \[0 0 432 648\]/g)).toHaveLength(10);
  expect(text).toContain("/FontFile2");
});

test("a smaller size takes the nearest level that it has, and killers get their rule", async ({
  page,
}) => {
  await page.goto("#/sudoku/print?seed=1&level=hard&count=1");
  await page.getByRole("combobox", { name: "Size" }).selectOption("4x4");
  await expect(page.getByRole("combobox", { name: "Level" })).toHaveValue("easy");
  await page.getByLabel("Killer").check();
  await expect.poll(async () => (await save(page, "SVG")).text).toMatch(/1 to 4.*dashed/s);
});

test("your own puzzles are printed, and what is wrong with them is told", async ({ page }) => {
  await page.goto("#/sudoku/print?from=own");
  await choose(page, /drop a file/, { "mine.txt": `${SET}\n${SET.slice(1)}\n${SET}\n` });
  await expect(page.getByText(/line 2 is left out/)).toBeVisible();
  await expect(page.getByText("No. 2 is the same puzzle as No. 1")).toBeVisible();
  await page.getByRole("textbox", { name: "Your puzzles" }).fill(SET);
  await expect(page.getByText(/line 2 is left out/)).toBeHidden();
  expect(await digits(page)).toBe(SET.replaceAll(".", ""));
  await page.getByRole("button", { name: "Next page" }).click();
  await expect(picture(page, "Page 2 of 2")).toBeVisible();
  expect(await digits(page)).toBe(RIGHT);
});

test("an impossible page is refused with its cause, and comes back once mended", async ({
  page,
}) => {
  await page.goto("#/sudoku/print?seed=1");
  await page.getByText("Margins and more").click();
  await page.getByLabel("Margin", { exact: true }).fill("5in");
  await expect(page.getByRole("alert")).toContainText("no room");
  await expect(page.getByRole("button", { name: "Download PDF" })).toHaveCount(0);
  await page.getByLabel("Margin", { exact: true }).fill("");
  await page.getByLabel("Title").fill("数独");
  await page.getByRole("button", { name: "Download PDF" }).click();
  await expect(page.getByRole("alert")).toContainText("U+6570");
});

test("a long book shows progress, and can be cancelled", async ({ page }) => {
  await page.goto("#/sudoku/print?for=book&level=diabolical&count=5000&seed=1");
  await expect(page.getByRole("progressbar")).toHaveAttribute("max", "5000");
  await page.getByRole("button", { name: "Cancel" }).click();
  await page.getByLabel("How many").fill("2");
  await expect(picture(page, "Page 1 of 3")).toBeVisible();
});
