import { scenes } from "./scenes";
import { DESKTOP, PHONE, test } from "./site";

for (const scene of scenes) {
  test(scene.name, async ({ page }) => {
    await page.setViewportSize(PHONE);
    await scene.open(page);
    for (const [device, size] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
      await page.setViewportSize(size);
      for (const colorScheme of ["light", "dark"] as const) {
        await page.emulateMedia({ colorScheme });
        const path = `screenshots/${scene.name}-${device}-${colorScheme}.png`;
        await page.screenshot({ path, fullPage: true });
      }
    }
  });
}
