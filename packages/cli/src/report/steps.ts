// The steps of a draft.
import type { Evidence, Runtime, TransactionReceipt } from "@vsh/core";
import { shortId } from "../ids.js";
import type { Invocation } from "../invocation.js";
import { BRIEF_STEPS } from "../limits.js";
import { visible } from "../terminal/escapes.js";
import { quoted } from "./sections.js";
import { count, describeSummary, localTime } from "./words.js";

type Step = Evidence["steps"][number];

/** `83d8a556b8e8 2030-01-31 09:15:00 python by agent (1 modified): Raise the tax`. */
export function describeStep({
  transaction,
  at,
  kind,
  language,
  command,
  by,
  summary,
  intent,
}: Step): string {
  const what = `${command?.name ?? language ?? kind} by ${by} (${describeSummary(summary)})`;
  return `${shortId(transaction)}  ${localTime(at)}  ${visible(intent ? `${what}: ${intent}` : what)}`;
}

/** The latest steps, numbered as `show --step` takes them. */
export async function stepList(
  invocation: Invocation,
  runtime: Runtime,
  { transaction }: TransactionReceipt,
) {
  const { steps } = await runtime.evidence(transaction, { maxLines: 1 });
  const { bold, dim, cyan } = invocation.terminal.style;
  const width = `${steps.length}`.length + 2;
  const lines = steps.map((step, at) => `${`${at + 1}`.padStart(width)}  ${describeStep(step)}`);
  const earlier = invocation.full ? 0 : Math.max(lines.length - BRIEF_STEPS, 0);
  return [
    "",
    bold("Steps"),
    ...(earlier > 0 ? [dim(`  ${count(earlier, "earlier step")} (--detail full shows all)`)] : []),
    ...lines.slice(earlier),
    `  One step: ${cyan(invocation.commandLine("show", shortId(transaction), "--step", `${steps.length}`))}`,
  ];
}

/** What one step ran, and what that printed. */
export function stepSource(invocation: Invocation, { source, output = "" }: Evidence): string[] {
  return [
    ...quoted(invocation, "Program", source, Number.POSITIVE_INFINITY),
    ...quoted(invocation, "Output", output),
  ];
}
