import { useEffect, useRef } from "preact/hooks";
import type { StepView } from "#wasm/sudoku";
import { href } from "../../shell/address";
import { Icon } from "../../ui/Icon";
import { StepText } from "../board/StepText";

const STAGES = 3;

interface Props {
  hint: StepView;
  onMore: () => void;
  onClose: () => void;
}

export function HintCard({ hint, onMore, onClose }: Props) {
  const card = useRef<HTMLElement>(null);
  useEffect(() => {
    card.current?.querySelector(".cluster")?.scrollIntoView({ block: "nearest" });
  }, [hint.stage]);
  const last = hint.onlyRulesOut ? "Next hint" : "Do it";
  return (
    <section ref={card} class="card hint" aria-label={`Hint, stage ${hint.stage} of ${STAGES}`}>
      <div class="cluster">
        <strong>
          Hint {hint.stage} of {STAGES}
        </strong>
        <button type="button" class="primary" onClick={onMore}>
          {hint.stage < STAGES ? "Tell me more" : last}
        </button>
        <button type="button" class="quiet" aria-label="Close the hint" onClick={onClose}>
          <Icon name="close" />
        </button>
      </div>
      <StepText step={hint} />
      {hint.lesson && (
        <a href={href("sudoku/lesson", { technique: hint.lesson })}>Learn this technique</a>
      )}
    </section>
  );
}
