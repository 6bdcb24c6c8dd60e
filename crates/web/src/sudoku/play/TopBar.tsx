import { useEffect, useState } from "preact/hooks";
import { href } from "../../shell/address";
import { Icon } from "../../ui/Icon";
import { clockFace } from "./clock";
import { Menu } from "./Menu";
import type { Session } from "./session";

const TICK_MS = 500;

interface Props {
  session: Session;
  isPaused: boolean;
  onPause: () => void;
}

export function TopBar({ session, isPaused, onPause }: Props) {
  const { title, victory, played } = session.view.value;
  const isWon = victory !== null;
  const [hasMenu, setMenu] = useState(false);
  const time = useClock(session, !isPaused && !isWon);
  return (
    <div class="top">
      <div class="game-bar">
        <h1 class="words">{title}</h1>
        <button type="button" class="quiet clock" disabled={isWon} onClick={onPause}>
          <Icon name={isPaused ? "play" : "pause"} />
          <span class="visually-hidden">{isPaused ? "Go on from" : "Pause at"}</span>
          {clockFace(isWon ? played : time)}
        </button>
        <a class="button quiet" href={href("sudoku/games")}>
          New
        </a>
        <button type="button" class="quiet" aria-label="More" onClick={() => setMenu(true)}>
          <Icon name="more" />
        </button>
      </div>
      {hasMenu && <Menu session={session} onClose={() => setMenu(false)} />}
    </div>
  );
}

/** Runs the clock while the game is in view, and returns the time played. */
function useClock(session: Session, isPlaying: boolean): number {
  const [time, setTime] = useState(session.clock.played);
  useEffect(() => {
    const tick = () => {
      session.clock.run(isPlaying && !document.hidden);
      setTime(session.clock.played);
      if (isPlaying && !document.hidden) session.keepTime();
    };
    tick();
    const timer = setInterval(tick, TICK_MS);
    document.addEventListener("visibilitychange", tick);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", tick);
      session.clock.run(false);
    };
  }, [session, isPlaying]);
  return time;
}
