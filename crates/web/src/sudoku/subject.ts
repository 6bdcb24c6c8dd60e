import type { Subject } from "../shell/subjects";

export const sudoku: Subject = {
  name: "Sudoku",
  summary: "Classic, killer, jigsaw and more, with hints that teach you the next step.",
  screens: [
    {
      path: "sudoku/check",
      title: "Check a grid",
      tab: "Check",
      summary: "Yes or no, and why; or mark a whole class",
      load: () => import("./check/CheckScreen"),
    },
    {
      path: "sudoku/mark",
      title: "Mark a class",
      under: "sudoku/check",
      load: () => import("./check/MarkScreen"),
    },
    {
      path: "sudoku/print",
      title: "Print puzzles",
      tab: "Print",
      summary: "A worksheet or a whole book, as a PDF",
      load: () => import("./print/PrintScreen"),
    },
  ],
};
