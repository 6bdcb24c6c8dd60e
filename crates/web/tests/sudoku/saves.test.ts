import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { expect, test } from "../site";
import { button, cell, chooseFile, enter, PUZZLE, startGame } from "./board";

/** Makes a move, and waits until the address has it. */
async function enterAndLink(page: Page, name: string, digit: number) {
  const before = page.url();
  await enter(page, name, digit);
  await expect(page).not.toHaveURL(before);
}

test("a reload, the back button and the Play tab all return to the game", async ({ page }) => {
  await startGame(page);
  await enter(page, "A1", 7);
  await page.reload();
  await expect(cell(page, "A1")).toContainText("A1, 7,");
  await page.getByRole("link", { name: "Learn" }).click();
  await page.goBack();
  await expect(cell(page, "A1")).toContainText("A1, 7,");
  await page.getByRole("link", { name: "Learn" }).click();
  await page.getByRole("link", { name: "Play", exact: true }).click();
  await button(page, "Undo").click();
  await expect(cell(page, "A1")).toContainText("empty");
});

test("the address carries the game to another device", async ({ page, browser }) => {
  await startGame(page);
  await enterAndLink(page, "A1", 7);
  const other = await browser.newPage();
  await other.goto(page.url());
  await expect(cell(other, "A1")).toContainText("A1, 7,");
  await other.goto(
    page
      .url()
      .replace(/game=\w+/, "game=other")
      .slice(0, -20),
  );
  await expect(other.getByRole("alert")).toContainText("cut short");
  await other.close();
});

test("a save of the terminal game opens, and comes back in its format", async ({ page }) => {
  const log = [
    [2500, "A1 7"],
    [61_000, "note A3 26"],
  ];
  await page.goto("#/sudoku/games");
  await chooseFile(
    page,
    "save.json",
    JSON.stringify({ version: 1, puzzle: PUZZLE, source: "<b>mine</b>", log }),
  );
  await expect(cell(page, "A3")).toContainText("notes 2 6");
  await enter(page, "A2", 3);
  await button(page, "More").click();
  await expect(page.getByText("From <b>mine</b>.")).toBeVisible();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Download save").click(),
  ]);
  const save = JSON.parse(await readFile(await download.path(), "utf8"));
  expect(save).toMatchObject({ version: 1, puzzle: PUZZLE });
  expect(save.log.slice(0, 3)).toEqual([...log, [expect.any(Number), "A2 3"]]);
  expect(save.log[2][0]).toBeGreaterThan(61_000);
});

const BROKEN_STORAGE = {
  full() {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  },
  blocked() {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    });
  },
};

for (const [state, breakStorage] of Object.entries(BROKEN_STORAGE)) {
  test(`with storage ${state}, the player is told and a reload loses nothing`, async ({ page }) => {
    await page.addInitScript(`(function ${breakStorage})()`);
    await startGame(page);
    await enterAndLink(page, "A1", 7);
    await expect(page.getByText("storage is full or blocked")).toBeVisible();
    await page.reload();
    await expect(cell(page, "A1")).toContainText("A1, 7,");
  });
}

test("a damaged save is named and kept, and play goes on", async ({ page }) => {
  await startGame(page);
  await enter(page, "A1", 7);
  await page.goto("#/");
  const damaged = await page.evaluate(() => {
    const key = Object.keys(localStorage).find((key) => key.includes("games/")) ?? "";
    localStorage[key] = localStorage[key].slice(0, 40);
    return localStorage[key];
  });
  await page.goto("#/sudoku/play");
  await expect(page.getByText("Your last game cannot be opened")).toBeVisible();
  await page.getByRole("link", { name: "New" }).click();
  await expect(page.getByText("the save is damaged")).toBeVisible();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, /^Download/).click(),
  ]);
  expect(await readFile(await download.path(), "utf8")).toBe(damaged);
});

test("two tabs of one game keep each other's moves", async ({ page, context }) => {
  await startGame(page);
  await enterAndLink(page, "A1", 7);
  const second = await context.newPage();
  await second.goto(page.url());
  await enter(second, "A2", 3);
  await expect(cell(page, "A2")).toContainText("A2, 3,");
  await enter(page, "A3", 6);
  await expect(cell(second, "A3")).toContainText("A3, 6,");
});

test("a tab that missed another's moves saves its own as a second game", async ({
  page,
  context,
}) => {
  await page.addInitScript(() =>
    addEventListener("storage", (event) => event.stopImmediatePropagation()),
  );
  await startGame(page);
  await enterAndLink(page, "A1", 7);
  const second = await context.newPage();
  await second.goto(page.url());
  await enter(second, "A2", 3);
  await enter(second, "A6", 4);
  await enter(page, "A3", 6);
  await expect(page.getByText("both versions are now saved")).toBeVisible();
  await page.getByRole("link", { name: "New" }).click();
  await expect(page.getByText("47 to go")).toBeVisible();
  await expect(page.getByText("46 to go")).toBeVisible();
});
