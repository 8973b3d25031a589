import { lstatSync, statfsSync } from "node:fs";
import type { RunnerJob, RunnerResult } from "@vsh/core";
import { MORE_ROOM, unavailable } from "../errors.js";
import { type BytePath, entriesOf, pacer, toBuffer, toBytePath } from "../files.js";
import {
  DISK_RESERVE_BYTES,
  DISK_RESERVE_SHARE,
  FILE_CLOCK_STEP_MS,
  POLL_MS,
  POLL_SHARE,
} from "../limits.js";
import type { ProcessTree } from "./tree.js";

type Reason = RunnerResult["stopped"];

/** Tells when a running command has to be stopped. Only time is exact: the rest is polled. */
export class Watch {
  readonly #startedAt = Date.now() - FILE_CLOCK_STEP_MS;
  /** What was free and what the command had written, when that was last counted. */
  #counted: { free: number; written: number };
  #wasFull = false;

  constructor(
    private readonly job: RunnerJob,
    private readonly writes: readonly string[],
  ) {
    this.#counted = { free: this.#room(), written: 0 };
    if (this.#counted.free <= 0) throw unavailable(this.#full, MORE_ROOM);
  }

  /** Resolves with null if the command ends by itself. */
  async until(exited: Promise<unknown>, tree: ProcessTree): Promise<Reason> {
    const { limits, signal } = this.job;
    let [isOver, stop] = [false, (_reason: Reason) => {}];
    const reason = new Promise<Reason>((resolve) => {
      stop = resolve;
    });
    const poll = async () => {
      const began = performance.now();
      const passed = await this.#limitPassed(tree).catch(() => null);
      if (passed) stop(passed);
      else if (!isOver)
        next = setTimeout(
          poll,
          Math.min(10 * POLL_MS, Math.max(POLL_MS, (performance.now() - began) / POLL_SHARE)),
        );
    };
    let next = setTimeout(poll, POLL_MS);
    const deadline = limits.timeoutMs === null ? undefined : setTimeout(stop, limits.timeoutMs, "timeout");
    const cancel = () => stop("cancelled");
    signal.addEventListener("abort", cancel);
    if (signal.aborted) cancel();
    try {
      return await Promise.race([reason, exited.then(() => null)]);
    } finally {
      isOver = true;
      for (const timer of [next, deadline]) clearTimeout(timer);
      signal.removeEventListener("abort", cancel);
    }
  }

  notices(stopped: Reason): string[] {
    if (this.#wasFull || this.#room() <= 0) return [`${this.#full} ${MORE_ROOM}`];
    const { timeoutMs, maxMemoryBytes, maxProcesses, maxDiskBytes } = this.job.limits;
    const passed = (what: string, option: string) => [
      `The command was stopped because it ${what}. If it needs more, the host can raise its ${option}.`,
    ];
    if (stopped === "timeout") return passed(`ran for ${timeoutMs} ms`, "timeoutMs");
    if (stopped === "memory") return passed(`used over ${maxMemoryBytes} bytes of memory`, "maxMemoryBytes");
    if (stopped === "processes") return passed(`had over ${maxProcesses} processes`, "maxProcesses");
    return stopped === "disk" ? passed(`wrote over ${maxDiskBytes} bytes to disk`, "maxDiskBytes") : [];
  }

  get #full(): string {
    return `The volume that holds ${this.job.temporary} is full.`;
  }

  async #limitPassed(tree: ProcessTree): Promise<Reason> {
    const { maxMemoryBytes, maxProcesses, maxDiskBytes } = this.job.limits;
    const { processes, memoryBytes } = await tree.measure();
    if (processes > maxProcesses) return "processes";
    if (memoryBytes > maxMemoryBytes) return "memory";
    const free = this.#room();
    this.#wasFull = free <= 0;
    if (this.#wasFull) return "disk";
    // Free space is cheap to ask for, but others change it too, so it only says when to count.
    this.#counted.free = Math.max(this.#counted.free, free);
    if (this.#counted.written + this.#counted.free - free <= maxDiskBytes / 2) return null;
    this.#counted = { free, written: await this.#count(this.writes.map(toBytePath), pacer()) };
    return this.#counted.written > maxDiskBytes ? "disk" : null;
  }

  /** Bytes free, less the reserve. */
  #room(): number {
    const { bavail, blocks, bsize } = statfsSync(this.job.temporary);
    return bavail * bsize - Math.min(DISK_RESERVE_BYTES, blocks * bsize * DISK_RESERVE_SHARE);
  }

  async #count(files: BytePath[], pace: () => unknown): Promise<number> {
    let bytes = 0;
    for (const file of files) {
      await pace();
      const stats = lstatSync(toBuffer(file), { throwIfNoEntry: false });
      if (stats && stats.ctimeMs >= this.#startedAt) bytes += stats.blocks * 512;
      const names = stats?.isDirectory() ? entriesOf(file) : [];
      bytes += await this.#count(
        names.map(({ name }) => `${file}/${name}`),
        pace,
      );
    }
    return bytes;
  }
}
