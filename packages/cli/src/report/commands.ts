// Real commands and checks, in words. "Committed" must never read as "tested", so every verdict says what was run.
import type { CheckReport, CommandResult, Receipt } from "@vsh/core";
import type { Invocation } from "../invocation.js";
import { visible } from "../terminal/escapes.js";
import { outputEnd } from "./sections.js";
import { duration } from "./words.js";

const STOPPED: Record<NonNullable<CommandResult["stopped"]>, string> = {
  cancelled: "was cancelled",
  memory: "was stopped for using too much memory",
  processes: "was stopped for starting too many processes",
  disk: "was stopped for writing too much",
  output: "was stopped for printing too much",
};

/** `exited with 1`. */
export function describeEnding({ exitCode, signal, timedOut, stopped }: CommandResult): string {
  if (timedOut) return "ran out of time";
  if (stopped) return STOPPED[stopped];
  return signal ? `was ended by ${signal}` : `exited with ${exitCode}`;
}

/** For a verdict. A confined command that succeeded needs no remark. */
export function commandRemarks({ terminal: { style } }: Invocation, { command }: Receipt): string[] {
  if (!command) return [];
  const name = visible(command.name);
  return [
    ...(command.exitCode === 0 ? [] : [style.red(`${name} ${describeEnding(command)}.`)]),
    ...(command.confined
      ? []
      : [style.yellow(`${name} ran unconfined: what it did outside its copy is not shown.`)]),
  ];
}

/** For a verdict: each check's result, or that a commit had none. */
export function checkRemarks(
  { terminal: { style } }: Invocation,
  { checks, state, previewRetained }: Receipt,
): string[] {
  if (checks.length === 0) return state === "committed" ? ["No checks were run."] : [];
  if (!previewRetained && state !== "committed") return [];
  const describe = ({ name, status, exitCode, durationMs }: CheckReport) => {
    const check = `Check ${visible(name)}`;
    if (status === "not_run") return `${check} has not run.`;
    if (status === "passed") return style.green(`${check} passed, in ${duration(durationMs ?? 0)}.`);
    return style.red(`${check} FAILED${exitCode === null ? "" : `, with exit code ${exitCode}`}.`);
  };
  return checks.map(describe);
}

/** The end of what each failed check printed. */
export function failedChecks(invocation: Invocation, { checks }: Receipt): string[] {
  return checks
    .filter(({ status, output }) => status === "failed" && output !== "")
    .flatMap(({ name, output }) => [
      "",
      invocation.terminal.style.bold(`Check ${visible(name)}`),
      ...outputEnd(invocation, output),
    ]);
}
