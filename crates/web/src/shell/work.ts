/** Hooks that follow a call to an `Engine`. A newer call, or leaving the screen, cancels it. */

import { useEffect, useRef, useState } from "preact/hooks";
import type { CallOptions } from "./engine";
import type { Progress } from "./messages";

export type Task<T> = (options: Required<CallOptions>) => Promise<T>;

interface State<T> {
  status: "idle" | "running" | "done" | "failed" | "cancelled";
  /** The last answer. It stays while the next is worked out, so that the screen does not flicker. */
  value?: T;
  error?: string;
  progress?: Progress;
}

export interface Work<T> extends State<T> {
  /** Starts a task; with none, forgets the last. */
  start: (task?: Task<T>) => void;
  cancel: () => void;
  retry: () => void;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Work that a button starts. */
export function useWork<T>(): Work<T> {
  const [state, setState] = useState<State<T>>({ status: "idle" });
  const latest = useRef<{ task?: Task<T>; controller?: AbortController }>({}).current;
  useEffect(() => () => latest.controller?.abort(), [latest]);

  async function start(task?: Task<T>) {
    latest.controller?.abort();
    if (!task) return setState({ status: "idle" });
    latest.task = task;
    latest.controller = new AbortController();
    const { signal } = latest.controller;
    const onProgress = (progress: Progress) => {
      if (!signal.aborted) setState((state) => ({ ...state, progress }));
    };
    setState(({ value }) => ({ status: "running", value }));
    try {
      const value = await task({ signal, onProgress });
      if (!signal.aborted) setState({ status: "done", value });
    } catch (error) {
      if (!signal.aborted) setState({ status: "failed", error: messageOf(error) });
    }
  }

  function cancel() {
    latest.controller?.abort();
    setState({ status: "cancelled" });
  }

  return { ...state, start, cancel, retry: () => start(latest.task) };
}

/** Work that is done again whenever its inputs change, as with typing. */
export function useAnswer<T>(task: Task<T> | undefined, inputs: unknown[]): Work<T> {
  const work = useWork<T>();
  useEffect(() => void work.start(task), inputs);
  return work;
}
