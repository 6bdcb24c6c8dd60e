import type { Shown } from "#wasm/chemistry";
import type { Work } from "../../shell/work";
import { WorkStatus } from "../../ui/WorkStatus";
import { Result } from "./Result";
import { type Example, Examples } from "./Screen";

interface Props {
  work: Work<Shown>;
  examples: Example[];
  onMend?: (line: string) => void;
}

/** The answer, or the examples until something is typed. */
export function AnswerCard({ work, examples, onMend }: Props) {
  if (work.status === "idle") return <Examples examples={examples} />;
  return (
    <section class="card main-answer" aria-label="Answer">
      {work.value && <Result shown={work.value} onMend={onMend} />}
      <WorkStatus work={work} label="Working it out" />
    </section>
  );
}
