import type { Reaction, Species } from "#wasm/chemistry";
import { param, setParams } from "../../shell/address";
import { useAnswer } from "../../shell/work";
import { Segmented } from "../../ui/Segmented";
import { WorkStatus } from "../../ui/WorkStatus";
import { chemistry } from "../engine";
import { Steps } from "../parts/Blocks";
import { Copy, Result } from "../parts/Result";
import { AmountsTable } from "./AmountsTable";
import { exerciseOf } from "./exercise";

const VIEWS = [
  { value: "", label: "Amounts" },
  { value: "working", label: "Working" },
  { value: "oxidation", label: "Redox" },
  { value: "ionic", label: "Ionic" },
];

export interface Props {
  reaction: Reaction;
  species: Species[];
}

/** The ways to go on from a balanced equation. */
export function Views({ reaction, species }: Props) {
  const view = VIEWS.find(({ value }) => value === param("view"))?.value ?? "";
  return (
    <section class="card" aria-label="More about this reaction">
      <Segmented
        label="Show"
        hideLabel
        options={VIEWS}
        value={view}
        onChange={(view) => setParams({ view })}
      />
      {view === "" && <AmountsTable reaction={reaction} species={species} />}
      {view === "working" && <Working reaction={reaction} species={species} />}
      {(view === "oxidation" || view === "ionic") && (
        <Report key={view} name={view} reaction={reaction} />
      )}
    </section>
  );
}

function Working({ reaction, species }: Props) {
  const exercise = exerciseOf(species);
  const work = useAnswer(
    (options) => chemistry.call("working", [reaction, exercise], options),
    [reaction, JSON.stringify(exercise)],
  );
  const shown = work.value;
  return (
    <>
      {shown?.error && <Result shown={shown} />}
      {shown && !shown.error && (
        <>
          <Steps steps={shown.steps} />
          <Copy shown={shown} />
        </>
      )}
      <WorkStatus work={work} label="Writing the working" />
    </>
  );
}

function Report({ name, reaction }: { name: "oxidation" | "ionic"; reaction: Reaction }) {
  const work = useAnswer((options) => chemistry.call(name, [reaction], options), [reaction]);
  return (
    <>
      {work.value && <Result shown={work.value} />}
      <WorkStatus work={work} label="Working it out" />
    </>
  );
}
