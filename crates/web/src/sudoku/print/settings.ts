/** The form's settings. The address holds those that differ from the purpose's. */

import type { Look } from "#wasm/print";
import { param, setParams } from "../../shell/address";

const WORKSHEET = {
  size: "9x9",
  killer: "",
  jigsaw: "",
  x: "",
  level: "easy",
  count: "4",
  title: "Sudoku",
  paper: "a4",
  margin: "",
  gutter: "",
  perPage: "",
  keyPerPage: "",
  start: "",
  key: "on",
  sort: "",
  nameLine: "on",
};

export type Setting = keyof typeof WORKSHEET;

const PURPOSES = {
  worksheet: WORKSHEET,
  book: {
    ...WORKSHEET,
    level: "mixed",
    count: "60",
    paper: "6x9",
    gutter: "0.25in",
    perPage: "1",
    sort: "on",
    nameLine: "",
  },
  board: { ...WORKSHEET, level: "medium", count: "1", paper: "", nameLine: "" },
};

export type Purpose = keyof typeof PURPOSES;

/** The address drops what is empty, so this stands there for a setting that was emptied. */
const EMPTIED = " ";

export function purpose(): Purpose {
  const name = param("for");
  return name === "book" || name === "board" ? name : "worksheet";
}

/** Starts afresh from a purpose's settings. The title, and which puzzles they are, stay. */
export function setPurpose(purpose: Purpose) {
  const kept = ["title", "size", "killer", "jigsaw", "x"];
  const cleared = Object.keys(WORKSHEET).map((name) => [
    name,
    kept.includes(name) ? param(name) : "",
  ]);
  setParams({ ...Object.fromEntries(cleared), for: purpose, page: "" });
}

export function setting(name: Setting): string {
  const value = param(name);
  return value === EMPTIED ? "" : value || PURPOSES[purpose()][name];
}

export function change(name: Setting, value: string) {
  setParams({ [name]: value === PURPOSES[purpose()][name] ? "" : value || EMPTIED });
}

/** The kind of puzzle to make, as the library spells it. */
export function kind(): string {
  const variants = (["killer", "jigsaw", "x"] as const).filter((name) => setting(name) === "on");
  return [setting("size"), ...variants].join();
}

export function look(): Look {
  return {
    title: setting("title"),
    paper: setting("paper"),
    margin: setting("margin"),
    gutter: setting("gutter"),
    perPage: setting("perPage"),
    keyPerPage: setting("keyPerPage"),
    start: setting("start"),
    hasKey: setting("key") === "on",
    isSorted: setting("sort") === "on",
    hasNameLine: setting("nameLine") === "on",
    isBare: purpose() === "board",
  };
}
