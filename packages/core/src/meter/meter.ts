import { type Budget, DEFAULT_BUDGET, MAX_UNCOUNTED_HASHING_MS } from "../limits.js";
import type { RunError } from "../model/receipt.js";
import { Gauge, msLeft, now } from "./gauges.js";

/** Unwinds the host's own work once a run is over. The reason is in `Meter.stopped`, where no program reaches. */
export class Halt extends Error {}

const ADVICE: Partial<Record<keyof Budget, string>> = {
  maxDurationMs: "Look for an endless loop or a slow regular expression, or split the work.",
  maxMemoryBytes:
    "Handle one file at a time, or use vsh.search, vsh.copy and vsh.move, which hold no content.",
  maxOsCalls: "Use vsh.glob or vsh.search in place of a call for each entry, or split the work.",
  maxReadBytes: "Read fewer files or a range of lines, or narrow a search with glob or cwd.",
  maxWriteBytes: "Split the work into smaller transactions.",
  maxEntries: "Narrow the walk with a more specific pattern or cwd.",
  maxSourceBytes: "Pass file content through input, not in the program.",
  maxInputBytes: "Split the work into smaller transactions.",
};

export function overBudget(limit: keyof Budget, budget: Budget, advice = ADVICE[limit] ?? ""): RunError {
  const message = `The run went past its ${limit} of ${budget[limit]}. ${advice}`.trim();
  return { code: "budget_exceeded", message, limit };
}

/** The host's own work that can take up a run's time. */
export const Activity = { searching: 1, hashing: 2 } as const;
type Activity = (typeof Activity)[keyof typeof Activity];

const TIME_WENT_INTO: Record<number, string> = {
  [Activity.searching]:
    "Most of it went into one search. Narrow that with glob or cwd, or simplify a slow regular expression.",
  [Activity.hashing]:
    "The program had ended: the time went into hashing the files that it moves, copies or removes. Allow more, or take fewer at once.",
};

export function outOfTime(budget: Budget, gauges: Float64Array): RunError {
  return overBudget("maxDurationMs", budget, TIME_WENT_INTO[gauges[Gauge.activity] ?? 0]);
}

export const CANCELLED: RunError = Object.freeze({ code: "cancelled", message: "The run was cancelled." });

/** Counts what a run uses, in memory shared with the caller, and remembers why it had to stop. */
export class Meter {
  stopped: RunError | null = null;

  constructor(
    readonly budget: Budget,
    private readonly gauges: Float64Array,
  ) {
    gauges[Gauge.startedAt] = now();
  }

  shouldStop(): boolean {
    if (this.stopped) return true;
    if (this.gauges[Gauge.cancelled] !== 0) this.stopped = CANCELLED;
    else if (this.#msLeft < 0) this.stopped = outOfTime(this.budget, this.gauges);
    return this.stopped !== null;
  }

  readonly checkTime = (): void => {
    if (this.shouldStop()) throw new Halt(this.stopped?.message);
  };

  exceed(limit: keyof Budget): void {
    this.stopped ??= overBudget(limit, this.budget);
  }

  call(): void {
    this.#spend(Gauge.osCalls, "maxOsCalls", 1);
  }

  read(bytes: number): void {
    this.#spend(Gauge.readBytes, "maxReadBytes", bytes);
  }

  /** A search holds nothing of what it scans, so only a host that has lowered the read budget means to bound that. */
  scan(bytes: number): void {
    if (this.budget.maxReadBytes < DEFAULT_BUDGET.maxReadBytes) this.read(bytes);
    else this.gauges[Gauge.scannedBytes] = (this.gauges[Gauge.scannedBytes] ?? 0) + bytes;
    this.checkTime();
  }

  /**
   * For hashing a large file: call the result after each piece. No program can split that work or make it quicker, so
   * for a while the clock stands still, unless the host has lowered the time limit.
   */
  hashing(): () => void {
    if (this.budget.maxDurationMs < DEFAULT_BUDGET.maxDurationMs) return this.checkTime;
    const offset = (this.gauges[Gauge.uncountedMs] ?? 0) - now();
    return () => {
      this.gauges[Gauge.uncountedMs] = Math.min(offset + now(), MAX_UNCOUNTED_HASHING_MS);
      this.checkTime();
    };
  }

  /** One call is about to hold this much outside the engine. */
  hold(bytes: number, advice: string): void {
    if (bytes <= this.budget.maxMemoryBytes) return;
    this.stopped ??= overBudget("maxMemoryBytes", this.budget, advice);
    this.checkTime();
  }

  /** If time runs out during `work`, and most of it went there, the error says so. */
  doing<T>(activity: Activity, work: () => T): T {
    if (this.#msLeft > this.budget.maxDurationMs / 2) this.gauges[Gauge.activity] = activity;
    try {
      return work();
    } finally {
      this.gauges[Gauge.activity] = 0;
    }
  }

  write(bytes: number): void {
    this.#spend(Gauge.writeBytes, "maxWriteBytes", bytes);
  }

  visit(entries: number): void {
    this.#spend(Gauge.entries, "maxEntries", entries);
  }

  get #msLeft(): number {
    return msLeft(this.gauges, this.budget.maxDurationMs);
  }

  #spend(gauge: number, limit: keyof Budget, amount: number): void {
    const total = (this.gauges[gauge] ?? 0) + amount;
    if (total > this.budget[limit]) this.exceed(limit);
    else this.gauges[gauge] = total;
    this.checkTime();
  }
}
