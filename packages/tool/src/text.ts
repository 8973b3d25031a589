import type { Change, FileEvidence, Receipt } from "@vsh/core";
import type { ToolFailure } from "./call-result.js";
import { clipPhrase } from "./clip.js";
import { REMINDER_BYTES } from "./limits.js";
import { oneLine, quoteData, quotePath } from "./quote.js";
import { explained, type Wording } from "./wording/phrases.js";

interface ReplyFields extends Wording {
  /** Why the call itself failed. What a program causes is in the receipt's `error`. */
  failure?: ToolFailure;
  diff?: FileEvidence[];
  /** A page of a command's or a check's output, if that is what the cursor asked for. */
  output?: string;
  /** Where the diff goes on, or else the output. */
  cursor?: string;
  /** What was left out to fit the reply, and how to get it. */
  cut?: string[];
  /** What the caller should know besides, such as a draft that it has open. */
  notes?: string[];
}

/** A reply as JSON: the receipt's fields, if there is a receipt, and all that the text says besides. */
export type ToolOutput = ReplyFields & (Receipt | { [Field in keyof Receipt]?: undefined });

/** One reply in both of its forms. */
export interface Rendered {
  text: string;
  structured: ToolOutput;
}

type WasTold = (notice: string) => boolean;

export function withText(structured: ToolOutput, wasTold: WasTold = () => false): Rendered {
  return { text: textOf(structured, wasTold), structured };
}

function textOf(output: ToolOutput, wasTold: WasTold): string {
  const { status, failure, diff, cut = [], notes = [], next } = output;
  return [
    status,
    ...(failure ? [failure.message] : []),
    ...(output.state ? receiptLines(output, wasTold) : []),
    ...(diff ? [quoteData("diff", diff.map(patchText).join("").replace(/\n$/, ""))] : []),
    ...(output.output === undefined ? [] : [quoteData("output", output.output)]),
    ...cut.map((note) => `Cut: ${note}`),
    ...notes.map((note) => `Note: ${note}`),
    `Next: ${next}`,
  ].join("\n");
}

function receiptLines(receipt: Receipt, wasTold: WasTold): string[] {
  const { transaction, state, findings, review, error, stalePaths, changes, notices, result, stdout } =
    receipt;
  const lines: string[] = [];
  if (transaction) lines.push(`Transaction ${transaction} is ${explained(state)}.`);
  for (const { effect, rule, message, paths } of findings) {
    const where = paths.length > 0 ? ` [${paths.map(quotePath).join(", ")}]` : "";
    lines.push(`Finding (${effect}) ${oneLine(rule)}: ${message}${where}`);
  }
  if (review) lines.push(`Reviewed by ${quotePath(review.by)}.`);
  if (review?.comment) lines.push(quoteData("reviewer's comment", review.comment));
  lines.push(...requestLines(receipt));
  for (const { name, status, exitCode, output } of receipt.checks ?? []) {
    if (status !== "failed") continue;
    lines.push(`Check ${oneLine(name)} failed${exitCode === null ? "" : ` with exit code ${exitCode}`}.`);
    if (output) lines.push(quoteData("check's output", output));
  }
  if (error) lines.push(quoteData("error", error.message));
  if (stalePaths?.length) lines.push(`Changed since the preview: ${stalePaths.map(quotePath).join(", ")}`);

  const counts = Object.entries(receipt.summary).filter(([, count]) => count > 0);
  if (counts.length > 0) {
    const heading = state === "committed" ? "Changes" : "Proposed changes";
    lines.push(`${heading}: ${counts.map(([kind, count]) => `${count} ${kind}`).join(", ")}.`);
  }
  lines.push(...changes.map(changeLine), ...noticeLines(notices, wasTold));
  if (stdout)
    lines.push(quoteData(receipt.command ? "command's output" : "stdout", stdout.replace(/\n$/, "")));
  // Beside changes, a bare number is usually the count that vsh.replace gave, and reads as an exit code.
  if (transaction && typeof result === "number")
    lines.push(`Value of the program's last statement: ${result}`);
  else if (result !== null)
    lines.push(quoteData("result", typeof result === "string" ? result : JSON.stringify(result)));
  return lines;
}

/** A notice that every step repeats in full reads as a new problem each time. */
function noticeLines(notices: readonly string[], wasTold: WasTold): string[] {
  const reminders = notices
    .filter(wasTold)
    .map((notice) => clipPhrase(notice.replace(/[:.]( .*|$)/, ""), REMINDER_BYTES));
  return [
    ...notices.filter((notice) => !wasTold(notice)).map((notice) => `Notice: ${notice}`),
    ...(reminders.length > 0 ? [`Notices as before, nothing new: ${reminders.join("; ")}.`] : []),
  ];
}

function requestLines({ changesRequested }: Receipt): string[] {
  if (!changesRequested) return [];
  const { by, comment, lines } = changesRequested;
  const remarks = [comment, ...lines.map(({ path, line, text }) => `${path}:${line}: ${text}`)].filter(
    Boolean,
  );
  return [`Changes requested by ${quotePath(by)}.`, quoteData("reviewer's comments", remarks.join("\n"))];
}

function changeLine({ kind, type, from, path }: Change): string {
  const source = from === undefined ? "" : `${quotePath(from)} -> `;
  return `  ${kind} ${source}${quotePath(path)}${type === "file" ? "" : ` (${type})`}`;
}

function patchText({ path, patch }: FileEvidence): string {
  return `# ${quotePath(path)}\n${patch}`;
}
