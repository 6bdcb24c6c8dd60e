import type { StepView } from "#wasm/sudoku";
import { Prose } from "../../ui/Prose";
import { ChainKey } from "./HintDrawing";

/** The words of a hint or a step, with a chain's key and its notation. */
export function StepText({ step }: { step: StepView }) {
  return (
    <>
      <Prose text={step.text} />
      {step.eureka && (
        <>
          <ChainKey />
          <p class="muted">
            <code>{step.eureka}</code>
          </p>
        </>
      )}
    </>
  );
}
