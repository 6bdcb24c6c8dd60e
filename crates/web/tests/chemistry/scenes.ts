import { expect, type Scene } from "../site";

/** A screen after one of its examples is chosen. */
function example(screen: string, title: string, shows: string): Scene {
  return {
    name: `chemistry-${screen}-${title.toLowerCase().replaceAll(/\W+/g, "-")}`,
    async open(page) {
      await page.goto(`./#/chemistry/${screen}`);
      await page.getByRole("link", { name: title }).click();
      await expect(page.getByRole("main")).toContainText(shows);
    },
  };
}

export const chemistryScenes: Scene[] = [
  {
    name: "chemistry-start",
    async open(page) {
      await page.goto("./#/chemistry/balance");
      await expect(page.getByRole("heading", { name: "Try an example" })).toBeVisible();
    },
  },
  {
    name: "chemistry-slip",
    async open(page) {
      await page.goto("./#/chemistry/balance?equation=NACl+%2B+H2SO4+->+Na2SO4+%2B+HCl");
      await expect(page.getByRole("button", { name: "Use the correction" })).toBeVisible();
    },
  },
  example("balance", "A limiting reagent", "Limiting reagent: H2"),
  example("balance", "Redox, by half-reactions", "5 e"),
  example("balance", "In words", "Spectators"),
  example("check", "The atoms agree", "charge"),
  example("mass", "A hydrate", "Oxidation numbers"),
  example("convert", "A gas", "6.12 L"),
  example("formula", "From percentages", "C6H12O6"),
];
