import type { Example } from "../parts/Screen";

export const EXAMPLES: Example[] = [
  {
    title: "The methane assignment",
    detail: "How much CH₄ and O₂ make 5 mol of water?",
    params: { equation: "CH4 + O2 -> CO2 + H2O", "of H2O": "5 mol" },
  },
  {
    title: "A limiting reagent",
    detail: "How much NH₃ comes from 28.0 g of N₂ and 5.00 g of H₂?",
    params: { equation: "N2 + H2 -> NH3", "of N2": "28.0 g", "of H2": "5.00 g", "of NH3": "? g" },
  },
  {
    title: "A titration",
    detail: "How strong is NaOH, if 25.0 mL takes 18.4 mL of 0.100 M H₂SO₄?",
    params: {
      equation: "H2SO4 + NaOH -> ?",
      "of H2SO4": "18.4 mL, 0.100 M",
      "of NaOH": "25.0 mL, ? M",
    },
  },
  {
    title: "Redox, by half-reactions",
    detail: "MnO₄⁻ and Fe²⁺ in acid",
    params: { equation: "MnO4- + Fe2+ -> Mn2+ + Fe3+", medium: "acidic", view: "working" },
  },
  {
    title: "In words",
    detail: "silver nitrate + sodium chloride",
    params: { equation: "silver nitrate + sodium chloride -> ?", view: "ionic" },
  },
];
