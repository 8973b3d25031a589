import { createRequire } from "node:module";
import type { Sandbox } from "@vsh/core";
import { COMMANDS } from "./command-table.js";
import { BUDGET_FLAGS, COMMON_FLAGS } from "./common-flags.js";
import { EXIT } from "./exit-codes.js";
import { parseFlags, suggestion, tokenize, usageError } from "./flags.js";
import { Invocation } from "./invocation.js";
import { reportFailure, wayForward } from "./report/failure.js";
import { watchInterrupts } from "./terminal/interrupts.js";
import { Terminal } from "./terminal/terminal.js";

export async function main(args: string[], sandbox: Sandbox): Promise<void> {
  // Known before the rest is parsed, so that an error in the rest is reported in the right form.
  const given = new Set(tokenize(args, {}).map((token) => token.kind === "option" && token.name));
  const terminal = new Terminal({ json: given.has("json"), color: given.has("color") });
  const interrupts = watchInterrupts(terminal);
  const code = await dispatch(args, terminal, interrupts.signal, sandbox).catch((error) =>
    reportFailure(terminal, error),
  );
  const delivered = await terminal.close();
  process.exitCode = delivered ? code : code || EXIT.other;
  interrupts.release({ passOn: code !== EXIT.done });
}

async function dispatch(
  args: string[],
  terminal: Terminal,
  signal: AbortSignal,
  sandbox: Sandbox,
): Promise<number> {
  const word = tokenize(args, { ...COMMON_FLAGS, ...BUDGET_FLAGS }).find(({ kind }) => kind === "positional");
  if (word?.kind !== "positional") return withoutCommand(args, terminal);
  const name = word.value;
  const rest = args.toSpliced(word.index, 1);
  if (name === "help") return dispatch([...rest, "--help"], terminal, signal, sandbox);

  const entry = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (!entry) {
    const hint = suggestion(name, Object.keys(COMMANDS)) || " --help lists the commands.";
    throw usageError(`Unknown command "${name}".${hint}`);
  }
  const command = (await entry.load()).default;
  const { operands, flags } = parseFlags(rest, { ...COMMON_FLAGS, ...BUDGET_FLAGS, ...command.flags });
  if (flags.help) {
    return printHelp(terminal, (await import("./help.js")).commandHelp(name, command, terminal.style));
  }
  const [least, most] = command.operands;
  if (operands.length < least || operands.length > most) {
    const problem =
      operands.length < least ? "An argument is missing" : `Unexpected argument "${operands[most]}"`;
    throw usageError(`${problem}. Usage: ${`vsh ${name} ${command.usage}`.trim()}`);
  }

  const invocation = new Invocation(terminal, flags, signal, sandbox);
  try {
    return await command.run(invocation, { operands, flags: flags as object });
  } catch (error) {
    return reportFailure(terminal, error, wayForward(error, invocation));
  } finally {
    await invocation.close();
  }
}

async function withoutCommand(args: string[], terminal: Terminal): Promise<number> {
  const { flags } = parseFlags(args, { ...COMMON_FLAGS, ...BUDGET_FLAGS, version: { short: "v", help: "" } });
  if (flags.version) {
    const { version } = createRequire(import.meta.url)("@vsh/cli/package.json");
    terminal.report({ version }, () => [version]);
    return EXIT.done;
  }
  if (args.length > 0 && !flags.help) throw usageError("Give a command. --help lists them.");
  return printHelp(terminal, (await import("./help.js")).overview(terminal.style));
}

function printHelp(terminal: Terminal, lines: string[]): number {
  terminal.report({ help: lines.join("\n") }, () => lines);
  return EXIT.done;
}
