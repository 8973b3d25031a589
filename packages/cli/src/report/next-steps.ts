import type { Receipt } from "@vsh/core";
import { shortId } from "../ids.js";
import type { Invocation } from "../invocation.js";
import { BRIEF_PATHS } from "../limits.js";

/** The paths whose denial a rebase can leave behind. None if the run itself was denied, or nothing else would be left. */
function droppablePaths({ findings, changes, undoes }: Receipt): string[] {
  const denials = findings.filter(({ effect }) => effect === "deny");
  if (undoes || denials.some(({ rule, paths }) => rule === "protected-path" || paths.length === 0)) return [];
  const denied = new Set(denials.flatMap(({ paths }) => paths));
  return changes.some(({ path, type }) => type !== "directory" && !denied.has(path)) ? [...denied] : [];
}

/** How to add a step in the way that the last was added. */
function furtherStep({ command }: Receipt, id: string): string[] {
  if (!command) return ["run", "--base", id, "PROGRAM"];
  return ["exec", "--base", id, ...(command.confined ? [] : ["--runner", "copy"]), "--", "PROGRAM"];
}

/** Complete commands for what can be done next. */
export function nextSteps(invocation: Invocation, receipt: Receipt): string[] {
  const { state, transaction, draft, undoes, undoneBy } = receipt;
  const step = (label: string, ...words: string[]) =>
    `${label} ${invocation.terminal.style.cyan(invocation.commandLine(...words))}`;
  if (draft && draft !== transaction) return ["", step("The draft:", "show", shortId(draft))];
  if (!transaction) return [];
  const id = shortId(transaction);
  switch (state) {
    case "pending_approval":
      return ["", step("Next:", "approve", id), step("  or:", "reject", id)];
    case "auto_approved":
    case "approved":
      return ["", step("Next:", "commit", id)];
    case "needs_revision":
      return ["", step("To mend it:  ", ...furtherStep(receipt, id)), step("To accept it:", "approve", id)];
    case "stale":
      return ["", step("Next:", "rebase", id)];
    case "denied": {
      const paths = droppablePaths(receipt);
      const drops = (paths.length > BRIEF_PATHS ? ["PATH"] : paths).map((path) => `--drop=${path}`);
      return drops.length > 0 ? ["", step("To keep the rest:", "rebase", id, ...drops)] : [];
    }
    case "committed":
      return undoneBy ? [] : ["", step(undoes ? "To redo:" : "To undo:", "undo", id)];
    default:
      return [];
  }
}
