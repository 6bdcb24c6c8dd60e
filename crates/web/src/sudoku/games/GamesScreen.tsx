import { href, param, setParams } from "../../shell/address";
import { useAnswer } from "../../shell/work";
import { Segmented } from "../../ui/Segmented";
import { WorkStatus } from "../../ui/WorkStatus";
import { sudoku } from "../engines";
import { BestTimes } from "./BestTimes";
import { KindPicker } from "./KindPicker";
import { SavedGames } from "./SavedGames";
import { loadChoice, storeChoice } from "./store";
import "./games.css";

export default function GamesScreen() {
  const asked = param("kind") || loadChoice("kind") || "9x9";
  const work = useAnswer((options) => sudoku.call("choices", [asked], options), [asked]);
  const choices = work.value;
  const wanted = param("level") || loadChoice("level");
  const open = choices?.levels.filter(({ isOffered }) => isOffered).map(({ name }) => name) ?? [];
  const level = wanted ? (open.find((name) => name === wanted) ?? open.at(-1)) : open[0];

  return (
    <div class="page games">
      <div class="columns">
        <section class="stack">
          <h1>New game</h1>
          <WorkStatus work={work} label="Loading" />
          {choices && level && (
            <>
              <KindPicker choices={choices} onChange={(kind) => setParams({ kind })} />
              <Segmented
                label="Level"
                options={choices.levels.map(({ name, isOffered }) => ({
                  value: name,
                  label: name,
                  disabled: !isOffered,
                }))}
                value={level}
                onChange={(level) => setParams({ level })}
              />
              <a
                class="button primary"
                href={href("sudoku/play", { kind: choices.kind, level })}
                onClick={() => {
                  storeChoice("kind", choices.kind);
                  storeChoice("level", level);
                }}
              >
                Start
              </a>
              <small>{choices.rules}</small>
            </>
          )}
        </section>
        <div class="stack">
          <SavedGames />
          {choices && level && (
            <section class="card">
              <h2>Best times</h2>
              <BestTimes kind={choices.kind} level={level} />
            </section>
          )}
        </div>
      </div>
    </div>
  );
}
