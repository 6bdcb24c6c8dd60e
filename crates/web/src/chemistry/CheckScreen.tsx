import { href, param, setParams } from "../shell/address";
import { useAnswer } from "../shell/work";
import { chemistry } from "./engine";
import { AnswerCard } from "./parts/AnswerCard";
import { Box } from "./parts/fields";
import { type Example, Screen } from "./parts/Screen";

const EXAMPLES: Example[] = [
  {
    title: "A right answer",
    detail: "CH₄ + 2 O₂ → CO₂ + 2 H₂O",
    params: { equation: "CH4 + 2 O2 -> CO2 + 2 H2O" },
  },
  {
    title: "The atoms agree, but not the charge",
    detail: "Ag⁺ + Cu → Ag + Cu²⁺",
    params: { equation: "Ag+ + Cu -> Ag + Cu2+" },
  },
];

export default function CheckScreen() {
  const equation = param("equation");
  const work = useAnswer(
    equation.trim() ? (options) => chemistry.call("check", [equation], options) : undefined,
    [equation],
  );
  return (
    <Screen title="Is my answer right?" lead="Type your equation with its coefficients.">
      <div class="stack">
        <Box
          name="equation"
          label="Your equation"
          placeholder="2 H2 + O2 -> 2 H2O"
          shown={work.value}
        />
        {work.value?.status === "no" && (
          <p>
            <a href={href("chemistry/balance", { equation })}>Show me the balanced equation</a>
          </p>
        )}
      </div>
      <AnswerCard work={work} examples={EXAMPLES} onMend={(equation) => setParams({ equation })} />
    </Screen>
  );
}
