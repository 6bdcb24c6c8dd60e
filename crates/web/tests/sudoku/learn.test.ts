import { expect, test } from "../site";
import { button, cell } from "./board";

test("every technique has a live example", async ({ page }) => {
  test.slow();
  await page.goto("#/sudoku/learn");
  await expect(page.getByText("Last cell", { exact: true })).toBeVisible();
  const names = await page.locator("main li strong").allTextContents();
  await page
    .getByRole("link", { name: /^Last cell/ })
    .first()
    .click();
  for (const name of names) {
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
    await expect(page.locator(".board :is(.placed, .removed)").first()).toBeAttached();
    if (name !== names.at(-1)) await page.getByRole("link", { name: /^Next:/ }).click();
  }
});

test("an exercise turns down a wrong answer and takes the right one", async ({ page }) => {
  await page.goto("#/sudoku/lesson?technique=naked-pair&seed=5");
  await button(page, "Give me a clue").click();
  await button(page, "Show the answer").click();
  const answer = await page.getByText(/So remove/).innerText();
  const [, digit = "", name = ""] = /So remove (\d).*? from ([A-I]\d)/.exec(answer) ?? [];

  await page.reload();
  await page.getByRole("gridcell", { name: "given" }).first().click();
  await page.keyboard.press(digit);
  await expect(page.getByText("is filled already")).toBeVisible();
  await cell(page, name).click();
  await page.keyboard.press(digit);
  await expect(page.getByText("Yes, that is it.")).toBeVisible();
});
