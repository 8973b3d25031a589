// The parts of a report for a person. Each is a list of lines that starts with a blank one, or is empty.
import type { Finding, NeededChange, Receipt } from "@vsh/core";
import type { Invocation } from "../invocation.js";
import { BRIEF_CHECK_LINES, BRIEF_OUTPUT_LINES, BRIEF_PATHS } from "../limits.js";
import { plainOutput, visible, visibleJson, visibleText } from "../terminal/escapes.js";
import { describeChange } from "./diff.js";
import { abridge, count } from "./words.js";

function brief(invocation: Invocation, lines: readonly string[], most: number, noun: string): string[] {
  const more = (left: number) => `... and ${count(left, `more ${noun}`)} (--detail full shows all)`;
  return invocation.full
    ? [...lines]
    : abridge(lines, most, (left) => invocation.terminal.style.dim(more(left)));
}

function titled(invocation: Invocation, title: string, lines: readonly string[]): string[] {
  return lines.length === 0 ? [] : ["", invocation.terminal.style.bold(title), ...lines];
}

export function pathList(invocation: Invocation, paths: readonly string[], indent = "  "): string[] {
  return brief(invocation, paths.map(visible), BRIEF_PATHS, "path").map((line) => indent + line);
}

/** Text that a program or its author chose, behind a margin so that it cannot pass for the command's own. */
export function quoted(
  invocation: Invocation,
  title: string,
  text: string,
  most = BRIEF_OUTPUT_LINES,
): string[] {
  if (text === "") return [];
  const { bold, dim } = invocation.terminal.style;
  const lines = visibleText(text.replace(/\n$/, "")).split("\n");
  return [
    "",
    bold(title),
    ...brief(
      invocation,
      lines.map((line) => `${dim("|")} ${line}`),
      most,
      "line",
    ),
  ];
}

/** The end of a command's output, where test runners put what failed, behind the same margin. */
export function outputEnd(invocation: Invocation, text: string): string[] {
  if (text.trim() === "") return [];
  const { dim } = invocation.terminal.style;
  const lines = plainOutput(text.trimEnd()).split("\n");
  const earlier = invocation.full ? 0 : Math.max(lines.length - BRIEF_CHECK_LINES, 0);
  return [
    ...(earlier > 0 ? [dim(`${count(earlier, "earlier line")} (--detail full shows all)`)] : []),
    ...lines.slice(earlier).map((line) => `${dim("|")} ${line}`),
  ];
}

export function programOutput(
  invocation: Invocation,
  { stdout, result, truncated, command }: Receipt,
): string[] {
  if (command) return titled(invocation, "Output", outputEnd(invocation, stdout));
  const cut = (flag: string) => ` (cut short by --max-${flag}-bytes)`;
  const text = typeof result === "string" && result !== "" ? result : visibleJson(result);
  return [
    ...quoted(invocation, `Output${truncated.stdout ? cut("output") : ""}`, stdout),
    ...(result === null && !truncated.result
      ? []
      : quoted(invocation, `Result${truncated.result ? cut("result") : ""}`, text)),
  ];
}

/** For when the diff cannot be shown, or is cut. */
export function changeList(invocation: Invocation, { changes }: Receipt): string[] {
  const lines = changes.map((change) => describeChange(change, invocation.terminal.style));
  return titled(
    invocation,
    "Changes",
    brief(invocation, lines, 2 * BRIEF_PATHS, "change").map((line) => `  ${line}`),
  );
}

export function notices(invocation: Invocation, lines: readonly string[]): string[] {
  const label = invocation.terminal.style.cyan("note:");
  return lines.length === 0 ? [] : ["", ...lines.map((line) => `${label} ${visible(line)}`)];
}

/** What a pick of some changes cannot do without. */
export function neededChanges(invocation: Invocation, needed: readonly NeededChange[]): string[] {
  const lines = needed.map(({ path, reason }) => `  ${visible(`${path}: ${reason}`)}`);
  return titled(invocation, "What you picked also needs", lines);
}

export function effectLabel({ terminal: { style } }: Invocation, effect: Finding["effect"]): string {
  return (effect === "deny" ? style.red : style.yellow)(effect.padEnd(6));
}

export function findings(invocation: Invocation, found: readonly Finding[]): string[] {
  const { bold } = invocation.terminal.style;
  const lines = found.flatMap(({ rule, effect, message, paths }) => [
    `  ${effectLabel(invocation, effect)} ${bold(visible(rule))}: ${visible(message)}`,
    ...pathList(invocation, paths, " ".repeat(11)),
  ]);
  return titled(invocation, "Findings", lines);
}
