import {
  type Receipt,
  type ReceiptSummary,
  type TransactionReceipt,
  VshError,
  type VshErrorCode,
} from "@vsh/core";

export interface ToolFailure {
  code: VshErrorCode | "internal";
  message: string;
}

/** What became of a transaction that a step, a narrowing or a rebase took the place of. */
export interface Successor {
  /** The last in the line. */
  receipt: TransactionReceipt;
  /** Set if a reviewer narrowed it on the way: the paths that they left out, as far as they are known. */
  leftOut?: string[];
}

/** What a call did. A failure has a receipt too, if the transaction's state could be read. */
export interface CallResult {
  receipt: Receipt | null;
  failure?: ToolFailure;
  /** What was thrown, for the host. */
  cause?: unknown;
  /** A commit began, and neither finished nor is known to have been rolled back. */
  uncertain?: boolean;
  /** Of the transaction that the call named, or of its `base` if that could take no step. */
  successor?: Successor;
  /** Work that needs revision was asked for again as it is, so it is a person's to decide. */
  escalated?: boolean;
  /** The caller's newest draft, which this call did not build on. */
  openDraft?: ReceiptSummary;
}

export function failed(cause: unknown, receipt: Receipt | null = null): CallResult {
  // Anything else is a fault in the host, and its message is not for a model.
  const failure: ToolFailure = VshError.is(cause)
    ? { code: cause.code, message: cause.message }
    : { code: "internal", message: "The host failed unexpectedly." };
  return { receipt, failure, cause };
}
