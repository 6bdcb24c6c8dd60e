/** Saved games and best times. What storage refuses is kept in memory until the tab closes. */

import { keysIn, load, store } from "../../shell/storage";

const GAMES = "games/";
const refused = new Map<string, string>();

function read(key: string): string | undefined {
  return refused.get(key) ?? load(key);
}

function write(key: string, value: string | undefined): boolean {
  const isKept = store(key, value);
  if (isKept || value === undefined) refused.delete(key);
  else refused.set(key, value);
  return isKept;
}

/** Ids sort by age. */
export function newId(): string {
  return Date.now().toString(36) + Math.random().toString(36).slice(2, 5);
}

export const keyOf = (id: string) => GAMES + id;

/** A game's save, exactly as the terminal game would write it. */
export const loadSave = (id: string) => read(keyOf(id));
export const storeSave = (id: string, save: string) => write(keyOf(id), save);

/** The time played, which runs on after the last move that the save holds. */
export const loadClock = (id: string) => Number(read(`clocks/${id}`)) || 0;
export const storeClock = (id: string, ms: number) => write(`clocks/${id}`, String(ms));

/** The game last on screen. Until its first move it is kept here alone, and not listed. */
export function loadCurrent(): { id: string; save: string } | undefined {
  const id = read("current-game");
  const save = id && (loadSave(id) ?? read("unplayed-game"));
  return id && save ? { id, save } : undefined;
}

export function storeCurrent(id: string, unplayed: string | undefined) {
  write("current-game", id);
  write("unplayed-game", unplayed);
}

/** The kind and level last chosen. */
export const loadChoice = (name: "kind" | "level") => read(name);
export const storeChoice = (name: "kind" | "level", value: string) => write(name, value);

/** The lines of the terminal game's `wins.tsv`. */
export const loadWins = () => read("wins") ?? "";

export function addWin(line: string): boolean {
  return loadWins().includes(`${line}\n`) || write("wins", `${loadWins()}${line}\n`);
}

export function removeGame(id: string) {
  write(keyOf(id), undefined);
  write(`clocks/${id}`, undefined);
}

/** Newest first. */
export function savedIds(): string[] {
  const inMemory = [...refused.keys()].filter((key) => key.startsWith(GAMES));
  const ids = new Set([...keysIn(GAMES), ...inMemory.map((key) => key.slice(GAMES.length))]);
  return [...ids].sort().reverse();
}
