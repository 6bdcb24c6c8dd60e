import { expect, PHONE, test } from "../site";
import { askHint, button, cell, enter, NEARLY_DONE, SOLUTION, startGame } from "./board";

test("a newcomer's first screen is a game", async ({ page }) => {
  await page.goto("./");
  await page.getByRole("link", { name: /^Play/ }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("easy");
  await expect(page.getByRole("gridcell")).toHaveCount(81);
  await button(page, /^5,/).click();
  await expect(page.getByText("Choose a cell first")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use({ viewport: PHONE, hasTouch: true, isMobile: true });

  test("taps write digits, notes and colours, and one undo takes back a move on several cells", async ({
    page,
  }) => {
    await startGame(page);
    await expect(button(page, "Hint")).toBeInViewport({ ratio: 1 });
    await cell(page, "A1").tap();
    await button(page, /^7,/).tap();
    await expect(cell(page, "A1")).toContainText("A1, 7,");

    await cell(page, "A3").tap();
    await button(page, "Multi").tap();
    await cell(page, "B3").tap();
    await button(page, "Notes").tap();
    await button(page, /^6,/).tap();
    await button(page, "Colour").tap();
    await button(page, "green").tap();
    await expect(page.getByRole("gridcell", { name: "notes 6, green" })).toHaveCount(2);
    await button(page, "Undo").tap();
    await expect(page.getByRole("gridcell", { name: "notes 6, box" })).toHaveCount(2);
  });
});

test("dragging selects several cells", async ({ page }) => {
  await startGame(page);
  await cell(page, "A1").hover();
  await page.mouse.down();
  for (const name of ["A2", "A3"]) await cell(page, name).hover();
  await page.mouse.up();
  await cell(page, "C1").hover();
  await expect(page.getByRole("gridcell", { selected: true })).toHaveCount(3);
});

test("the keyboard alone wins a game, and the time is kept", async ({ page }) => {
  await startGame(page, NEARLY_DONE);
  await page.keyboard.press("ArrowDown");
  await expect(cell(page, "A1")).toBeFocused();
  await page.keyboard.press("Shift+ArrowRight");
  await page.keyboard.press("f");
  await page.keyboard.press("Control+z");
  await page.keyboard.press("Home");
  for (const digit of SOLUTION.slice(0, 3)) {
    await page.keyboard.press(digit);
    await page.keyboard.press("ArrowRight");
  }
  await expect(page.getByRole("alert")).toHaveText(/Solved in \d+:\d\d, with no hints/);
  await page.getByRole("link", { name: "New" }).click();
  await expect(page.getByRole("row")).toHaveCount(2);
  await expect(page.getByText("A game is saved here")).toBeVisible();
});

test("a clash and a given are told in words", async ({ page }) => {
  await startGame(page);
  await enter(page, "A1", 9);
  await expect(cell(page, "A7")).toContainText("given 9, clashes");
  await cell(page, "A7").click();
  await page.keyboard.press("1");
  await expect(page.getByText("You cannot edit the preset value!")).toBeVisible();
});

test("a hint tells where, then how, then the step, and then plays it", async ({ page }) => {
  await startGame(page);
  await askHint(page, 1);
  const hint = page.getByRole("region", { name: "Hint" });
  await expect(hint).toContainText("Look at box 2.");
  await expect(page.locator(".board .placed")).toHaveCount(0);
  await button(page, "Tell me more").click();
  await expect(hint).toContainText("Hidden single");
  await button(page, "Tell me more").click();
  await expect(page.locator(".board .placed")).toHaveText("4");
  await button(page, "Do it").click();
  await expect(cell(page, "A6")).toContainText("A6, 4,");
});

test("a hint names a mistake first", async ({ page }) => {
  await startGame(page);
  await enter(page, "A1", 6);
  await page.keyboard.press("h");
  await expect(page.getByText("The 6 in A1 is wrong.")).toBeVisible();
});

test("a pause hides the board and stops the clock", async ({ page }) => {
  await page.clock.install();
  await startGame(page);
  await page.clock.fastForward("10:00");
  await button(page, /^Pause at 10:/).click();
  await expect(page.getByRole("grid")).toHaveCount(0);
  await page.clock.fastForward("30:00");
  await button(page, "Go on").click();
  await page.clock.fastForward("01:00");
  await expect(button(page, /^Pause at 11:/)).toBeVisible();
});

test("a chosen kind is played with its cages", async ({ page }) => {
  await page.goto("#/sudoku/games");
  await page.getByRole("radio", { name: "6 × 6" }).click();
  await expect(page.getByText("1 to 6")).toBeVisible();
  await button(page, "Killer").click();
  await expect(page.getByText("dashed cage")).toBeVisible();
  await page.getByRole("link", { name: "Start" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("easy 6x6 killer");
  await expect(page.getByRole("gridcell", { name: "cage" })).toHaveCount(36);
  const sums = await page.locator(".sum").allTextContents();
  expect(sums.reduce((total, sum) => total + Number(sum), 0)).toBe(6 * 21);
});
