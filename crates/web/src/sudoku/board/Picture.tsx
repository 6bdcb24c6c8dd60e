import { useMemo } from "preact/hooks";
import type { CellView, Drawing, Shape } from "#wasm/sudoku";
import { area, CELL, notePoint, outline, translation } from "./geometry";
import { HintMarks, HintShading } from "./HintDrawing";
import { Headings, Lines, Sums } from "./Lines";
import { Swatch } from "./Swatch";

export interface PictureProps {
  shape: Shape;
  cells: CellView[];
  selected: number[];
  drawing?: Drawing | null;
}

/** The board as it is seen. `Board` lays the cells over it that take the input and are read out. */
export function Picture({ shape, cells, selected, drawing }: PictureProps) {
  const { size } = shape;
  const side = size * CELL;
  // A hint's marks should be all that stands out.
  const only = selected.length === 1 && !drawing ? selected[0] : undefined;
  const chosenDigit = only === undefined ? null : (cells[only]?.digit ?? null);
  const where = (test: (view: CellView) => boolean) =>
    area(
      cells.flatMap((view, cell) => (test(view) ? [cell] : [])),
      size,
    );
  const lines = useMemo(() => <Lines shape={shape} />, [shape]);

  const notes = (view: CellView, cell: number) =>
    view.notes
      .filter(
        (note) => !drawing?.candidates.some((drawn) => drawn.cell === cell && drawn.digit === note),
      )
      .map((note) => (
        <text
          key={`${cell} ${note}`}
          class={note === chosenDigit ? "note matching" : "note"}
          {...notePoint(cell, note, shape)}
        >
          {note}
        </text>
      ));

  return (
    <svg
      class={shape.cages.length > 0 ? "picture killer" : "picture"}
      viewBox={`0 0 ${side} ${side}`}
      aria-hidden="true"
    >
      <rect class="paper" width={side} height={side} />
      {only !== undefined && <path class="peers" d={area(shape.peers[only] ?? [], size)} />}
      {chosenDigit !== null && (
        <path class="same" d={where((view) => view.digit === chosenDigit)} />
      )}
      {!drawing && <path class="same" d={area(selected, size)} />}
      <path class="clashing" d={where((view) => view.isWrong)} />
      {cells.map(
        ({ colour }, cell) =>
          colour && <Swatch key={cell} colour={colour} transform={translation(cell, size)} />,
      )}
      {drawing && <HintShading drawing={drawing} size={size} />}
      {lines}
      <path class="selection" d={outline(selected, size, 3)} />
      <Sums shape={shape} />
      <Headings shape={shape} />
      {cells.flatMap(notes)}
      {cells.map(
        (view, cell) =>
          view.digit !== null && (
            <Digit key={cell} view={view} transform={translation(cell, size)} />
          ),
      )}
      {drawing && <HintMarks drawing={drawing} shape={shape} />}
    </svg>
  );
}

function Digit({ view, transform }: { view: CellView; transform: string }) {
  return (
    <g class={view.isWrong ? "wrong" : undefined} transform={transform}>
      <text class={view.isGiven ? "digit given" : "digit"} x={CELL / 2} y={CELL / 2}>
        {view.digit}
      </text>
      {view.isWrong && <path d="M29 86q3.5-6 7 0t7 0t7 0t7 0t7 0t7 0" />}
    </g>
  );
}
