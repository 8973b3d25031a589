import { type Budget, DEFAULT_BUDGET, type Runtime } from "@vsh/core";
import { budgetFlag } from "./common-flags.js";
import { type Flags, type FlagValues, usageError } from "./flags.js";
import { resolveId } from "./ids.js";
import type { Invocation } from "./invocation.js";
import { LANGUAGES, languageOf } from "./language.js";
import { ENCODING_SLACK } from "./limits.js";
import { readTextFile } from "./text-file.js";

export const PROGRAM_USAGE = "FILE | - | -e CODE";

/** For a program and for a command. */
export const STEP_FLAGS = {
  base: { value: "ID", help: "Add a step to this waiting work, which is then judged and committed as one" },
  intent: { value: "TEXT", help: "What the change is for, shown to the reviewer" },
  "idempotency-key": { value: "KEY", help: "The same key gives the same transaction again" },
} as const satisfies Flags;

export const PROGRAM_FLAGS = {
  eval: { short: "e", value: "CODE", help: "The program itself, in place of a file" },
  language: {
    value: "NAME",
    choices: LANGUAGES,
    help: "javascript (the default) or python (the default for a .py file)",
  },
  input: { value: "JSON|@FILE", help: "The program's `input`; @- reads standard input" },
  ...STEP_FLAGS,
} as const satisfies Flags;

export async function stepOptions(
  { detail, signal }: Invocation,
  runtime: Runtime,
  flags: FlagValues<typeof STEP_FLAGS>,
) {
  const base = flags.base === undefined ? undefined : await resolveId(runtime, flags.base);
  return { base, intent: flags.intent, idempotencyKey: flags["idempotency-key"], detail, signal };
}

async function readBudgeted(invocation: Invocation, file: string, what: string, limit: keyof Budget) {
  const maxBytes = ENCODING_SLACK * ((await invocation.settings()).budget?.[limit] ?? DEFAULT_BUDGET[limit]);
  return readTextFile(invocation, { file, what, maxBytes, limitFlag: `--${budgetFlag(limit)}` });
}

async function readSource(invocation: Invocation, file: string | undefined, inline: string | undefined) {
  if (file === undefined && inline !== undefined) return inline;
  if (file !== undefined && inline === undefined)
    return readBudgeted(invocation, file, "the program", "maxSourceBytes");
  throw usageError("Give one program: a FILE, - for standard input, or -e CODE.");
}

async function readInput(invocation: Invocation, given: string | undefined): Promise<unknown> {
  if (given === undefined) return undefined;
  const file = given.startsWith("@") ? given.slice(1) : undefined;
  const text =
    file === undefined ? given : await readBudgeted(invocation, file, "the input", "maxInputBytes");
  try {
    return JSON.parse(text);
  } catch (error) {
    const { message } = error as Error;
    if (file === undefined)
      throw usageError(`--input is not JSON: ${message}. For a file, use --input @FILE.`);
    const position = /at position (\d+)$/.exec(message)?.[1];
    const line = position && ` (line ${text.slice(0, Number(position)).split("\n").length})`;
    throw usageError(`The input "${file}" is not JSON: ${message}${line ?? ""}.`);
  }
}

/** Previews the program that the command line gives. */
export async function previewProgram(
  invocation: Invocation,
  { operands: [file], flags }: { operands: string[]; flags: FlagValues<typeof PROGRAM_FLAGS> },
) {
  if (file === "-" && flags.input === "@-") {
    throw usageError("The program and its input cannot both come from standard input.");
  }
  const source = await readSource(invocation, file, flags.eval);
  const input = await readInput(invocation, flags.input);
  const runtime = await invocation.open();
  const receipt = await runtime.preview(source, {
    input,
    language: flags.language ?? languageOf(file),
    ...(await stepOptions(invocation, runtime, flags)),
  });
  return { runtime, receipt };
}
