import { param, setParams } from "../../shell/address";
import { useAnswer } from "../../shell/work";
import { Notice } from "../../ui/Notice";
import { WorkStatus } from "../../ui/WorkStatus";
import { chemistry } from "../engine";
import { Lines } from "../parts/Blocks";
import { AS_TYPED, Field } from "../parts/fields";
import { Notes } from "../parts/Result";
import { Typeset } from "../parts/Typeset";
import { entryName, exerciseOf } from "./exercise";
import type { Props } from "./Views";

/** A row for each species, in which an amount is given or asked for. */
export function AmountsTable({ reaction, species }: Props) {
  const exercise = exerciseOf(species);
  const work = useAnswer(
    exercise.entries.length > 0
      ? (options) => chemistry.call("amounts", [reaction, exercise], options)
      : undefined,
    [reaction, JSON.stringify(exercise)],
  );
  const amounts = work.value;
  return (
    <>
      <p class="muted">
        Give what you know, such as <kbd>8.0 g</kbd> or <kbd>25 mL, 0.10 M</kbd>. Ask with a
        question mark: <kbd>? L, STP</kbd>.
      </p>
      <table class="amounts">
        <thead>
          <tr>
            <th>Species</th>
            <th>Given or asked</th>
            <th>Used or made</th>
          </tr>
        </thead>
        <tbody>
          {species.map((each, at) => (
            <tr key={at}>
              <th scope="row">
                <Typeset text={each.name} />
                <small>{each.isReactant ? "reactant" : "product"}</small>
              </th>
              <td>
                <input
                  {...AS_TYPED}
                  type="text"
                  aria-label={`Amount of ${each.key}`}
                  value={param(entryName(each))}
                  onInput={(event) => setParams({ [entryName(each)]: event.currentTarget.value })}
                />
              </td>
              <td>
                {amounts?.cells[at]?.map((cell) => (
                  <div key={cell}>{cell}</div>
                ))}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <div role="status">
        {amounts && amounts.lines.length > 0 && (
          <Notice tone="good">
            <Lines lines={amounts.lines} />
          </Notice>
        )}
      </div>
      <Notes notes={amounts?.notes ?? []} />
      <WorkStatus work={work} label="Working out the amounts" />
      <Field name="yield" label="Yield, if it is not 100%" placeholder="85%" />
    </>
  );
}
