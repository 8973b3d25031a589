import type { Decision, Evidence, Runtime, TransactionReceipt } from "@vsh/core";
import { spellHidden } from "@vsh/core/hidden-characters";
import type { ToolRuntime } from "@vsh/tool";
import { CHECK_OUTPUT_CHARS, FINDING_PATHS, MAX_DIALOG_BYTES } from "./limits.js";

export type McpRuntime = ToolRuntime &
  Pick<Runtime, "approve" | "reject"> &
  Partial<Pick<Runtime, "requestChanges">>;

const SEND_BACK = "request changes";

export type ReviewForm = NonNullable<Awaited<ReturnType<typeof reviewForm>>>;

/** The dialog for one transaction. None if it cannot hold the whole diff: nobody is asked to approve a part. */
export async function reviewForm(runtime: McpRuntime, receipt: TransactionReceipt) {
  const evidence = await runtime.evidence(receipt.transaction, { maxBytes: MAX_DIALOG_BYTES });
  if (evidence.next !== null || evidence.files.some(({ omitted }) => omitted && omitted !== "binary")) return;
  const type = "string" as const;
  return {
    message: messageFor(receipt, evidence),
    // A choice with no default, so that a client which accepts empty forms by itself approves nothing.
    requestedSchema: {
      type: "object" as const,
      properties: {
        decision: {
          type,
          title: "Apply these changes?",
          enum: ["approve", ...(runtime.requestChanges ? [SEND_BACK] : []), "reject"],
        },
        comment: { type, title: "Comment for the agent" },
      },
      required: ["decision"],
    },
  };
}

/** Only the form's own answer decides. A client may decline or cancel without showing anyone a dialog. */
export function decisionIn(answer: unknown): Decision {
  const { action, content } = (answer ?? {}) as { action?: unknown; content?: Record<string, unknown> };
  const { decision, comment: said } = (action === "accept" && content) || {};
  const comment = (typeof said === "string" && said.trim()) || undefined;
  if (decision === SEND_BACK)
    return { decision: "request_changes", comment: comment ?? "Ask me what to change." };
  return decision === "approve" || decision === "reject" ? { decision, comment } : { decision: "recorded" };
}

function messageFor(
  { transaction, findings, summary, intent, checks = [] }: TransactionReceipt,
  { files }: Evidence,
): string {
  const counts = Object.entries(summary).filter(([, count]) => count > 0);
  const reasons = findings.map(({ rule, message, paths }) => {
    const named = paths.slice(0, FINDING_PATHS).map((path) => JSON.stringify(path));
    if (paths.length > FINDING_PATHS) named.push(`and ${paths.length - FINDING_PATHS} more`);
    return `${rule}: ${message} ${named.join(", ")}`.replaceAll("\n", " ").trimEnd();
  });
  return [
    `An agent asks to change your files: ${counts.map(([kind, count]) => `${count} ${kind}`).join(", ")}.`,
    `Nothing is written unless you approve transaction ${transaction.slice(0, 12)}.`,
    "\nWhy VSH asks you:",
    fenced("text", reasons.join("\n")),
    ...checkLines(checks),
    "\nThe changes, as VSH computed them:",
    fenced("diff", files.map(({ path, patch }) => `# ${JSON.stringify(path)}\n${patch}`).join("")),
    ...(intent ? ["\nThe agent's own words, not verified:", fenced("text", JSON.stringify(intent))] : []),
  ].join("\n");
}

function checkLines(checks: TransactionReceipt["checks"]): string[] {
  if (checks.length === 0) return ["\nNo checks were run on these changes."];
  const results = checks.map(({ name, status, output }) => {
    if (status !== "failed") return `${name}: ${status.replace("_", " ")}`;
    return `${name}: FAILED. Its output ends:\n${output.trimEnd().slice(-CHECK_OUTPUT_CHARS).replace(/^/gm, "  ")}`;
  });
  return ["\nChecks on exactly these changes:", fenced("text", results.join("\n"))];
}

/** Stays text whether the client renders Markdown or prints to a terminal, with nothing in it hidden. */
function fenced(language: string, text: string): string {
  const visible = spellHidden(text.replace(/\n$/, ""), { layout: true });
  const longest = (visible.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}${language}\n${visible}\n${fence}`;
}
