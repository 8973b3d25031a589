import { touch } from "../least-recently-used.js";
import { MAX_OPEN_DRAFT_BYTES, MAX_OPEN_DRAFTS, MAX_REMEMBERED_PACKS } from "../limits.js";
import type { JudgeMemo } from "../policy/engine.js";
import type { Pack } from "../policy/pack.js";
import type { Draft } from "./draft.js";

/** A draft with its content in memory, and with what the rules said of each change, so that a step costs what it adds. */
export interface OpenDraft extends Draft {
  memo?: JudgeMemo;
}

/** What one runtime holds of drafts between their steps. Each is known by the id of its first version. */
export class OpenDrafts {
  readonly #drafts = new Map<string, OpenDraft>();
  readonly #packs = new Map<string, readonly Pack[]>();
  readonly #turns = new Map<string, Promise<unknown>>();

  /** Undefined unless the version with this id is the one that is held. */
  get(first: string, id: string): OpenDraft | undefined {
    const draft = this.#drafts.get(first);
    return draft?.head.id === id ? draft : undefined;
  }

  keep(first: string, draft: OpenDraft): void {
    const bytesHeld = () =>
      [...this.#drafts.values()].reduce((sum, { contents }) => sum + contents.storedBytes, 0);
    const isTooLarge = () => this.#drafts.size > MAX_OPEN_DRAFTS || bytesHeld() > MAX_OPEN_DRAFT_BYTES;
    touch(this.#drafts, first, draft, isTooLarge);
  }

  /** Once the draft has ended. */
  close(first: string): void {
    this.#drafts.delete(first);
  }

  /** The packs that calls gave this draft. They are code, so no store can keep them. */
  packsOf(first: string): readonly Pack[] {
    return this.#packs.get(first) ?? [];
  }

  keepPacks(first: string, packs: readonly Pack[]): void {
    if (packs.length > 0) touch(this.#packs, first, packs, () => this.#packs.size > MAX_REMEMBERED_PACKS);
  }

  /** Steps on one draft take turns, so that none has to run again for having lost a race within this process. */
  async inTurn<T>(first: string, work: () => Promise<T>): Promise<T> {
    const turn = (this.#turns.get(first) ?? Promise.resolve()).then(work, work);
    this.#turns.set(first, turn);
    try {
      return await turn;
    } finally {
      if (this.#turns.get(first) === turn) this.#turns.delete(first);
    }
  }
}
