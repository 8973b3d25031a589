import { type Runtime, WAITING_STATES } from "@vsh/core";
import { type ApiLimits, TOO_MUCH_WAITING_RETRY_SECONDS } from "./limits.js";
import { Problem } from "./problem.js";
import { Tally } from "./tally.js";

/** Bounds the queue of proposals, and what one principal can leave waiting for a workspace's reviewers. */
export class ProposalLimiter {
  readonly #limits: ApiLimits;
  /** Each of these may be about to wait too. Only this process's are known. */
  readonly #underWay = new Tally();

  constructor(limits: ApiLimits) {
    this.#limits = limits;
  }

  /** Throws if the queue is full. Asking before the body is read makes a flood cheap to refuse. */
  requireRoom(): void {
    if (this.#underWay.total >= this.#limits.maxProposals) {
      throw new Problem("busy", "The queue of proposals is full. Try again shortly.");
    }
  }

  /** For work that replaces a transaction, as a step on a draft does, and so needs only a place in the queue. */
  async queue<T>(propose: () => Promise<T>): Promise<T> {
    this.requireRoom();
    return this.#underWay.during("steps", propose);
  }

  /** A rebase of waiting work takes its place. Stale or denied work starts to wait again, so it needs room. */
  async admitRebase<T>(runtime: Runtime, proposer: string, id: string, rebase: () => Promise<T>): Promise<T> {
    // A model may give the start of an id, in either case and with dots after it.
    const prefix = /^[0-9a-f]{1,64}/.exec(id.trim().toLowerCase())?.[0];
    const waiting = prefix
      ? (await runtime.list({ prefix, proposer, state: WAITING_STATES, limit: 1 })).items
      : [];
    return waiting.length > 0 ? this.queue(rebase) : this.admit(runtime, proposer, rebase);
  }

  /** Calls `propose` if there is room for one more transaction, or if it `isRetry` and will add none. */
  async admit<T>(
    runtime: Runtime,
    proposer: string,
    propose: () => Promise<T>,
    isRetry?: () => Promise<boolean>,
  ): Promise<T> {
    this.requireRoom();
    const { maxWaiting } = this.#limits;
    const key = JSON.stringify([runtime.root, proposer]);
    const ahead = this.#underWay.of(key);
    return this.#underWay.during(key, async () => {
      const { length } = (await runtime.list({ state: WAITING_STATES, proposer, limit: maxWaiting })).items;
      if (length + ahead < maxWaiting || (await isRetry?.())) return propose();
      const running = ahead > 0 ? ` and ${ahead} being proposed` : "";
      throw new Problem(
        "too_much_waiting",
        `The limit is ${maxWaiting} unfinished transactions, and you have ${length}${running}. ` +
          "Commit or discard some, or wait for a reviewer.",
        { retryAfterSeconds: length < maxWaiting ? 1 : TOO_MUCH_WAITING_RETRY_SECONDS },
      );
    });
  }
}
