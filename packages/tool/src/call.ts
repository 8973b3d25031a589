import type { Approver, PreviewOptions, Runtime, TransactionReceipt } from "@vsh/core";
import type { CallerMemory } from "./memory.js";

/** The calls of a `Runtime` that the tool makes. It does without the optional ones. `approve` is not among them. */
export type ToolRuntime = Pick<Runtime, "preview" | "get" | "evidence" | "check" | "commit" | "discard"> &
  Partial<Pick<Runtime, "list" | "rebase" | "exec" | "runChecks">>;

/** What the host fixes for every program: who proposes, and what tightens the runtime's settings. */
export type ProposalOptions = Pick<PreviewOptions, "principal" | "task" | "scope" | "budget" | "packs">;

export interface CallOptions<R> {
  signal?: AbortSignal;
  /**
   * Called when a commit is asked for and the work needs review. It may ask a person, and record the
   * answer with `approve` or `reject`. The tool then goes by the transaction's state.
   */
  review?(receipt: TransactionReceipt, runtime: R): Promise<void>;
  /** Instead of `review`: whom to ask. The tool records their answer, so the runtime needs `approve` and `reject`. */
  approver?(runtime: R): Approver;
  /** One line on what a command or a check is doing, safe to print. It may come very often. */
  onProgress?(message: string): void;
}

/** All that the stages of one call share. */
export interface Call<R extends ToolRuntime = ToolRuntime> extends CallOptions<R> {
  runtime: R;
  proposal: ProposalOptions;
  memory: CallerMemory;
  /** For every call of the runtime that names a transaction: anyone else's is `not_found`. */
  own: { principal: string; proposer: string; detail: "compact" | "full" | undefined };
}
