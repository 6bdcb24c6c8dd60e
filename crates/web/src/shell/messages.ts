/** What passes between an `Engine` and its worker. */

export interface Progress {
  done: number;
  total: number;
}

export interface Call {
  name: string;
  args: unknown[];
}

export type Reply =
  | { type: "progress"; progress: Progress }
  | { type: "answer"; value: unknown }
  /** After a fatal failure the worker cannot be used again. */
  | { type: "failure"; message: string; isFatal: boolean };
