import type { Subject } from "../shell/subjects";

export const chemistry: Subject = {
  name: "Chemistry",
  summary: "Type an equation and see it balanced, with the amounts and all the working.",
  screens: [],
};
