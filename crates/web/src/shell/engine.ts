/** Typed calls to a WebAssembly module in a worker, with progress and cancelling. */

import type { Call, Progress, Reply } from "./messages";

export interface CallOptions {
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

type Arguments<F> = F extends (...args: infer A) => unknown ? A : never;
type Result<F> = F extends (...args: never) => infer R ? R : never;

interface Job extends CallOptions {
  call: Call;
  resolve: (value: unknown) => void;
  reject: (reason: unknown) => void;
}

/** A cancelled call has this long to end by itself, which is cheaper than starting a new worker. */
const GRACE_MS = 150;

/** Runs one call at a time, in order. The worker and its module are loaded by the first call. */
export class Engine<Module> {
  readonly #start: () => Worker;
  #worker: Worker | undefined;
  #running: Job | undefined;
  #waiting: Job[] = [];

  constructor(start: () => Worker) {
    this.#start = start;
  }

  call<Name extends keyof Module & string>(
    name: Name,
    args: Arguments<Module[Name]>,
    options: CallOptions = {},
  ): Promise<Result<Module[Name]>> {
    return new Promise<unknown>((resolve, reject) => {
      options.signal?.throwIfAborted();
      const job = { ...options, call: { name, args }, resolve, reject };
      options.signal?.addEventListener("abort", () => this.#cancel(job));
      this.#waiting.push(job);
      this.#runNext();
    }) as Promise<Result<Module[Name]>>;
  }

  #runNext() {
    if (this.#running) return;
    this.#running = this.#waiting.shift();
    if (!this.#running) return;
    this.#worker ??= this.#connect();
    this.#worker.postMessage(this.#running.call);
  }

  #connect(): Worker {
    const worker = this.#start();
    worker.onmessage = ({ data }: MessageEvent<Reply>) => this.#receive(data);
    worker.onerror = () => {
      const message = "Part of the site could not be started. Check the connection and try again.";
      this.#receive({ type: "failure", message, isFatal: true });
    };
    return worker;
  }

  #receive(reply: Reply) {
    if (reply.type === "progress") return this.#running?.onProgress?.(reply.progress);
    if (reply.type === "answer") this.#running?.resolve(reply.value);
    else this.#running?.reject(new Error(reply.message));
    if (reply.type === "failure" && reply.isFatal) this.#stopWorker();
    this.#running = undefined;
    this.#runNext();
  }

  #cancel(job: Job) {
    job.reject(job.signal?.reason);
    this.#waiting = this.#waiting.filter((other) => other !== job);
    setTimeout(() => {
      if (this.#running !== job) return;
      this.#stopWorker();
      this.#running = undefined;
      this.#runNext();
    }, GRACE_MS);
  }

  #stopWorker() {
    if (this.#worker) this.#worker.onmessage = null;
    this.#worker?.terminate();
    this.#worker = undefined;
  }
}
