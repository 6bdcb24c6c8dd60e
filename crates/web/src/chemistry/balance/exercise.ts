import type { Exercise, Species } from "#wasm/chemistry";
import { param } from "../../shell/address";

/** The parameter of the address that holds what is given or asked of a species. */
export function entryName({ key }: Species): string {
  return `of ${key}`;
}

/** What the address says of these species. */
export function exerciseOf(species: Species[]): Exercise {
  const entries = new Map(species.map((each) => [each.key, param(entryName(each))]));
  return {
    entries: [...entries].filter(([, sample]) => sample.trim()),
    percentYield: param("yield"),
  };
}
