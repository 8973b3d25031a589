import { createRequire } from "node:module";
import { MessageChannel, Worker } from "node:worker_threads";
import { codeOf, messageOf, VshError } from "../errors.js";
import { MAX_TIMER_MS, STOP_GRACE_MS, WORKER_LIMITS, WORKER_START_MS } from "../limits.js";
import { createGauges, Gauge, msLeft, now, usageOf } from "../meter/gauges.js";
import { CANCELLED, outOfTime, overBudget } from "../meter/meter.js";
import type { Refusal } from "../model/facts.js";
import type { RunError, Usage } from "../model/receipt.js";
import {
  type Answers,
  type DraftSource,
  type Job,
  type Question,
  SETTINGS,
  type Settings,
  type WorkerMessage,
  type WorkerSetup,
} from "./jobs.js";

export type Ending<T> = { refusals: Refusal[] } & (
  | { answer: T }
  | { stopped: RunError; usage: Usage /** Output was lost with the worker. */; printed: boolean }
);

type AnyEnding = Ending<Answers[keyof Answers]>;

interface Active {
  job: Job;
  source: DraftSource | undefined;
  refusals: Refusal[];
  timer?: NodeJS.Timeout;
  /** Why the worker is being terminated. */
  reason?: RunError;
  resolve(ending: AnyEnding): void;
  reject(error: unknown): void;
}

/** One worker, and the watchdog that ends it when a program will not stop by itself. */
export class Thread {
  /** False once it has been told to end, or has ended. */
  usable = true;
  readonly #gauges = createGauges();
  readonly #replies = new MessageChannel();
  readonly #bell = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  readonly #worker: Worker;
  /** What the worker has. */
  #settings: Settings = {};
  #active: Active | undefined;
  #failure: unknown;

  constructor(engine: string, { eager = false } = {}) {
    const replies = { port: this.#replies.port2, bell: this.#bell };
    this.#worker = new Worker(createRequire(import.meta.url).resolve("#worker"), {
      workerData: { engine, eager, gauges: this.#gauges, replies } satisfies WorkerSetup,
      transferList: [replies.port],
      resourceLimits: WORKER_LIMITS,
      // The host's flags and variables are not the worker's business, and some flags would break it.
      execArgv: [],
      env: {},
    });
    this.#worker.on("message", (message: WorkerMessage) => this.#hear(message));
    this.#worker.on("error", (error) => {
      this.#failure = error;
    });
    this.#worker.on("exit", () => this.#exited());
    // The watchdog's timer keeps the process alive during a job. An idle worker must not.
    this.#worker.unref();
  }

  perform(job: Job, source?: DraftSource): Promise<AnyEnding> {
    return new Promise((resolve, reject) => {
      this.#gauges.fill(0);
      this.#send(job);
      this.#active = { job, source, refusals: [], resolve, reject };
      this.#watch(this.#active, now(), job.budget.maxDurationMs);
    });
  }

  cancel(): void {
    const active = this.#active;
    if (!active || active.reason || this.#gauges[Gauge.cancelled]) return;
    this.#gauges[Gauge.cancelled] = 1;
    clearTimeout(active.timer);
    active.timer = setTimeout(() => this.#kill(active, CANCELLED), STOP_GRACE_MS);
  }

  async end(): Promise<void> {
    this.usable = false;
    await this.#worker.terminate();
  }

  #send(job: Job): void {
    const message: Record<string, unknown> = { ...job };
    const settings: Settings = { ...this.#settings };
    for (const key of SETTINGS) {
      if (message[key] === settings[key]) message[key] = undefined;
      else settings[key] = message[key] ?? settings[key];
    }
    this.#worker.postMessage(message);
    // Only now: a job that could not be sent has told the worker nothing.
    this.#settings = settings;
  }

  /** The clock starts when the worker says that the program has, so a slow start costs the program nothing. */
  #watch(active: Active, sentAt: number, delay: number): void {
    const { budget } = active.job;
    const check = () => {
      if (this.#active !== active) return;
      const startedAt = this.#gauges[Gauge.startedAt];
      const left = startedAt ? msLeft(this.#gauges, budget.maxDurationMs) : budget.maxDurationMs;
      if (!startedAt && now() - sentAt > WORKER_START_MS) void this.end();
      else if (left > -STOP_GRACE_MS) this.#watch(active, sentAt, left);
      else this.#kill(active, outOfTime(budget, this.#gauges));
    };
    // If this thread was the slow one, an answer may be waiting behind the timer. Let it in first.
    active.timer = setTimeout(() => setImmediate(check), Math.min(delay + STOP_GRACE_MS, MAX_TIMER_MS));
  }

  #kill(active: Active, reason: RunError): void {
    active.reason = reason;
    void this.end();
  }

  #hear(message: WorkerMessage): void {
    const active = this.#active;
    if (!active) return;
    if ("refusal" in message) active.refusals.push(message.refusal);
    else if ("question" in message) void this.#reply(active, message.question);
    else if ("stopped" in message) this.#stop(active, message.stopped);
    else this.#finish(active).resolve({ answer: message.answer, refusals: active.refusals });
  }

  /** The worker is blocked until the bell rings. If the draft cannot be read, the job fails for that reason. */
  async #reply(active: Active, question: Question): Promise<void> {
    try {
      const reply = await ("content" in question
        ? active.source?.content(question.content)
        : active.source?.layer(question.layerSince));
      this.#replies.port1.postMessage(reply, reply && "bytes" in reply ? [reply.bytes.buffer] : []);
      Atomics.store(this.#bell, 0, 1);
      Atomics.notify(this.#bell, 0);
    } catch (error) {
      void this.end();
      if (this.#active === active) this.#finish(active).reject(error);
    }
  }

  /** Node delivers every message that the worker sent before this, so no refusal is missed. */
  #exited(): void {
    this.usable = false;
    const active = this.#active;
    if (!active) return;
    const cause = this.#failure ?? "it did not start in time";
    if (active.reason) this.#stop(active, active.reason);
    else if (codeOf(cause) === "ERR_WORKER_OUT_OF_MEMORY")
      this.#stop(active, overBudget("maxMemoryBytes", active.job.budget));
    else if (this.#gauges[Gauge.startedAt]) {
      this.#stop(active, { code: "program_error", message: `The sandbox failed: ${messageOf(cause)}` });
    } else {
      const message = `The sandbox could not start: ${messageOf(cause)}`;
      this.#finish(active).reject(new VshError("invalid_argument", message, { cause }));
    }
  }

  #stop(active: Active, stopped: RunError): void {
    const printed = this.#gauges[Gauge.printed] !== 0;
    this.#finish(active).resolve({
      stopped,
      usage: usageOf(this.#gauges),
      printed,
      refusals: active.refusals,
    });
  }

  #finish(active: Active): Active {
    clearTimeout(active.timer);
    this.#active = undefined;
    return active;
  }
}
