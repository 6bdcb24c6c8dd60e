import { digitOf, useKeys } from "../board/keys";
import type { Selection } from "../board/selection";
import type { Player } from "./Game";
import type { Session } from "./session";

export const SHORTCUTS = {
  Arrows: "Move; with Shift, select more",
  "1 to 9": "Write; with Shift, a note",
  Delete: "Erase",
  N: "Notes on or off",
  C: "Colours on or off",
  F: "Fill in all notes",
  H: "Hint, then more of it",
  "U, R": "Undo, redo",
  P: "Pause",
  Esc: "Close the hint, or select nothing",
};

export function useShortcuts(
  session: Session,
  player: Player,
  selection: Selection,
  isPaused: boolean,
) {
  useKeys((event) => {
    const view = session.view.value;
    if (view.victory || (isPaused && event.key !== "p")) return false;

    const digit = digitOf(event);
    // With Shift, most keyboards type a symbol. On those that need it for digits, it is no note.
    const note = event.shiftKey && /^Digit([1-9])$/.exec(event.code)?.[1];
    if (digit !== undefined) player.write(digit);
    else if (note) player.write(Number(note), "notes");
    if (digit !== undefined || note) return true;

    const undo = () => session.send({ type: "undo" });
    const redo = () => session.send({ type: "redo" });
    const withControl = { z: event.shiftKey ? redo : undo, y: redo };
    const enterBoard = () => document.querySelector<HTMLElement>(".board [tabindex='0']")?.focus();
    const plain = {
      n: () => player.toggleMode("notes"),
      c: () => player.toggleMode("colours"),
      f: () => session.send({ type: "fillNotes" }),
      h: player.hint,
      u: undo,
      r: redo,
      p: player.togglePause,
      escape: () => (view.hint ? session.send({ type: "closeHint" }) : selection.set([])),
      arrowup: enterBoard,
      arrowdown: enterBoard,
      arrowleft: enterBoard,
      arrowright: enterBoard,
    };
    const actions: Record<string, () => void> =
      event.ctrlKey || event.metaKey ? withControl : plain;
    const action = actions[event.key.toLowerCase()];
    action?.();
    return action !== undefined;
  });
}
