import { type Budget, DEFAULT_BUDGET } from "@vsh/core";
import type { Flag, Flags, FlagValues } from "./flags.js";

export const COMMON_FLAGS = {
  workspace: { value: "DIR", help: "The folder to work on (default: $VSH_WORKSPACE_ROOT, else here)" },
  policy: { value: "PROFILE", help: "balanced (the default), strict or paranoid" },
  pack: { value: "NAME|FILE", multiple: true, help: "Add a policy pack" },
  scope: { value: "GLOB", multiple: true, help: "Allow changes only to these paths" },
  config: { value: "FILE", help: "Read settings from this file, in place of a trusted vsh.json" },
  trusted: { help: "Stop unless the workspace has a trusted vsh.json" },
  detail: { value: "compact|full", choices: ["compact", "full"], help: "full leaves nothing out" },
  json: { help: "Print one JSON value, for errors too" },
  color: { help: "Use colour even in a pipe" },
  help: { short: "h", help: "Show this help" },
} as const satisfies Flags;

export const RUNNER_FLAG = {
  value: "bubblewrap|copy",
  choices: ["bubblewrap", "copy"],
  help: "What runs commands. copy works anywhere, and does not confine them",
} as const satisfies Flag;

export type CommonValues = FlagValues<typeof COMMON_FLAGS>;

/** The flags that choose the workspace and its policy, as words for another command line. */
export function carriedFlags({ workspace, config, policy, pack, scope }: CommonValues): string[] {
  return Object.entries({ workspace, config, policy, pack, scope }).flatMap(([name, given = []]) =>
    [given].flat().flatMap((value) => (value[0] === "-" ? `--${name}=${value}` : [`--${name}`, value])),
  );
}

const BUDGET_FIELDS = Object.keys(DEFAULT_BUDGET) as (keyof Budget)[];

/** `max-duration-ms` for `maxDurationMs`. */
export function budgetFlag(field: keyof Budget): string {
  return field.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}

export const BUDGET_FLAGS: Flags = Object.fromEntries(
  BUDGET_FIELDS.map((field) => [
    budgetFlag(field),
    { value: "N", number: true, help: `Default ${DEFAULT_BUDGET[field]}` },
  ]),
);

export function budgetOf(values: Readonly<Record<string, unknown>>): Partial<Budget> {
  const given = BUDGET_FIELDS.map((field) => [field, values[budgetFlag(field)]]);
  return Object.fromEntries(given.filter(([, value]) => value !== undefined));
}
