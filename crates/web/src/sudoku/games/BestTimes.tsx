import { useAnswer } from "../../shell/work";
import { sudoku } from "../engines";
import { loadWins } from "./store";

const SHOWN = 5;

/** The best wins of a kind and level, and the `latest` wherever it ranks. */
export function BestTimes({
  kind,
  level,
  latest,
}: {
  kind: string;
  level: string;
  latest?: string | null;
}) {
  const { value: wins } = useAnswer(
    (options) => sudoku.call("bestTimes", [loadWins(), kind, level], options),
    [kind, level],
  );
  if (!wins) return null;
  if (wins.length === 0) return <p class="muted">No wins yet at this kind and level.</p>;
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">Rank</th>
          <th scope="col">Time</th>
          <th scope="col">Hints</th>
        </tr>
      </thead>
      <tbody>
        {wins.map(
          ({ line, time, hints }, at) =>
            (at < SHOWN || line === latest) && (
              <tr key={line}>
                <td>
                  {at + 1} {line === latest && <strong>· this game</strong>}
                </td>
                <td>{time}</td>
                <td>{hints}</td>
              </tr>
            ),
        )}
      </tbody>
    </table>
  );
}
