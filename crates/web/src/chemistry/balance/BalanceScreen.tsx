import type { Reaction } from "#wasm/chemistry";
import { href, param, setParams } from "../../shell/address";
import { useAnswer } from "../../shell/work";
import { Segmented } from "../../ui/Segmented";
import { WorkStatus } from "../../ui/WorkStatus";
import { chemistry } from "../engine";
import { Box } from "../parts/fields";
import { Result } from "../parts/Result";
import { Examples, Screen } from "../parts/Screen";
import { EXAMPLES } from "./examples";
import { Views } from "./Views";

const MEDIA = [
  { value: "", label: "As typed" },
  { value: "acidic", label: "In acid" },
  { value: "basic", label: "In base" },
];

export default function BalanceScreen() {
  const reaction: Reaction = { equation: param("equation"), medium: param("medium") };
  const { equation, medium } = reaction;
  const work = useAnswer(
    equation.trim()
      ? async (options) => ({ reaction, ...(await chemistry.call("balance", [reaction], options)) })
      : undefined,
    [equation, medium],
  );
  const balanced = work.value;
  const shown = balanced?.shown;
  return (
    <Screen title="Balance an equation" lead="Type or paste it, in formulas or in words.">
      <div class="stack">
        <Box name="equation" label="Equation" placeholder="CH4 + O2 -> CO2 + H2O" shown={shown} />
        {shown && (
          <section class="card main-answer" aria-label="Answer">
            <Result shown={shown} onMend={(equation) => setParams({ equation })} />
          </section>
        )}
        <WorkStatus work={work} label="Balancing" />
        {(medium || shown?.needsMedium) && (
          <Segmented
            label="Add water and its ions"
            options={MEDIA}
            value={medium}
            onChange={(medium) => setParams({ medium })}
          />
        )}
        <p>
          <a href={href("chemistry/check", { equation })}>Check my own answer instead</a>
        </p>
      </div>
      {balanced && balanced.species.length > 0 ? (
        <Views reaction={balanced.reaction} species={balanced.species} />
      ) : (
        <Examples examples={EXAMPLES} />
      )}
    </Screen>
  );
}
