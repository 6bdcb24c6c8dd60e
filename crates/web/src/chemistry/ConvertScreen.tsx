import { param } from "../shell/address";
import { useAnswer } from "../shell/work";
import { chemistry } from "./engine";
import { AnswerCard } from "./parts/AnswerCard";
import { Field } from "./parts/fields";
import { type Example, Screen } from "./parts/Screen";

const EXAMPLES: Example[] = [
  {
    title: "Grams to moles",
    detail: "5.00 g of NaCl",
    params: { formula: "NaCl", have: "5.00 g", want: "? mol" },
  },
  {
    title: "Make up a solution",
    detail: "How much KNO₃ is in 250 mL of 0.100 M?",
    params: { formula: "KNO3", have: "250 mL, 0.100 M", want: "? g" },
  },
  {
    title: "Dilute it",
    detail: "25.0 mL of 2.00 M, made up to 500 mL",
    params: { have: "25.0 mL, 2.00 M", want: "500 mL, ? M" },
  },
  {
    title: "A gas",
    detail: "The volume of 8.00 g of O₂ at 25 °C and 1 atm",
    params: { formula: "O2", have: "8.00 g", want: "? L, 25 C, 1 atm" },
  },
];

export default function ConvertScreen() {
  const [formula, have, want] = [param("formula"), param("have"), param("want")];
  const work = useAnswer(
    have.trim()
      ? (options) => chemistry.call("convert", [formula, have, want], options)
      : undefined,
    [formula, have, want],
  );
  return (
    <Screen
      title="Convert an amount"
      lead="Say what you have, and put a ? for the number you want."
    >
      <div class="stack">
        <Field name="formula" label="Substance" placeholder="NaCl" />
        <Field name="have" label="I have" placeholder="25.0 mL, 0.100 M" />
        <Field name="want" label="I want" placeholder="? g" />
      </div>
      <AnswerCard work={work} examples={EXAMPLES} />
    </Screen>
  );
}
