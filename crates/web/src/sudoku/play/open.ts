/** Which game an address means. */

import type { Params } from "../../shell/address";
import type { CallOptions } from "../../shell/engine";
import { solver, sudoku } from "../engines";
import { loadChoice, loadCurrent, loadSave, newId } from "../games/store";
import { freshSeed } from "../seed";
import { unpack } from "./packing";

export interface Opened {
  id: string;
  save: string;
  warning?: string;
}

/**
 * `game` and `save` name a game in progress, `puzzle` a puzzle to start, and `kind`, `level` and
 * `seed` one to make. With none of these, the last game goes on or a new one is made.
 */
export async function openGame(params: Params, options: CallOptions): Promise<Opened> {
  if (params.game || params.save) return resume(params.game ?? newId(), params.save ?? "");
  if (params.puzzle) {
    return { id: newId(), save: await solver.call("ownGame", [params.puzzle], options) };
  }
  const current = params.kind || params.level ? undefined : loadCurrent();
  if (current) {
    const { fault } = await sudoku.call("summary", [current.save]);
    if (!fault) return current;
    const warning = `Your last game cannot be opened: ${fault}. It is kept among your saved games.`;
    return { ...(await newGame(params, options)), warning };
  }
  return newGame(params, options);
}

async function newGame(params: Params, options: CallOptions): Promise<Opened> {
  const isAsked = params.kind || params.level;
  const kind = (isAsked ? params.kind : loadChoice("kind")) ?? "9x9";
  const level = (isAsked ? params.level : loadChoice("level")) ?? "easy";
  const seed = params.seed ?? String(freshSeed());
  return { id: newId(), save: await solver.call("newGame", [kind, level, seed], options) };
}

/** Of the address's game and the stored one, takes the later. If they have parted, keeps both. */
async function resume(id: string, packed: string): Promise<Opened> {
  const [linked, stored] = [await unpack(packed), loadSave(id)];
  if (linked === undefined) {
    if (stored !== undefined) return { id, save: stored };
    throw new Error("This link is cut short, or its game is not saved on this device.");
  }
  if (stored === undefined) return { id, save: linked };
  if (await sudoku.call("continues", [stored, linked])) return { id, save: stored };
  if (await sudoku.call("continues", [linked, stored])) return { id, save: linked };
  return { id: newId(), save: linked };
}
