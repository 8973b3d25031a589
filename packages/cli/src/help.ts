import { COMMANDS } from "./command-table.js";
import { BUDGET_FLAGS, COMMON_FLAGS } from "./common-flags.js";
import type { Flags } from "./flags.js";
import type { Subcommand } from "./subcommand.js";
import type { Style } from "./terminal/style.js";

function section(title: string, rows: [string, string][], style: Style): string[] {
  const width = Math.max(...rows.map(([name]) => name.length));
  const lines = rows.map(([name, text]) => `  ${name.padEnd(width)}  ${text}`);
  return rows.length === 0 ? [] : ["", style.bold(title), ...lines];
}

export function flagRows(flags: Flags): [string, string][] {
  return Object.entries(flags).map(([name, { short, value, multiple, help }]) => [
    `${short ? `-${short}, ` : ""}--${name}${value ? ` ${value}` : ""}`,
    multiple ? `${help} (repeatable)` : help,
  ]);
}

export function overview(style: Style): string[] {
  const commands = Object.entries(COMMANDS).map(([name, { summary }]): [string, string] => [name, summary]);
  return [
    "Runs a program or a command against a virtual copy of a folder, judges the diff,",
    "and commits exactly that diff.",
    "",
    `${style.bold("Usage:")} vsh COMMAND [FLAGS]`,
    "",
    `  vsh preview -e 'vsh.replace("README.md", "colour", "color", { count: "all" })'`,
    "  vsh exec -- npx prettier --write src",
    "  vsh COMMAND --help",
    ...section("Commands:", commands, style),
    ...section("Flags:", [...flagRows(COMMON_FLAGS), ["--version", "Show the version"]], style),
    "",
    `${style.bold("Exit codes:")} 0 done or ready to commit, 1 the program failed, 2 wrong usage,`,
    "3 denied or rejected, 4 waiting for review, 5 stale, 6 anything else.",
  ];
}

export function usageOf(name: string, { usage }: Subcommand): string {
  return ["vsh", name, usage, !usage.includes("[FLAGS]") && "[FLAGS]"].filter(Boolean).join(" ");
}

export function commandHelp(name: string, command: Subcommand, style: Style): string[] {
  const own = command.flags ?? {};
  const common = Object.entries(COMMON_FLAGS).filter(([flag]) => !Object.hasOwn(own, flag));
  return [
    `${COMMANDS[name]?.summary}.`,
    "",
    `${style.bold("Usage:")} ${usageOf(name, command)}`,
    ...(command.about ? ["", command.about] : []),
    ...section("Flags:", flagRows(own), style),
    ...section("Common flags:", flagRows(Object.fromEntries(common)), style),
    ...section("Budget of a program:", flagRows(BUDGET_FLAGS), style),
  ];
}
