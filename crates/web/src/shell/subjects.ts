import type { ComponentType } from "preact";
import { chemistry } from "../chemistry/subject";
import { sudoku } from "../sudoku/subject";

export interface Screen {
  path: string;
  title: string;
  /** One short word, if the screen has a tab. Five fit on a phone. */
  tab?: string;
  /** The path of the screen whose tab this one sits under. */
  under?: string;
  /** What the front page says of it. */
  summary?: string;
  load: () => Promise<{ default: ComponentType }>;
}

export interface Subject {
  name: string;
  summary: string;
  /** The first is the subject's first screen. */
  screens: Screen[];
}

export const subjects = [sudoku, chemistry];
