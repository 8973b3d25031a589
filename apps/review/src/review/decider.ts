import { computed, signal } from "@preact/signals";
import type { Receipt, TransactionReceipt } from "@vsh/core";
import { Problem } from "../api/problem.js";
import { type ShownState, shownState } from "../ui/state.js";
import type { Choice } from "./choices.js";
import type { Review } from "./review.js";
import { type Snapshot, whatChanged } from "./snapshot.js";

export interface Decision {
  choice: Choice;
  /** What the reviewer had before them. A finding that arrives later was not read, and must not be approved. */
  seen: Snapshot;
  /** To keep, for `narrow`. To leave out, for `rebase`. */
  paths?: string[];
  conflicts?: "merge" | "overwrite";
}

export interface Failure {
  decision: Decision;
  problem: Problem;
  /** No reply came, and the state has not been read since. */
  unknown: boolean;
}

const isLanding = ({ state }: TransactionReceipt) => state === "committing" || state === "committed";

/** How a receipt shows that a decision was carried out, though its reply was lost. An undo leaves no sign on it. */
const TOOK_EFFECT: Record<Choice, (now: TransactionReceipt, before: TransactionReceipt) => unknown> = {
  approve: (now) => now.state === "approved" || isLanding(now),
  approveAndCommit: isLanding,
  commit: isLanding,
  reject: ({ state }) => state === "rejected",
  discard: ({ state }) => state === "discarded",
  requestChanges: (now, before) => now.changesRequested?.at !== before.changesRequested?.at,
  narrow: ({ supersededBy }) => supersededBy,
  rebase: ({ state }) => state === "discarded",
  undo: () => false,
};

/** Where a problem's general words would mislead about this decision. */
function explained(problem: Problem, choice: Choice): Problem {
  const { code, details } = problem;
  const said = (message: string) => new Problem(code, message, { ...details, paths: undefined });
  if (choice !== "undo")
    return code === "unreachable" ? said("No reply came, and the server shows no sign of it.") : problem;
  if (code === "unreachable") return said("No reply came. If an undo was prepared, it is in the queue.");
  if (code === "wrong_state") return said("The files that it replaced are no longer kept.");
  const isNothingLeft = code === "stale" && details.paths?.length === 0;
  return isNothingLeft ? said("Its files are as they were before it.") : problem;
}

/** Carries out decisions on a review, and knows what became of the last. */
export class Decider {
  readonly checking = signal(false);
  readonly #failed = signal<(Omit<Failure, "unknown"> & { refreshes: number }) | undefined>(undefined);

  /** The last decision, unless it is known to have gone through. */
  readonly failure = computed((): Failure | undefined => {
    const failed = this.#failed.value;
    if (!failed?.problem.isUncertain) return failed && { ...failed, unknown: false };
    const { choice, seen } = failed.decision;
    if (TOOK_EFFECT[choice](this.review.receipt.value, seen.receipt)) return undefined;
    return { ...failed, unknown: this.review.refreshes.value === failed.refreshes };
  });

  constructor(readonly review: Review) {}

  /** What the page calls its state. */
  get state(): ShownState {
    const { receipt, conflicts } = this.review.snapshot;
    return this.failure.value?.unknown ? "unknown" : shownState(receipt, Boolean(conflicts));
  }

  dismiss(): void {
    this.#failed.value = undefined;
  }

  /** Resolves to the id of any transaction that it made, or to why it failed. */
  async decide(decision: Decision): Promise<string | Problem | undefined> {
    const { review } = this;
    this.dismiss();
    try {
      const { transaction } = await review.act(() => this.#send(decision));
      return transaction && transaction !== review.id ? transaction : undefined;
    } catch (error) {
      const problem = explained(Problem.from(error), decision.choice);
      this.#failed.value = { decision, problem, refreshes: review.refreshes.peek() };
      return problem;
    }
  }

  async runChecks(): Promise<void> {
    const { review } = this;
    this.checking.value = true;
    try {
      await review.act(async () => review.update(await review.api.runChecks(review.id)));
    } finally {
      this.checking.value = false;
    }
  }

  async #send({ choice, seen, paths = [], conflicts }: Decision): Promise<Receipt> {
    const { api, id, marks, comments, reading } = this.review;
    const shown = (receipt: Receipt) => {
      if (receipt.transaction === id) this.review.update(receipt);
      return receipt;
    };
    const withComment = async (
      name: keyof typeof marks.comments,
      send: (text: string) => Promise<Receipt>,
    ) => {
      const receipt = await send(marks.comments[name].peek().trim());
      marks.comments[name].value = "";
      return shown(receipt);
    };
    const approve = () =>
      withComment("approve", (text) =>
        api.act(id, "approve", { comment: text || undefined, findings: seen.receipt.findings }),
      );

    switch (choice) {
      case "approve":
        return approve();
      case "approveAndCommit":
      case "commit":
        await this.#passChecks(seen);
        if (choice === "approveAndCommit") await approve();
        return shown(await api.act(id, "commit", {}));
      case "reject":
        return withComment("reject", (text) => api.act(id, "reject", { comment: text || undefined }));
      case "requestChanges":
        return withComment("requestChanges", async (text) => {
          const receipt = await api.act(id, "request-changes", comments.toRequest(text));
          marks.lines.value = [];
          return receipt;
        });
      case "narrow": {
        const part = await api.act(id, "narrow", { paths, exact: true });
        reading.stopChoosing();
        return part;
      }
      case "discard":
        return shown(await api.act(id, "discard", {}));
      case "rebase":
        return api.act(id, "rebase", { drop: paths });
      case "undo":
        return api.act(id, "undo", { conflicts });
    }
  }

  /** A commit needs every check to have run. Whatever that brings, or comes meanwhile, has to be read first. */
  async #passChecks(seen: Snapshot): Promise<void> {
    if (!this.review.receipt.peek().checks.some(({ status }) => status === "not_run")) return;
    await this.runChecks();
    const now = this.review.snapshot;
    if (now.receipt.checks.some(({ status }) => status === "failed"))
      throw new Problem("check_failed", "A check failed.");
    const change = whatChanged(seen, now);
    if (change) throw new Problem("wrong_state", change);
  }
}
