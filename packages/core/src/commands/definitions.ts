import { isAbsolute } from "node:path";
import { exactPaths } from "../glob/globs.js";
import { MAX_ARGUMENT_BYTES, MAX_ARGUMENTS_BYTES, MAX_TIMER_MS } from "../limits.js";
import type { Command, CommandInfo } from "../model/command.js";
import type { Runner } from "../model/runner.js";
import {
  invalid,
  invalidArgument,
  requireBoolean,
  requireInteger,
  requireList,
  requireObject,
  requireText,
} from "../validate.js";

/** One call of a command. */
export interface Invocation {
  name: string;
  command: Command;
  /** What receipts show as its arguments. */
  args: string[];
  argv: string[];
}

/** A host's commands and checks, checked once. */
export class CommandTable {
  readonly #commands = new Map<string, Command>();
  readonly runner: Runner | undefined;
  readonly checks: readonly string[];
  readonly listing: readonly CommandInfo[];

  constructor(options: { runner?: Runner; commands?: Record<string, Command>; checks?: readonly string[] }) {
    const { runner, commands = {}, checks = [] } = options;
    this.runner = runner === undefined ? undefined : requireRunner(runner);
    for (const [name, command] of Object.entries(requireObject("commands", commands))) {
      if (!/^\w[\w:.-]{0,63}$/.test(name))
        throw invalid("A command's name", 'up to 64 letters, digits, "_", "-", "." and ":"', name);
      this.#commands.set(name, requireCommand(`commands.${name}`, command));
    }
    if (this.#commands.size > 0 && !runner) throw invalidArgument(NEEDS_RUNNER);
    this.checks = Object.freeze([...new Set(requireList("checks", checks, requireText))]);
    for (const name of this.checks) {
      if (this.#named(name).args === "one")
        throw invalidArgument(`The check "${name}" needs an argument, and checks are given none.`);
    }
    this.listing = Object.freeze(
      [...this.#commands].map(([name, { description = null, args = false, network = false, git = false }]) =>
        Object.freeze({ name, description, args, network, git }),
      ),
    );
  }

  has(name: string): boolean {
    return this.#commands.has(name);
  }

  /** `wanted` is a name, or the host's own definition. */
  invoke(wanted: string | Command, given: readonly string[] = []): Invocation {
    const isNamed = typeof wanted === "string";
    const command = isNamed ? this.#named(wanted) : requireCommand("The command", wanted);
    const args = requireList("args", given, requireArgument);
    const name = isNamed ? wanted : (command.run[0] as string);
    if (command.args === "one" ? args.length !== 1 : args.length > 0 && !command.args) {
      const takes = command.args ? "exactly one argument" : "no arguments";
      throw invalidArgument(
        `The command ${JSON.stringify(name)} takes ${takes}, and was given ${args.length}.`,
      );
    }
    const argv = [...command.run, ...args];
    // The kernel counts a NUL and a pointer for each.
    if (Buffer.byteLength(argv.join("\0".repeat(9))) > MAX_ARGUMENTS_BYTES)
      throw invalidArgument(`The arguments take more than ${MAX_ARGUMENTS_BYTES} bytes. Put them in a file.`);
    return { name, command, args: isNamed ? args : argv.slice(1), argv };
  }

  #named(name: string): Command {
    const command = this.#commands.get(name);
    if (command) return command;
    const known = [...this.#commands.keys()].join(", ");
    const advice = known ? `The commands are ${known}.` : "The host has defined none.";
    throw invalidArgument(`There is no command ${JSON.stringify(name.slice(0, 80))}. ${advice}`);
  }
}

export const NEEDS_RUNNER = "Commands need a runner, such as bubblewrap() from @vsh/runner.";

function requireRunner(runner: Runner): Runner {
  if (typeof runner?.run !== "function" || typeof runner.folderFor !== "function")
    throw invalid("runner", "a runner, such as bubblewrap()", runner);
  requireInteger("runner.concurrency", runner.concurrency ?? 1);
  requireInteger("runner.maxQueue", runner.maxQueue ?? 0, 0);
  return runner;
}

function requireArgument(name: string, value: unknown): string {
  if (typeof value === "string" && !value.includes("\0") && Buffer.byteLength(value) <= MAX_ARGUMENT_BYTES)
    return value;
  throw invalid(name, `text of at most ${MAX_ARGUMENT_BYTES} bytes, with no NUL`, value);
}

const FIELDS: { [Key in keyof Command]-?: (name: string, value: NonNullable<Command[Key]>) => unknown } = {
  run: (name, value) => requireText(`${name}[0]`, requireList(name, value, requireArgument)[0]),
  description: requireText,
  args(name, value) {
    if (typeof value !== "boolean" && value !== "one") throw invalid(name, 'true, false or "one"', value);
  },
  timeoutMs: (name, value) => value === null || requireInteger(name, value, 1, MAX_TIMER_MS),
  network: requireBoolean,
  git: requireBoolean,
  env(name, value) {
    for (const [key, text] of Object.entries(requireObject(name, value))) {
      if (!/^[A-Za-z_]\w*$/.test(key)) throw invalid(`A name in ${name}`, 'letters, digits and "_"', key);
      // The value may be a secret, so no error shows it.
      if (typeof text !== "string" || text.includes("\0"))
        throw invalidArgument(`${name}.${key} must be text with no NUL.`);
    }
  },
  mounts: (name, value) =>
    requireList(name, value, (where, mount) => {
      requireObject(where, mount, ["path", "writable"]);
      const path = requireArgument(`${where}.path`, mount.path);
      if (!isAbsolute(path) && !/^~(\/|$)/.test(path))
        throw invalid(`${where}.path`, 'an absolute path, or start with "~/"', path);
      requireBoolean(`${where}.writable`, mount.writable ?? false);
      return mount;
    }),
  keep: (name, value) => exactPaths(requireList(name, value, requireText)),
  maxMemoryBytes: requireInteger,
  maxProcesses: requireInteger,
  maxDiskBytes: requireInteger,
};

/** A copy, so that the host cannot change it after it was checked. */
function requireCommand(name: string, given: unknown): Command {
  const command = requireObject(name, given, Object.keys(FIELDS));
  for (const [key, check] of Object.entries(FIELDS)) {
    if (command[key] !== undefined || key === "run") check(`${name}.${key}`, command[key] as never);
  }
  return JSON.parse(JSON.stringify(command));
}
