/** The time played, in milliseconds. */
export class Clock {
  #before: number;
  #since: number | undefined;

  constructor(played: number) {
    this.#before = played;
  }

  get played(): number {
    return Math.round(
      this.#before + (this.#since === undefined ? 0 : performance.now() - this.#since),
    );
  }

  run(isRunning: boolean) {
    this.#before = this.played;
    this.#since = isRunning ? performance.now() : undefined;
  }

  /** Goes forward to a time that was reached elsewhere. */
  catchUp(played: number) {
    this.#before += Math.max(0, played - this.played);
  }
}

/** `4:07`, or `1:04:07`. */
export function clockFace(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (count: number) => String(count).padStart(2, "0");
  return `${hours > 0 ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}
