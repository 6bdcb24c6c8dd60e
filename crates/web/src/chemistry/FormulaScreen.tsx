import { param } from "../shell/address";
import { useAnswer } from "../shell/work";
import { chemistry } from "./engine";
import { AnswerCard } from "./parts/AnswerCard";
import { Field } from "./parts/fields";
import { type Example, Screen } from "./parts/Screen";

const EXAMPLES: Example[] = [
  {
    title: "From percentages",
    detail: "40.0% C, 6.7% H and the rest O, at 180 g/mol",
    params: {
      part1: "C",
      amount1: "40.0%",
      part2: "H",
      amount2: "6.7%",
      part3: "O",
      amount3: "rest",
      molar: "180",
    },
  },
  {
    title: "From masses",
    detail: "2.43 g of Mg takes up 1.60 g of O",
    params: { part1: "Mg", amount1: "2.43 g", part2: "O", amount2: "1.60 g" },
  },
  {
    title: "From a combustion analysis",
    detail: "1.000 g burns to 1.911 g of CO₂ and 1.173 g of H₂O",
    params: {
      part1: "CO2",
      amount1: "1.911 g",
      part2: "H2O",
      amount2: "1.173 g",
      sample: "1.000 g",
    },
  },
];

const ROW_NUMBERS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const PLACEHOLDERS = [
  ["C", "40.0%"],
  ["H", "6.7%"],
  ["O", "rest"],
];

export default function FormulaScreen() {
  const rows = ROW_NUMBERS.map((n) => ({
    n,
    part: param(`part${n}`),
    amount: param(`amount${n}`),
  }));
  const begun = rows.filter(({ part, amount }) => part.trim() || amount.trim());
  const parts = begun.map(({ part, amount }) => `${part.trim()}=${amount}`);
  const [sample, molar] = [param("sample"), param("molar")];
  const work = useAnswer(
    parts.length > 0
      ? (options) => chemistry.call("formula", [parts, sample, molar], options)
      : undefined,
    [parts.join(), sample, molar],
  );
  // There is always an empty row to go on in.
  const shownRows = rows.slice(0, Math.max(PLACEHOLDERS.length, (begun.at(-1)?.n ?? 0) + 1));
  return (
    <Screen
      title="Find a formula"
      lead="Give each element's share or mass, or the CO2 and H2O from burning it."
    >
      <div class="field-pairs">
        {shownRows.flatMap(({ n }) => {
          const [part = "", amount = ""] = PLACEHOLDERS[n - 1] ?? [];
          return [
            <Field key={`part${n}`} name={`part${n}`} label={`Part ${n}`} placeholder={part} />,
            <Field
              key={`amount${n}`}
              name={`amount${n}`}
              label={`Amount of part ${n}`}
              placeholder={amount}
            />,
          ];
        })}
        <Field name="molar" label="Molar mass, if known" placeholder="180 g/mol" />
        <Field name="sample" label="Sample, if weighed" placeholder="1.000 g" />
      </div>
      <AnswerCard work={work} examples={EXAMPLES} />
    </Screen>
  );
}
