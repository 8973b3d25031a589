import { setTimeout as sleep } from "node:timers/promises";
import type { Runtime } from "@vsh/core";
import type { Lease } from "@vsh/http";
import { RELEASE_POLL_MS } from "./limits.js";

interface Entry {
  runtime: Promise<Runtime>;
  leases: number;
}

interface Options {
  capacity: number;
  open(name: string): Promise<Runtime>;
  onCloseError(error: unknown): void;
}

/**
 * Runtimes, opened on demand and kept up to a capacity, least recently used out. One that is leased is never
 * closed, so while all are leased there can be more. Closing loses nothing: the work is in the store.
 */
export class OpenWorkspaces {
  readonly #options: Options;
  /** Least recently used first. */
  readonly #current = new Map<string, Entry>();
  /** No longer handed out, and closed as soon as they come back. */
  readonly #retired = new Set<Entry>();
  readonly #closing = new Set<Promise<void>>();

  constructor(options: Options) {
    this.#options = options;
  }

  get names(): string[] {
    return [...this.#current.keys()];
  }

  async lease(name: string): Promise<Required<Lease>> {
    const entry = this.#current.get(name) ?? { runtime: this.#options.open(name), leases: 0 };
    this.#current.delete(name);
    this.#current.set(name, entry);
    entry.leases++;
    const release = () => {
      entry.leases--;
      this.#trim();
    };
    try {
      const runtime = await entry.runtime;
      this.#trim();
      return { runtime, release };
    } catch (error) {
      // The next request tries again.
      if (this.#current.get(name) === entry) this.#current.delete(name);
      release();
      throw error;
    }
  }

  /** Later leases get fresh runtimes, as after a change of settings. */
  retireAll(): void {
    for (const entry of this.#current.values()) this.#retired.add(entry);
    this.#current.clear();
    this.#trim();
  }

  /** After `graceMs` it closes leased runtimes too, which cancels their programs and waits for their commits. */
  async close(graceMs = 0): Promise<void> {
    this.retireAll();
    for (const end = performance.now() + graceMs; this.#retired.size > 0 && performance.now() < end; )
      await sleep(RELEASE_POLL_MS);
    // One may have been leased meanwhile.
    this.retireAll();
    for (const entry of this.#retired) this.#close(entry);
    await Promise.all(this.#closing);
  }

  #trim(): void {
    for (const [name, entry] of this.#current) {
      if (this.#current.size <= this.#options.capacity) break;
      if (entry.leases > 0) continue;
      this.#current.delete(name);
      this.#close(entry);
    }
    for (const entry of this.#retired) if (entry.leases === 0) this.#close(entry);
  }

  #close(entry: Entry): void {
    this.#retired.delete(entry);
    const closing = entry.runtime
      // A failure to open went to whoever asked for the lease.
      .then(
        (runtime) => runtime.close(),
        () => {},
      )
      .catch(this.#options.onCloseError)
      .finally(() => this.#closing.delete(closing));
    this.#closing.add(closing);
  }
}
