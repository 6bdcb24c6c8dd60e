import type { Subject } from "../shell/subjects";

export const sudoku: Subject = {
  name: "Sudoku",
  summary: "Classic, killer, jigsaw and more, with hints that teach you the next step.",
  screens: [],
};
