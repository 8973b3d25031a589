import { VshError } from "../errors.js";
import type { TransactionReceipt } from "../model/receipt.js";
import type { ActionOptions, CommitOptions, RunChecksOptions } from "../options.js";
import { staleError } from "../transactions/errors.js";
import type { Approver } from "./approver.js";
import type { FlowRuntime } from "./flow-runtime.js";
import { isCleared, needsChecks } from "./readiness.js";
import { recordDecision, requireMethod } from "./record-decision.js";

export interface FlowOptions extends CommitOptions, Pick<RunChecksOptions, "onCheck" | "onOutput"> {
  /** Without one, work that needs a review is left waiting. */
  approver?: Approver;
  /** Whether a check that failed earlier is run again. Default: yes, unless the approver is about to be shown it. */
  retryFailedChecks?: boolean;
}

export interface FlowResult {
  /**
   * - `done`: the receipt's state tells the whole story, be it committed, waiting or ended.
   * - `stale`: it still waits, but could not be committed, so nobody was asked. The receipt has `stalePaths`.
   * - `failed`: `error` stopped it, and the workspace is unchanged.
   * - `uncertain`: a commit began, and is not known to have finished or been rolled back.
   */
  outcome: "done" | "stale" | "failed" | "uncertain";
  /** As last seen. After a narrowing it is that of the narrower transaction. */
  receipt: TransactionReceipt;
  /** What was thrown. With `done`, it is a refusal of the commit that the receipt's state records. */
  error?: unknown;
}

/**
 * Takes a transaction as far towards the workspace as it may go: runs its checks, asks the approver if it needs
 * one, records the answer and commits. It never throws, since a caller must always learn where the work stands.
 */
export async function reviewAndCommit(
  runtime: FlowRuntime,
  receipt: TransactionReceipt,
  options: FlowOptions = {},
): Promise<FlowResult> {
  return new Flow(runtime, receipt, options).run();
}

class Flow {
  readonly #runtime: FlowRuntime;
  readonly #options: FlowOptions;
  readonly #caller: ActionOptions;
  #receipt: TransactionReceipt;
  /** The approver has said yes to the receipt as it stands. */
  #accepted = false;
  /** The approver has been shown an earlier form of it. */
  #changed = false;
  #hasRunChecks = false;

  constructor(runtime: FlowRuntime, receipt: TransactionReceipt, options: FlowOptions) {
    const { principal, proposer, detail } = options;
    this.#runtime = runtime;
    this.#receipt = receipt;
    this.#options = options;
    this.#caller = { principal, proposer, detail };
  }

  async run(): Promise<FlowResult> {
    for (;;) {
      const result = await this.#advance().catch((error) => this.#recover(error, { inCommit: false }));
      if (result) return result;
    }
  }

  /** Undefined when there is more to do. */
  async #advance(): Promise<FlowResult | undefined> {
    const { signal, onCheck, onOutput, retryFailedChecks = !this.#approver() } = this.#options;
    const checksFirst = needsChecks(this.#receipt, {
      retriesFailed: retryFailedChecks && !this.#hasRunChecks,
    });
    if (checksFirst || this.#approver()) {
      // Neither a test run nor a person's time is spent on work that can no longer be committed.
      const { stale, paths } = await this.#runtime.check(this.#receipt.transaction, {
        ...this.#caller,
        // A runtime from before drafts refuses this option.
        ...("draft" in this.#receipt && { signal }),
      });
      if (stale) {
        const error = staleError(this.#receipt.transaction, paths);
        return { outcome: "stale", receipt: { ...this.#receipt, stalePaths: paths }, error };
      }
    }
    if (checksFirst) {
      const options = { ...this.#caller, signal, onCheck, onOutput, skipPassed: true };
      this.#hasRunChecks = true;
      this.#receipt = await requireMethod(this.#runtime, "runChecks")(this.#receipt.transaction, options);
      if (signal?.aborted) return this.#done();
    }
    const approver = this.#approver();
    if (approver) return signal?.aborted ? this.#done() : this.#ask(approver);
    return isCleared(this.#receipt) ? this.#commit() : this.#done();
  }

  /** Who has to be asked about the receipt as it stands, if anyone. */
  #approver(): Approver | undefined {
    const { approver } = this.#options;
    if (this.#accepted && isCleared(this.#receipt)) return undefined;
    return (approver?.states ?? ["pending_approval"]).includes(this.#receipt.state) ? approver : undefined;
  }

  async #ask(approver: Approver): Promise<FlowResult | undefined> {
    const given = await approver.ask(this.#receipt, { changed: this.#changed });
    // A yes that comes after the call was given up must not be acted on later.
    const isLate = this.#options.signal?.aborted && ["approve", "narrow"].includes(given.decision);
    const answer = isLate ? ({ decision: "later" } as const) : given;
    const { receipt, next } = await recordDecision(
      this.#runtime,
      this.#receipt,
      approver,
      answer,
      this.#caller,
    );
    this.#receipt = receipt;
    this.#accepted = next === "commit";
    this.#changed = next !== "ask_again";
    return next === "stop" ? this.#done() : undefined;
  }

  async #commit(): Promise<FlowResult | undefined> {
    const { signal, onProgress } = this.#options;
    try {
      const options = { ...this.#caller, signal, onProgress };
      this.#receipt = await this.#runtime.commit(this.#receipt.transaction, options);
      return this.#done();
    } catch (error) {
      return this.#recover(error, { inCommit: true });
    }
  }

  /** Most refusals are recorded, and then the state says more than the error: stale, denied, waiting again. */
  async #recover(error: unknown, { inCommit }: { inCommit: boolean }): Promise<FlowResult | undefined> {
    const before = this.#receipt;
    const now = await this.#runtime.get(before.transaction, this.#caller).catch(() => undefined);
    const receipt = now ?? before;
    if (now?.state === "committed") return { outcome: "done", receipt };
    if (inCommit && (!now || now.state === "committing" || VshError.is(error, "recovery_needed")))
      return { outcome: "uncertain", receipt, error };

    const hasMovedOn = inCommit
      ? !isCleared(receipt)
      : receipt.state !== before.state || receipt.findings.length !== before.findings.length;
    if (!hasMovedOn) return { outcome: "failed", receipt, error };
    // Losing a race with a decision made elsewhere is no failure: that decision stands.
    this.#receipt = receipt;
    this.#accepted = false;
    this.#changed ||= !inCommit;
    const goesOn = this.#approver() !== undefined || (!inCommit && isCleared(receipt));
    return goesOn ? undefined : { outcome: "done", receipt, ...(inCommit && { error }) };
  }

  #done(): FlowResult {
    return { outcome: "done", receipt: this.#receipt };
  }
}
