import { href, param, setParams } from "../shell/address";
import { useAnswer } from "../shell/work";
import { chemistry } from "./engine";
import { AnswerCard } from "./parts/AnswerCard";
import { Blocks } from "./parts/Blocks";
import { Box } from "./parts/fields";
import { type Example, Screen } from "./parts/Screen";

const EXAMPLES: Example[] = [
  { title: "A formula", detail: "KMnO₄", params: { formula: "KMnO4" } },
  { title: "A hydrate", detail: "CuSO₄·5H₂O", params: { formula: "CuSO4*5H2O" } },
  { title: "A name", detail: "iron(III) sulfate", params: { formula: "iron(III) sulfate" } },
];

export default function MassScreen() {
  const formula = param("formula");
  const work = useAnswer(
    formula.trim() ? (options) => chemistry.call("mass", [formula], options) : undefined,
    [formula],
  );
  return (
    <Screen title="Molar mass" lead="Type a formula or a name.">
      <div class="stack">
        <Box name="formula" label="Formula or name" placeholder="Ca(OH)2" shown={work.value} />
        {work.value?.isGood && (
          <p>
            <a href={href("chemistry/convert", { formula })}>Convert an amount of it</a>
          </p>
        )}
      </div>
      <div class="stack">
        <AnswerCard work={work} examples={EXAMPLES} onMend={(formula) => setParams({ formula })} />
        {work.value?.isGood && <OxidationNumbers formula={work.value.input} />}
      </div>
    </Screen>
  );
}

function OxidationNumbers({ formula }: { formula: string }) {
  const { value } = useAnswer(
    (options) => chemistry.call("oxidation", [{ equation: formula, medium: "" }], options),
    [formula],
  );
  if (!value || value.error) return null;
  return (
    <section class="card">
      <h2>Oxidation numbers</h2>
      <Blocks blocks={value.blocks} />
    </section>
  );
}
