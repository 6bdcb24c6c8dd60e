import { scenes } from "./scenes";
import { DESKTOP, expect, expectAccessible, PHONE, test } from "./site";

for (const scene of scenes) {
  test(`${scene.name} fits a phone, and passes axe in light and dark`, async ({ page }) => {
    await page.setViewportSize(PHONE);
    await scene.open(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
    await expectAccessible(page);
    await page.setViewportSize(DESKTOP);
    await page.emulateMedia({ colorScheme: "dark" });
    await expectAccessible(page);
  });
}

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow" });

  test("every screen works once the front page has been opened", async ({ page, context }) => {
    test.slow();
    await page.goto("./");
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await context.setOffline(true);
    for (const scene of scenes) {
      await page.evaluate(() => localStorage.clear());
      await page.goto("about:blank");
      await test.step(scene.name, () => scene.open(page));
    }
  });
});
