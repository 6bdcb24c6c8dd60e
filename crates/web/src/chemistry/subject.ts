import type { Subject } from "../shell/subjects";

export const chemistry: Subject = {
  name: "Chemistry",
  summary: "Type an equation and see it balanced, with the amounts and all the working.",
  screens: [
    {
      path: "chemistry/balance",
      title: "Balance an equation",
      tab: "Balance",
      summary: "With amounts, redox and the ionic equation",
      load: () => import("./balance/BalanceScreen"),
    },
    {
      path: "chemistry/check",
      title: "Is my answer right?",
      under: "chemistry/balance",
      summary: "Yes or no, without giving the answer away",
      load: () => import("./CheckScreen"),
    },
    {
      path: "chemistry/mass",
      title: "Molar mass",
      tab: "Mass",
      summary: "With composition and oxidation numbers",
      load: () => import("./MassScreen"),
    },
    {
      path: "chemistry/convert",
      title: "Convert an amount",
      tab: "Convert",
      summary: "Grams, moles, solutions and gases",
      load: () => import("./ConvertScreen"),
    },
    {
      path: "chemistry/formula",
      title: "Find a formula",
      tab: "Formula",
      summary: "Empirical and molecular, from an analysis",
      load: () => import("./FormulaScreen"),
    },
  ],
};
