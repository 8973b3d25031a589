import { VshError } from "../errors.js";
import type { TransactionReceipt } from "../model/receipt.js";
import type { ActionOptions } from "../options.js";
import type { Approver, Decision } from "./approver.js";
import type { FlowRuntime } from "./flow-runtime.js";
import { isCleared } from "./readiness.js";

export interface Recorded {
  receipt: TransactionReceipt;
  /** `ask_again` repeats the question as it was; `show_changed` puts work that differs from what was shown. */
  next: "commit" | "stop" | "ask_again" | "show_changed";
}

/** Records an answer against the receipt that was shown. Anything but a clear answer records nothing. */
export async function recordDecision(
  runtime: FlowRuntime,
  shown: TransactionReceipt,
  approver: Approver,
  answer: Decision,
  caller: ActionOptions,
): Promise<Recorded> {
  const id = shown.transaction;
  const asApprover = { ...caller, principal: approver.principal };
  switch (answer.decision) {
    case "approve":
      return {
        receipt: await approve(runtime, shown, { ...asApprover, comment: answer.comment }),
        next: "commit",
      };
    case "reject":
      return {
        receipt: await requireMethod(runtime, "reject")(id, { ...asApprover, comment: answer.comment }),
        next: "stop",
      };
    case "request_changes": {
      const { decision: _, ...request } = answer;
      return {
        receipt: await requireMethod(runtime, "requestChanges")(id, { ...asApprover, ...request }),
        next: "stop",
      };
    }
    case "narrow": {
      const plan = await runtime.planNarrow?.(id, answer.paths, { ...asApprover, exact: true });
      const needed = plan?.needed ?? [];
      if (needed.length > 0 && !(await approver.confirmNeeded?.(needed)))
        return { receipt: shown, next: "ask_again" };
      const receipt = await requireMethod(runtime, "narrow")(id, answer.paths, {
        ...asApprover,
        exact: true,
        detail: "full",
      });
      if (!receipt.previewRetained) return { receipt, next: "stop" };
      const agreed = [...answer.paths, ...needed.map(({ path }) => path)];
      if (holdsMore(receipt, shown, agreed)) return { receipt, next: "show_changed" };
      return {
        receipt: await approve(runtime, receipt, { ...asApprover, comment: answer.comment }),
        next: "commit",
      };
    }
    default: {
      const receipt = await runtime.get(id, caller);
      return { receipt, next: answer.decision === "recorded" && isCleared(receipt) ? "commit" : "stop" };
    }
  }
}

/** Grants exactly the findings that were shown, if they need it. */
async function approve(
  runtime: FlowRuntime,
  shown: TransactionReceipt,
  options: ActionOptions & { principal: string; comment: string | undefined },
): Promise<TransactionReceipt> {
  if (isCleared(shown)) return shown;
  return requireMethod(runtime, "approve")(shown.transaction, { ...options, findings: shown.findings });
}

/** Whether narrowing brought in a file or a rule that the person has not seen and chosen. */
function holdsMore(narrowed: TransactionReceipt, shown: TransactionReceipt, agreed: string[]): boolean {
  const paths = new Set(agreed);
  const rules = new Set(shown.findings.map(({ rule }) => rule));
  return (
    narrowed.changes.some(({ path, type }) => type !== "directory" && !paths.has(path)) ||
    narrowed.findings.some(({ rule }) => !rules.has(rule))
  );
}

/** An optional method of the runtime, bound to it. */
export function requireMethod<Name extends keyof FlowRuntime>(runtime: FlowRuntime, name: Name) {
  const found = runtime[name];
  if (!found) throw new VshError("invalid_argument", `This needs a runtime that has ${name}.`);
  return found.bind(runtime) as NonNullable<FlowRuntime[Name]>;
}
