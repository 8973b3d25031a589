import { parseArgs } from "node:util";
import { invalidArgument } from "@vsh/core/validate";

export interface Flag {
  help: string;
  /** What the help calls its value. A flag without one is a switch. */
  value?: string;
  short?: string;
  /** It may be given more than once. */
  multiple?: true;
  /** Its value is a whole number above zero. */
  number?: true;
  choices?: readonly string[];
}

export type Flags = Readonly<Record<string, Flag>>;

type One<F> = F extends { number: true } ? number : F extends { choices: readonly (infer C)[] } ? C : string;
type ValueOf<F> = F extends { value: string } ? (F extends { multiple: true } ? One<F>[] : One<F>) : true;
export type FlagValues<F extends Flags> = { [Name in keyof F]?: ValueOf<F[Name]> };

/** What exits with the code for wrong usage. */
export const usageError = invalidArgument;

/** ` Did you mean X?` for the candidate that `word` starts, or is one slip of the fingers from. */
export function suggestion(word: string, candidates: readonly string[], prefix = ""): string {
  const slips = (text: string) => [text, ...[...text].map((_, at) => text.slice(0, at) + text.slice(at + 1))];
  const typed = new Set(slips(word.slice(0, 40)));
  const near = (name: string) => name.startsWith(word) || slips(name).some((slip) => typed.has(slip));
  const found = word.length > 1 ? candidates.find(near) : undefined;
  return found ? ` Did you mean ${prefix}${found}?` : "";
}

/** Splits the arguments without judging them. */
export function tokenize(args: string[], flags: Flags) {
  const options = Object.fromEntries(
    Object.entries(flags).map(([name, { value, short }]) => [
      name,
      { type: value ? ("string" as const) : ("boolean" as const), ...(short && { short }) },
    ]),
  );
  return parseArgs({ args, options, strict: false, allowPositionals: true, tokens: true }).tokens;
}

function convert(spelling: string, flag: Flag, text: string): string | number {
  if (flag.choices && !flag.choices.includes(text)) {
    throw usageError(`${spelling} must be one of ${flag.choices.join(", ")}, not "${text}".`);
  }
  if (!flag.number) return text;
  const number = /^\d[\d_]*(e\d+)?$/.test(text) ? Number(text.replaceAll("_", "")) : Number.NaN;
  if (Number.isSafeInteger(number) && number > 0) return number;
  throw usageError(`${spelling} must be a positive whole number, not "${text}".`);
}

export function parseFlags<F extends Flags>(args: string[], known: F) {
  const operands: string[] = [];
  const values: Record<string, unknown> = {};
  for (const token of tokenize(args, known)) {
    if (token.kind === "positional") operands.push(token.value);
    if (token.kind !== "option") continue;
    const { name, rawName, value } = token;
    const flag = Object.hasOwn(known, name) ? known[name] : undefined;
    if (!flag) throw usageError(`Unknown flag ${rawName}.${suggestion(name, Object.keys(known), "--")}`);
    if (!flag.value) {
      if (value !== undefined) throw usageError(`${rawName} takes no value.`);
      values[name] = true;
    } else if (value === undefined || (!token.inlineValue && /^--[a-z-]+(=|$)/.test(value))) {
      throw usageError(`${rawName} needs a value: ${rawName} ${flag.value}.`);
    } else if (flag.multiple) {
      values[name] = [...((values[name] as unknown[]) ?? []), convert(rawName, flag, value)];
    } else if (name in values) {
      throw usageError(`${rawName} was given twice.`);
    } else {
      values[name] = convert(rawName, flag, value);
    }
  }
  return { operands, flags: values as FlagValues<F> };
}
