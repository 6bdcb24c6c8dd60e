import { href, param, setParams } from "../../shell/address";
import { useAnswer } from "../../shell/work";
import { Icon } from "../../ui/Icon";
import { WorkStatus } from "../../ui/WorkStatus";
import { Board } from "../board/Board";
import { useKeys } from "../board/keys";
import { StepText } from "../board/StepText";
import { solver } from "../engines";
import "./solve.css";

export default function StepsScreen() {
  const puzzle = param("puzzle");
  const work = useAnswer((options) => solver.call("walkThrough", [puzzle], options), [puzzle]);
  const frames = work.status === "done" ? (work.value?.frames ?? []) : [];
  const last = frames.length - 1;
  const within = (index: number) => Math.max(0, Math.min(index, last));
  const index = within((Number.parseInt(param("step"), 10) || 1) - 1);
  const show = (index: number) => setParams({ step: String(within(index) + 1) });
  useKeys(({ key }) => {
    const move = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (move) show(index + move);
    return move !== undefined;
  });

  const frame = frames[index];
  if (!work.value || !frame) {
    return (
      <div class="page narrow">
        <h1>Step by step</h1>
        <WorkStatus work={work} label="Finding the steps" />
      </div>
    );
  }
  const { step } = frame;
  const nextHard = frames.findIndex((other, at) => at > index && other.step?.onlyRulesOut);
  return (
    <div class="desk steps">
      <div class="top words">
        <h1>{step ? `Step ${index + 1} of ${last}` : "The solution"}</h1>
      </div>
      <Board shape={work.value.shape} cells={frame.cells} drawing={step?.drawing} />
      <div class="panel words">
        <div class="stepper">
          <button
            type="button"
            aria-label="Previous step"
            aria-disabled={index === 0}
            onClick={() => show(index - 1)}
          >
            <Icon name="back" />
          </button>
          <input
            type="range"
            aria-label="Step"
            min={1}
            max={frames.length}
            value={index + 1}
            onInput={(event) => show(event.currentTarget.valueAsNumber - 1)}
          />
          <button
            type="button"
            class="primary"
            aria-label="Next step"
            aria-disabled={index === last}
            onClick={() => show(index + 1)}
          >
            <Icon name="next" />
          </button>
        </div>
        <div class="step" role="status">
          {step?.technique && <h2>{step.technique}</h2>}
          {step && <StepText step={step} />}
        </div>
        <div class="cluster">
          {nextHard >= 0 && (
            <button type="button" onClick={() => show(nextHard)}>
              Skip the singles
            </button>
          )}
          {step?.lesson && (
            <a class="button quiet" href={href("sudoku/lesson", { technique: step.lesson })}>
              Learn this technique
            </a>
          )}
        </div>
      </div>
    </div>
  );
}
