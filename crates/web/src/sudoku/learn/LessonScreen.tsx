import type { LessonView } from "#wasm/sudoku";
import { go, href, param } from "../../shell/address";
import { useAnswer } from "../../shell/work";
import { Prose } from "../../ui/Prose";
import { WorkStatus } from "../../ui/WorkStatus";
import { Board } from "../board/Board";
import { StepText } from "../board/StepText";
import { solver } from "../engines";
import { freshSeed } from "../seed";
import { Practice } from "./Practice";
import "./learn.css";

/** Without a `seed`, the technique's worked example; with one, an exercise. */
export default function LessonScreen() {
  const [technique, seed] = [param("technique"), param("seed")];
  const work = useAnswer(
    (options) => solver.call("lesson", [technique, seed || "0"], options),
    [technique, seed],
  );
  const lesson = work.value;
  if (work.status !== "done" || !lesson) {
    return (
      <div class="page narrow">
        <h1 class="visually-hidden">Lesson</h1>
        <WorkStatus work={work} label="Looking for a puzzle that needs it" />
      </div>
    );
  }
  const practise = () => go("sudoku/lesson", { technique, seed: String(freshSeed()) });
  return (
    <div class="desk lesson">
      <div class="top words">
        <h1>{seed ? `Practise: ${lesson.topic.name}` : lesson.topic.name}</h1>
        <Prose text={seed ? lesson.task : `${lesson.topic.idea}.`} />
      </div>
      {seed ? (
        <Practice lesson={lesson} seed={seed} onAnother={practise} />
      ) : (
        <Example lesson={lesson} onPractise={practise} />
      )}
    </div>
  );
}

function Example({ lesson, onPractise }: { lesson: LessonView; onPractise: () => void }) {
  const { shape, cells, step, next } = lesson;
  return (
    <>
      <Board shape={shape} cells={cells} drawing={step.drawing} />
      <div class="panel words">
        <StepText step={step} />
        <div class="cluster">
          <button type="button" class="primary" onClick={onPractise}>
            Practise it
          </button>
          {next && (
            <a class="button quiet" href={href("sudoku/lesson", { technique: next.id })}>
              Next: {next.name}
            </a>
          )}
        </div>
      </div>
    </>
  );
}
