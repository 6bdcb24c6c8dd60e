import type { GameView } from "#wasm/sudoku";
import { href } from "../../shell/address";
import { BestTimes } from "../games/BestTimes";

export function Won({ view }: { view: GameView }) {
  const { kind, level, victory, win } = view;
  return (
    <section class="card won">
      <div role="alert">
        <h2>{victory}</h2>
      </div>
      {level && <BestTimes kind={kind} level={level} latest={win} />}
      <a
        class="button primary"
        href={level ? href("sudoku/play", { kind, level }) : href("sudoku/games")}
      >
        Play another
      </a>
    </section>
  );
}
