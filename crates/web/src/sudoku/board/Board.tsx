// biome-ignore-all lint/a11y: this is ARIA's grid, a table whose cells take the focus in turn. axe checks it.

import { useLayoutEffect, useRef } from "preact/hooks";
import type { CellView, Shape } from "#wasm/sudoku";
import { Picture, type PictureProps } from "./Picture";
import { moved, type Selection, useSelection, withCursor } from "./selection";
import "./board.css";
import "./picture.css";

interface Props extends Omit<PictureProps, "selected"> {
  /** Without one, the cells can still be visited and read out. */
  selection?: Selection;
}

export function Board({ shape, cells, drawing, selection }: Props) {
  const own = useSelection();
  const { cells: chosen, set, reach } = selection ?? own;
  const { size } = shape;
  const selected = chosen.filter((cell) => cell < cells.length);
  const cursor = selected.at(-1) ?? 0;
  const grid = useRef<HTMLTableElement>(null);
  const isDragging = useRef(false);

  const focus = (cell: number) =>
    grid.current?.querySelectorAll("td")[cell]?.focus({ preventScroll: true });
  useLayoutEffect(() => {
    if (grid.current?.contains(document.activeElement)) focus(cursor);
  }, [cursor]);

  function onPointerDown(event: PointerEvent, cell: number) {
    if (event.button !== 0) return;
    // Otherwise a finger's moves would all go to the cell that it first touched.
    (event.target as Element).releasePointerCapture(event.pointerId);
    const hasModifier = event.shiftKey || event.ctrlKey || event.metaKey;
    const adds = reach === "adding" || (reach === "several" && hasModifier);
    const removes = adds && selected.includes(cell);
    isDragging.current = reach !== "one" && !removes;
    set(
      removes ? selected.filter((other) => other !== cell) : withCursor(adds ? selected : [], cell),
    );
  }

  function stopDragging() {
    isDragging.current = false;
  }

  function onPointerEnter(cell: number) {
    if (isDragging.current) set(withCursor(selected, cell));
  }

  function onKeyDown(event: KeyboardEvent) {
    const next = moved(cursor, event.key, size);
    if (next === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    set(withCursor(event.shiftKey && reach !== "one" ? selected : [], next));
  }

  return (
    <div class="board" data-reach={reach} style={{ "--size": size }}>
      <div>
        <Picture shape={shape} cells={cells} drawing={drawing} selected={selected} />
        <table
          ref={grid}
          role="grid"
          aria-label="Board"
          aria-multiselectable={reach !== "one"}
          onKeyDown={onKeyDown}
          onPointerUp={stopDragging}
          onPointerLeave={stopDragging}
        >
          <tbody>
            {shape.rows.map((name, row) => (
              <tr key={name}>
                {cells.slice(row * size, (row + 1) * size).map((view, column) => {
                  const cell = row * size + column;
                  return (
                    <td
                      key={cell}
                      role="gridcell"
                      tabIndex={cell === cursor ? 0 : -1}
                      aria-selected={selected.includes(cell)}
                      onPointerDown={(event) => onPointerDown(event, cell)}
                      onPointerEnter={() => onPointerEnter(cell)}
                      onFocus={(event) =>
                        event.currentTarget.matches(":focus-visible") &&
                        selected.length === 0 &&
                        set([cell])
                      }
                      onClick={(event) => event.detail === 0 && set([cell])}
                    >
                      <span class="visually-hidden">
                        {spoken(`${name}${column + 1}`, view, cell, shape)}
                      </span>
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </div>
  );
}

/** All that the picture shows of a cell, for a screen reader. */
function spoken(name: string, view: CellView, cell: number, shape: Shape): string {
  const { digit, notes, isGiven, isWrong, colour } = view;
  const parts = [
    name,
    digit === null ? "empty" : isGiven ? `given ${digit}` : digit,
    notes.length > 0 && `notes ${notes.join(" ")}`,
    isWrong && "clashes",
    colour,
    shape.places[cell],
  ];
  return parts.filter(Boolean).join(", ");
}
