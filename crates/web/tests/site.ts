/** What every test uses. */

import { AxeBuilder } from "@axe-core/playwright";
import { test as base, expect, type Page } from "@playwright/test";

export { expect };

export const PHONE = { width: 360, height: 700 };
export const DESKTOP = { width: 1280, height: 800 };

/** A test also fails on an uncaught error, a breach of the security policy, or an outside request. */
export const test = base.extend({
  context: async ({ context, baseURL }, use) => {
    const faults: string[] = [];
    context.on("weberror", (error) => faults.push(String(error.error())));
    context.on("console", (message) => {
      if (message.text().includes("Content Security Policy")) faults.push(message.text());
    });
    context.on("request", (request) => {
      const url = request.url();
      if (!url.startsWith(`${baseURL}`) && !url.startsWith("blob:")) faults.push(`fetched ${url}`);
    });
    await use(context);
    expect(faults).toEqual([]);
  },
});

/** A screen in some state. Each is checked by axe, opened offline, and photographed. */
export interface Scene {
  name: string;
  /** Goes there, and waits until its answer shows. */
  open: (page: Page) => Promise<void>;
}

export async function expectAccessible(page: Page) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
  expect(found).toEqual([]);
}
