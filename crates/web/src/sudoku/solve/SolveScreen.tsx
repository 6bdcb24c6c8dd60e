import { useRef, useState } from "preact/hooks";
import { address, param, setParams } from "../../shell/address";
import { useAnswer } from "../../shell/work";
import { Segmented } from "../../ui/Segmented";
import { WorkStatus } from "../../ui/WorkStatus";
import { Board } from "../board/Board";
import { Keypad } from "../board/Keypad";
import { digitOf, useKeys } from "../board/keys";
import { useSelection } from "../board/selection";
import { solver, sudoku } from "../engines";
import { PuzzleSource } from "./PuzzleSource";
import { Headline, Verdict } from "./Verdict";
import "./solve.css";

const EMPTY_GRIDS = [
  { value: "4x4", label: "4 × 4" },
  { value: "6x6", label: "6 × 6" },
  { value: "9x9", label: "9 × 9" },
  { value: "x", label: "Diagonal" },
];

export default function SolveScreen() {
  const puzzle = param("puzzle");
  const board = useAnswer((options) => sudoku.call("view", [puzzle], options), [puzzle]);
  const inspection = useAnswer(
    puzzle ? (options) => solver.call("inspect", [puzzle], options) : undefined,
    [puzzle],
  );
  const selection = useSelection();
  const cursor = selection.cells[0] ?? 0;
  const edits = useRef(Promise.resolve());
  const [edited, setEdited] = useState(0);
  const verdict = board.value?.isEmpty ? undefined : inspection.value;

  /** Sets a given and moves on, so that a puzzle can be typed straight through. */
  function write(digit: number, step = 1, cell = cursor) {
    const cells = board.value?.cells.length ?? 0;
    if (!board.value || digit > board.value.shape.size) return;
    selection.set([Math.min(cell + step, cells - 1)]);
    setParams({ text: "" });
    setEdited(edited + 1);
    edits.current = edits.current.then(async () => {
      const before = address.peek().params.puzzle ?? "";
      setParams({
        puzzle: await sudoku.call("withGiven", [before, cell, digit]),
        solution: "",
      });
    });
  }

  useKeys((event) => {
    const isOnBoard = event.target instanceof Element && event.target.closest(".board");
    const digit = event.key === " " && isOnBoard ? 0 : digitOf(event);
    const goesBack = event.key === "Backspace" && !board.value?.cells[cursor]?.digit;
    if (goesBack) write(0, 0, Math.max(cursor - 1, 0));
    else if (digit !== undefined) write(digit, ["Backspace", "Delete"].includes(event.key) ? 0 : 1);
    return digit !== undefined;
  });

  const solution = param("solution") && inspection.status === "done" && verdict?.solution;
  return (
    <div class="desk solve">
      <div class="top words">
        <h1>Solve your own puzzle</h1>
        <PuzzleSource edited={edited} />
        <WorkStatus work={board} label="Loading" />
        <Headline verdict={verdict} />
      </div>
      {board.value && (
        <Board
          shape={board.value.shape}
          cells={solution || board.value.cells}
          drawing={inspection.status === "done" ? verdict?.drawing : undefined}
          selection={selection}
        />
      )}
      <div class="panel">
        {board.value && (
          <Keypad size={board.value.shape.size} onDigit={write} onErase={() => write(0, 0)} />
        )}
        <div class="stack words">
          {board.status !== "failed" && <WorkStatus work={inspection} label="Solving" />}
          {board.value?.isEmpty && (
            <Segmented
              label="Grid"
              options={EMPTY_GRIDS}
              value={board.value.kind}
              onChange={async (kind) =>
                setParams({ puzzle: await sudoku.call("emptyPuzzle", [kind]) })
              }
            />
          )}
          <Verdict puzzle={puzzle} verdict={verdict} />
        </div>
      </div>
    </div>
  );
}
