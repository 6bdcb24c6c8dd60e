import type { Page } from "@playwright/test";
import { expect, test } from "../site";

const answer = (page: Page) => page.getByRole("region", { name: "Answer" });
const row = (page: Page, species: string) =>
  page.getByRole("row").filter({ has: page.getByLabel(`Amount of ${species}`, { exact: true }) });

test("the first example is the methane assignment", async ({ page }) => {
  await page.goto("./#/chemistry/balance");
  await page.getByRole("main").getByRole("listitem").first().getByRole("link").click();
  await expect(answer(page)).toContainText("CH4 + 2 O2 → CO2 + 2 H2O");
  await expect(row(page, "CH4")).toContainText("2.5 mol");
  await expect(row(page, "O2")).toContainText("5 mol");
});

test("an equation is balanced as it is typed, and a slip is mended by one tap", async ({
  page,
}) => {
  await page.goto("./#/chemistry/balance");
  const box = page.getByLabel("Equation", { exact: true });
  await box.pressSequentially("Na + Cl2 → NACl");
  await expect(page.locator("mark")).toContainText("A");
  await page.getByRole("button", { name: "Use the correction" }).click();
  await expect(box).toHaveValue("Na + Cl2 → NaCl");
  await expect(answer(page)).toContainText("2 Na + Cl2 → 2 NaCl");
  await expect(page.locator("mark")).toHaveCount(0);
});

test("amounts, their working and the view survive a reload", async ({ page }) => {
  await page.goto("./#/chemistry/balance?equation=CH4%2BO2->CO2%2BH2O");
  await page.getByLabel("Amount of CH4").fill("8.0 g");
  await page.getByLabel("Amount of O2").fill("20.0 g");
  await page.getByLabel("Amount of CO2").fill("? g");
  await expect(page.getByRole("main")).toContainText("Limiting reagent: O2");
  await expect(page.getByRole("main")).toContainText("CO2: 13.8 g");
  await page.getByLabel("Working").check();
  await expect(page).toHaveURL(/view=working/);
  await page.reload();
  await expect(page.locator(".chain").last()).toContainText("13.7537 g CO2");
  await expect(page.locator(".chain").last().locator("s").first()).toHaveText("g O2");
});

test("a faulty amount is named, and leaves the equation standing", async ({ page }) => {
  await page.goto("./#/chemistry/balance?equation=H2%2BO2->H2O");
  await page.getByLabel("Amount of O2").fill("-3 g");
  await expect(page.getByRole("alert")).toContainText(/O2: .*negative/);
  await expect(answer(page)).toContainText("2 H2 + O2 → 2 H2O");
});

test("a solution is offered when it would complete the equation", async ({ page }) => {
  await page.goto("./#/chemistry/balance");
  await page.getByLabel("Equation", { exact: true }).fill("MnO4- + Fe2+ -> Mn2+ + Fe3+");
  await page.getByLabel("In acid").check();
  await expect(answer(page)).toContainText("8 H+");
  await page.getByLabel("Redox").check();
  await expect(page.getByRole("main")).toContainText("Reduced: Mn, from +7 to +2");
});

test("checking says what is off, and does not give the answer away", async ({ page }) => {
  await page.goto("./#/chemistry/check");
  await page.getByLabel("Your equation").fill("H2 + O2 -> H2O");
  await expect(answer(page)).toContainText("O (2 on the left, 1 on the right)");
  await expect(answer(page)).not.toContainText("2 H2O");
  await page.getByLabel("Your equation").fill("2H2 + O2 -> 2H2O");
  await expect(answer(page).getByRole("status")).toHaveText(/^yes/);
});

test("an answer is copied as text or as LaTeX", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("./#/chemistry/balance?equation=H2%2BO2->H2O");
  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  await page.getByRole("button", { name: "Copy text" }).click();
  await expect.poll(copied).toBe("2 H2 + O2 -> 2 H2O");
  await page.getByRole("button", { name: "Copy LaTeX" }).click();
  await expect.poll(copied).toContain("\\rightarrow 2\\,\\mathrm{H_{2}O}");
});

test("typed markup stays text", async ({ page }) => {
  await page.goto("./#/chemistry/mass");
  await page.getByLabel("Formula or name").fill("<img src=x>");
  await expect(page.getByLabel("Formula or name")).toHaveAttribute("aria-invalid", "true");
  await expect(page.locator("main img")).toHaveCount(0);
});
