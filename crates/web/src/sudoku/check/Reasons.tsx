import type { CheckedCell, CheckedGrid } from "#wasm/files";
import { Prose } from "../../ui/Prose";

/** Why a grid got its answer, and the grid as it was read, with its faults marked. */
export function Reasons({ grid: { faults, notes, rows } }: { grid: CheckedGrid }) {
  const cells = rows.flat();
  return (
    <div class="stack">
      {faults.length > 0 && (
        <ul class="check-faults">
          {faults.map((fault) => (
            <li key={fault}>
              <Prose text={fault} />
            </li>
          ))}
        </ul>
      )}
      {cells.length > 0 && <Table rows={rows} />}
      {cells.some((cell) => cell.breaksRule) && (
        <p class="check-legend">
          <span class="check-cell broken">breaks a rule</span>
          {cells.some((cell) => cell.isToMend) && <span class="check-cell mend">change this</span>}
        </p>
      )}
      {notes.map((note) => (
        <Prose key={note} text={`Note: ${note}`} />
      ))}
    </div>
  );
}

/** A table of any shape, which a board cannot show. Its headings are those that the faults use. */
function Table({ rows }: { rows: CheckedCell[][] }) {
  const width = Math.max(...rows.map((row) => row.length));
  const columns = Array.from({ length: width }, (_, at) => at);
  const isBoard = rows.length === 9 && width === 9;
  return (
    <table
      class={isBoard ? "check-grid boxed" : "check-grid"}
      style={{ "--columns": width }}
      aria-label="The grid as it was read"
    >
      <thead>
        <tr>
          <td />
          {columns.map((column) => (
            <th key={column} scope="col">
              c{column + 1}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((cells, row) => (
          <tr key={row}>
            <th scope="row">r{row + 1}</th>
            {columns.map((column) => (
              <Cell key={column} cell={cells[column]} />
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Cell({ cell }: { cell: CheckedCell | undefined }) {
  if (!cell) {
    return (
      <td class="missing">
        <span class="visually-hidden">missing</span>
      </td>
    );
  }
  const { text, breaksRule, isToMend } = cell;
  return (
    <td
      class={["check-cell", breaksRule && "broken", isToMend && "mend"].filter(Boolean).join(" ")}
    >
      {text}
      {breaksRule && <span class="visually-hidden">, breaks a rule</span>}
    </td>
  );
}
