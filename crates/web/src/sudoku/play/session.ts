/** A game being played. Each move goes to the library, and its save to storage and the address. */

import { type Signal, signal } from "@preact/signals";
import type { Command, GameView } from "#wasm/sudoku";
import { address, type Params, setParams } from "../../shell/address";
import { download } from "../../shell/download";
import type { CallOptions } from "../../shell/engine";
import { watchOtherTabs } from "../../shell/storage";
import { messageOf } from "../../shell/work";
import { sudoku } from "../engines";
import * as games from "../games/store";
import { Clock } from "./clock";
import { type Opened, openGame } from "./open";
import { pack } from "./packing";

const UNSAVED =
  "This browser's storage is full or blocked. The game is safe in this page's address: bookmark it, or download the save.";
const FORKED = "Another tab played this game differently, so both versions are now saved.";

export class Session {
  readonly view: Signal<GameView>;
  readonly warning: Signal<string | undefined>;
  readonly clock: Clock;
  #id: string;
  /** What storage held when this tab last looked. Anything else was written by another tab. */
  #stored: string | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #hint = new AbortController();
  /** The visit to the screen that this game belongs to. */
  #visit: number | undefined;

  static async open(params: Params, options: CallOptions): Promise<Session> {
    const opened = await openGame(params, options);
    return new Session(opened, await sudoku.call("play", [opened.save, { type: "look" }, 0]));
  }

  private constructor({ id, warning }: Opened, view: GameView) {
    this.#id = id;
    this.#stored = games.loadSave(id);
    this.view = signal(view);
    this.warning = signal(warning);
    this.clock = new Clock(Math.max(view.played, games.loadClock(id)));
  }

  /** Keeps the address and the other tabs in step, until the result is called. */
  attach(): () => void {
    this.#visit = address.peek().visit;
    this.#keep();
    const stopWatching = watchOtherTabs((key) => {
      if (key === games.keyOf(this.#id)) this.#inTurn(() => this.#followOtherTab());
    });
    return () => {
      this.#visit = undefined;
      this.#hint.abort();
      stopWatching();
    };
  }

  /** Makes a move. A hint that is still being worked out is dropped, so the move need not wait. */
  send(command: Command) {
    this.#hint.abort();
    this.#hint = new AbortController();
    this.#inTurn(() => this.#play(command)).catch((error) => {
      this.warning.value = messageOf(error);
    });
  }

  /** Tells one stage more of the hint, or after the last follows it. */
  hint(options: Required<CallOptions>): Promise<void> {
    const dropped = this.#hint.signal;
    const signal = AbortSignal.any([options.signal, dropped]);
    return this.#inTurn(() => this.#play({ type: "hint" }, { signal })).catch((error) => {
      if (!dropped.aborted) throw error;
    });
  }

  keepTime() {
    if (this.#stored !== undefined) games.storeClock(this.#id, this.clock.played);
  }

  async download() {
    await this.#inTurn(() => this.#play({ type: "logTime" }));
    download(`sudoku-${this.#id}.json`, this.view.value.save, "application/json");
  }

  #inTurn(task: () => Promise<void>): Promise<void> {
    const done = this.#queue.then(task);
    this.#queue = done.catch(() => {});
    return done;
  }

  async #play(command: Command, options?: CallOptions) {
    const before = this.view.value;
    const view = await sudoku.call("play", [before.save, command, this.clock.played], options);
    if (view.win && !before.victory && !games.addWin(view.win)) {
      this.warning.value = "This browser's storage is full or blocked, so your time is not kept.";
    }
    this.view.value = view;
    if (view.save !== before.save) this.#keep();
  }

  async #followOtherTab() {
    const theirs = games.loadSave(this.#id);
    if (!theirs || !(await sudoku.call("continues", [theirs, this.view.value.save]))) return;
    this.#stored = theirs;
    this.view.value = await sudoku.call("play", [theirs, { type: "look" }, 0]);
    this.clock.catchUp(this.view.value.played);
    await this.#writeAddress();
  }

  /** A game is stored from its first move until it is won. */
  #keep() {
    const { save, victory, canUndo, canRedo } = this.view.value;
    const stored = games.loadSave(this.#id);
    if (stored !== undefined && stored !== this.#stored) {
      this.#id = games.newId();
      this.warning.value = FORKED;
    }
    if (victory) {
      games.removeGame(this.#id);
    } else if (canUndo || canRedo || stored !== undefined) {
      if (!games.storeSave(this.#id, save)) this.warning.value = UNSAVED;
      else if (this.warning.value === UNSAVED) this.warning.value = undefined;
    }
    this.#stored = games.loadSave(this.#id);
    games.storeCurrent(this.#id, victory || this.#stored ? undefined : save);
    void this.#writeAddress();
  }

  async #writeAddress() {
    const { save } = this.view.value;
    const packed = await pack(save);
    if (this.#visit !== address.peek().visit || save !== this.view.value.save) return;
    setParams({ game: this.#id, save: packed, puzzle: "", kind: "", level: "", seed: "" });
  }
}
