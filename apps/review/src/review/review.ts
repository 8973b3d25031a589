import { computed, type Signal, signal } from "@preact/signals";
import type { StepEvidence, TransactionReceipt } from "@vsh/core";
import { poll } from "../api/poll.js";
import { Problem } from "../api/problem.js";
import type { DiffRange, WorkspaceApi } from "../api/workspace.js";
import { LineComments } from "../comments/line-comments.js";
import type { ChangedFile } from "../files/changed-file.js";
import { Diffs } from "../files/diffs.js";
import { Reading } from "../files/reading.js";
import { CHECK_MS, POLL_MS } from "../limits.js";
import { Activity } from "./activity.js";
import { type Marks, marksOn, noteRead } from "./marks.js";
import type { Snapshot } from "./snapshot.js";

/** One open version of a transaction, kept up to date. It never turns into another version. */
export class Review {
  readonly id: string;
  readonly receipt: Signal<TransactionReceipt>;
  /** Oldest first. Empty if the content is no longer kept. */
  readonly steps: readonly StepEvidence[];
  /** Of the whole diff, which is what every decision is about. */
  readonly reading: Reading;
  /** The part of the diff that is shown in place of the whole. */
  readonly part = signal<{ range: DiffRange; reading: Reading } | undefined>(undefined);
  readonly marks: Marks;
  readonly comments: LineComments;
  readonly activity: Activity;
  /** What has changed in the workspace since the preview, as of the last check. */
  readonly conflicts = signal<string[] | undefined>(undefined);
  /** The id of the draft's newest version, if that is not this one. */
  readonly newest = signal<string | undefined>(undefined);
  /** It changed while open, and not by anything done on this page. */
  readonly changedElsewhere = signal(false);
  /** How many times the state has been read since the page opened. */
  readonly refreshes = signal(0);
  readonly problems = {
    refresh: signal<Problem | undefined>(undefined),
    check: signal<Problem | undefined>(undefined),
  };
  /** The latest earlier version that this user opened in this browser, or acted on in any. */
  readonly lastRead = computed(() => {
    const own = this.activity.events.value.filter(({ principal }) => principal === this.principal);
    return this.steps
      .slice(0, -1)
      .findLast(
        ({ transaction: id }) => this.#hasRead(id) || own.some(({ transaction }) => transaction === id),
      );
  });
  readonly #hasRead: (id: string) => boolean;
  /** Goes up as an action starts and ends. A poll that overlaps either may bring the state from before it. */
  #epoch = 0;
  #acting = 0;
  #activityIsOf: TransactionReceipt | undefined;

  private constructor(
    readonly api: WorkspaceApi,
    readonly principal: string,
    receipt: TransactionReceipt,
    diffs: Diffs,
  ) {
    this.id = receipt.transaction;
    this.receipt = signal(receipt);
    this.steps = diffs.proposal.peek()?.steps ?? [];
    const versions = this.steps.map(({ transaction }) => transaction);
    this.marks = marksOn(versions[0] ?? this.id, principal);
    this.reading = new Reading(diffs, this.marks);
    this.comments = new LineComments({
      unsent: this.marks.lines,
      sent: computed(() => this.receipt.value.changesRequested),
      versionOf: (path) => diffs.find(path)?.version,
    });
    this.activity = new Activity(api, this.id, versions.slice(0, -1));
    this.#hasRead = versions.length > 0 ? noteRead(this.id, principal) : () => false;
  }

  /** `id` may be a short one. */
  static async open(api: WorkspaceApi, id: string, principal: string): Promise<Review> {
    const receipt = await api.get(id, "full");
    const diffs = new Diffs(receipt, (query) => api.evidence(receipt.transaction, query));
    await diffs.loadMore();
    return new Review(api, principal, receipt, diffs);
  }

  get snapshot(): Snapshot {
    const receipt = this.receipt.value;
    return { receipt, conflicts: receipt.previewRetained ? this.conflicts.value : undefined };
  }

  /** Follows the transaction and the workspace until the returned function is called. */
  watch(): () => void {
    const stops = [
      poll(() => recordProblem(this.problems.refresh, this.#refresh()), POLL_MS),
      poll(() => recordProblem(this.problems.check, this.#check()), CHECK_MS),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }

  /** Shows part of the diff, or with no range the whole. */
  showPart(range?: DiffRange): void {
    const fetch = (query: object) => this.api.evidence(this.id, { ...query, ...range });
    this.part.value = range && { range, reading: new Reading(new Diffs(undefined, fetch)) };
    void this.part.peek()?.reading.diffs.loadMore();
  }

  showFile(file: ChangedFile): void {
    this.showPart();
    this.reading.show(file);
  }

  /** Does something that may change the transaction. However that ends, the state is then read again. */
  async act<T>(action: () => Promise<T>): Promise<T> {
    this.#epoch++;
    this.#acting++;
    this.changedElsewhere.value = false;
    try {
      return await action();
    } finally {
      this.#epoch++;
      void recordProblem(this.problems.refresh, this.#refresh())
        .catch(() => {})
        .finally(() => this.#acting--);
    }
  }

  /** Takes in a compact receipt. False if it says nothing new, so that an idle page is not drawn again. */
  update(next: TransactionReceipt): boolean {
    const known = this.receipt.peek();
    const { changes, moves, truncated } = known;
    const fingerprint = (receipt: TransactionReceipt) => {
      const { state, findings, review, notices, checks, lastAction, draft, supersededBy, undoneBy } = receipt;
      return JSON.stringify([
        state,
        findings,
        review,
        notices,
        checks,
        lastAction,
        draft,
        supersededBy,
        undoneBy,
      ]);
    };
    if (fingerprint(next) === fingerprint(known)) return false;
    this.#epoch++;
    this.receipt.value = { ...next, changes, moves, truncated };
    return true;
  }

  async #refresh(): Promise<void> {
    const epoch = this.#epoch;
    const receipt = await this.api.get(this.id, "compact");
    if (epoch !== this.#epoch) return;
    if (this.update(receipt) && this.#acting === 0) this.changedElsewhere.value = true;
    this.refreshes.value++;
    const current = this.receipt.peek();
    if (this.#activityIsOf === current) return;
    this.newest.value = await this.#findNewest(current);
    await this.activity.refresh();
    this.#activityIsOf = current;
  }

  async #findNewest({ supersededBy, draft }: TransactionReceipt): Promise<string | undefined> {
    if (!supersededBy || draft) return supersededBy && (draft ?? undefined);
    // A receipt names the newest version only while that waits.
    return (await this.#findNewest(await this.api.get(supersededBy, "compact"))) ?? supersededBy;
  }

  async #check(): Promise<void> {
    if (!this.receipt.peek().previewRetained) return;
    const { stale, paths } = await this.api.check(this.id);
    this.conflicts.value = stale ? paths : undefined;
  }
}

/** Keeps in `problem` how `work` ended. */
async function recordProblem(problem: Signal<Problem | undefined>, work: Promise<void>): Promise<void> {
  try {
    await work;
    problem.value = undefined;
  } catch (error) {
    problem.value = Problem.from(error);
    throw error;
  }
}
