import { useEffect, useState } from "preact/hooks";
import { useWork } from "../../shell/work";
import { Icon } from "../../ui/Icon";
import { Notice } from "../../ui/Notice";
import { WorkStatus } from "../../ui/WorkStatus";
import { Board } from "../board/Board";
import { useSelection } from "../board/selection";
import { Controls, type Mode } from "./Controls";
import { HintCard } from "./HintCard";
import type { Session } from "./session";
import { useShortcuts } from "./shortcuts";
import { TopBar } from "./TopBar";
import { Won } from "./Won";

/** What the buttons and the keys both do. */
export interface Player {
  mode: Mode;
  toggleMode: (mode: Mode) => void;
  /** Writes a digit, a note or a colour in the selected cells, or with 0 erases. */
  write: (digit: number, mode?: Mode) => void;
  hint: () => void;
  togglePause: () => void;
}

export function Game({ session }: { session: Session }) {
  const view = session.view.value;
  const [mode, setMode] = useState<Mode>("digits");
  const [isAdding, setAdding] = useState(false);
  const [isPaused, setPaused] = useState(false);
  const [needsCell, setNeedsCell] = useState(false);
  const selection = useSelection(isAdding ? "adding" : "several");
  const hinting = useWork<void>();
  useEffect(() => session.attach(), [session]);

  const player: Player = {
    mode,
    toggleMode: (other) => setMode(other === mode ? "digits" : other),
    write(digit, as = mode) {
      const { cells } = selection;
      setNeedsCell(cells.length === 0);
      if (cells.length === 0 || digit > (as === "colours" ? view.colours.length : view.shape.size))
        return;
      if (as === "colours")
        session.send({ type: "colour", cells, colour: view.colours[digit - 1] ?? null });
      else if (digit === 0) session.send({ type: "erase", cells });
      else session.send({ type: as === "notes" ? "note" : "enter", cells, digit });
    },
    hint() {
      if (hinting.status !== "running") hinting.start((options) => session.hint(options));
    },
    togglePause: () => setPaused(!isPaused),
  };
  useShortcuts(session, player, selection, isPaused);

  return (
    <div class="desk play">
      <TopBar session={session} isPaused={isPaused} onPause={player.togglePause} />
      {isPaused ? (
        <div class="board paused">
          <button type="button" class="primary" onClick={player.togglePause}>
            <Icon name="play" />
            Go on
          </button>
        </div>
      ) : (
        <Board
          shape={view.shape}
          cells={view.cells}
          drawing={view.hint?.drawing}
          selection={selection}
        />
      )}
      <div class="panel" inert={isPaused}>
        {view.victory ? (
          <Won view={view} />
        ) : (
          <Controls session={session} player={player} isAdding={isAdding} onAdding={setAdding} />
        )}
        <WorkStatus work={hinting} label="Looking for a step" />
        <div role="status" class="messages">
          {view.hint && (
            <HintCard
              hint={view.hint}
              onMore={player.hint}
              onClose={() => session.send({ type: "closeHint" })}
            />
          )}
          {needsCell && selection.cells.length === 0 && (
            <Notice>Choose a cell first, then a digit.</Notice>
          )}
          {view.message && <Notice>{view.message}</Notice>}
          {session.warning.value && (
            <Notice tone="warn">
              <p>{session.warning.value}</p>
              <button type="button" onClick={() => session.download()}>
                Download the save
              </button>
            </Notice>
          )}
          <span class="visually-hidden">{view.announcement}</span>
        </div>
        {!view.victory && (
          <>
            <div class="helpers">
              <button type="button" onClick={() => session.send({ type: "fillNotes" })}>
                Fill in notes
              </button>
              <button type="button" onClick={() => session.send({ type: "check" })}>
                Check my work
              </button>
            </div>
            <p class="words rules-text">{view.rules}</p>
          </>
        )}
      </div>
    </div>
  );
}
