import { useState } from "preact/hooks";
import type { Judgement, LessonView, StepView } from "#wasm/sudoku";
import { useWork } from "../../shell/work";
import { Notice } from "../../ui/Notice";
import { WorkStatus } from "../../ui/WorkStatus";
import { Board } from "../board/Board";
import { Keypad } from "../board/Keypad";
import { digitOf, useKeys } from "../board/keys";
import { StepText } from "../board/StepText";
import { useSelection } from "../board/selection";
import { solver } from "../engines";

interface Props {
  lesson: LessonView;
  seed: string;
  onAnother: () => void;
}

export function Practice({ lesson, seed, onAnother }: Props) {
  const { shape, cells, topic } = lesson;
  const selection = useSelection();
  const judging = useWork<Judgement>();
  const [help, setHelp] = useState<StepView>();
  const judgement = judging.value;
  const shown = judgement?.step ?? help;
  const isOver = Boolean(judgement?.step) || help === lesson.step;

  function answer(digit: number) {
    const [cell] = selection.cells;
    if (cell === undefined || isOver) return;
    judging.start((options) => solver.call("judge", [topic.id, seed, cell, digit], options));
  }
  useKeys((event) => {
    const digit = digitOf(event);
    if (digit) answer(digit);
    return Boolean(digit);
  });

  function giveHelp() {
    judging.start();
    setHelp(help ? lesson.step : lesson.clue);
  }

  return (
    <>
      <Board shape={shape} cells={cells} drawing={shown?.drawing} selection={selection} />
      <div class="panel">
        {!isOver && <Keypad size={shape.size} onDigit={answer} />}
        <WorkStatus work={judging} label="Checking" />
        <div class="stack words" role="status">
          {judgement && <Notice tone={judgement.step ? "good" : "warn"}>{judgement.text}</Notice>}
          {shown && <StepText step={shown} />}
        </div>
        <div class="cluster words">
          {!isOver && (
            <button type="button" onClick={giveHelp}>
              {help ? "Show the answer" : "Give me a clue"}
            </button>
          )}
          <button type="button" class={isOver ? "primary" : "quiet"} onClick={onAnother}>
            Another puzzle
          </button>
        </div>
      </div>
    </>
  );
}
