import type { Subject } from "../shell/subjects";

export const sudoku: Subject = {
  name: "Sudoku",
  summary: "Classic, killer, jigsaw and more, with hints that teach you the next step.",
  screens: [
    {
      path: "sudoku/play",
      title: "Play",
      tab: "Play",
      summary: "Any level, saved at every move",
      load: () => import("./play/PlayScreen"),
    },
    {
      path: "sudoku/games",
      title: "New and saved games",
      under: "sudoku/play",
      load: () => import("./games/GamesScreen"),
    },
    {
      path: "sudoku/solve",
      title: "Solve your own puzzle",
      tab: "Solve",
      summary: "Type, paste or drop it, and see every step",
      load: () => import("./solve/SolveScreen"),
    },
    {
      path: "sudoku/steps",
      title: "Step by step",
      under: "sudoku/solve",
      load: () => import("./solve/StepsScreen"),
    },
    {
      path: "sudoku/learn",
      title: "Learn the techniques",
      tab: "Learn",
      summary: "From singles to chains, on live examples",
      load: () => import("./learn/LearnScreen"),
    },
    {
      path: "sudoku/lesson",
      title: "Lesson",
      under: "sudoku/learn",
      load: () => import("./learn/LessonScreen"),
    },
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
