import type { Command, Receipt } from "@vsh/core";
import { RUNNER_FLAG } from "../common-flags.js";
import { EXIT } from "../exit-codes.js";
import { type Flags, type FlagValues, suggestion, usageError } from "../flags.js";
import { STEP_FLAGS, stepOptions } from "../program.js";
import { printProposal, reportOutcome } from "../report/receipt.js";
import { concludeRun } from "../review/conclude.js";
import { defineSubcommand } from "../subcommand.js";

/** What a configured command says for itself. */
const DEFINITION_FLAGS = {
  network: { help: "Give it this machine's network, loopback services included" },
  git: { help: "Show it .git, read-only. Secrets in the history can then be read" },
  mount: {
    value: "PATH[:rw]",
    multiple: true,
    help: "Show it more of this machine; :rw lets it write there, for real",
  },
  env: { value: "NAME[=VALUE]", multiple: true, help: "Set a variable, or pass on yours" },
  keep: { value: "GLOB", multiple: true, help: "Take these ignored paths as changes too" },
  "timeout-ms": { value: "N", number: true, help: "Stop it after this long (default: never)" },
} as const satisfies Flags;

function parseMount(given: string) {
  const [, path = "", access] = /^(.*?)(?::(r[ow]))?$/s.exec(given) ?? [];
  if (path === "") throw usageError("--mount needs a path.");
  return { path, writable: access === "rw" };
}

function parseVariable(given: string): [string, string] {
  const [, name = "", value = process.env[name]] = /^([^=]*)(?:=(.*))?$/s.exec(given) ?? [];
  if (name === "") throw usageError("--env needs a name.");
  if (value === undefined) throw usageError(`--env ${name}: it is not set. Give ${name}=VALUE.`);
  return [name, value];
}

function define(run: string[], flags: FlagValues<typeof DEFINITION_FLAGS>): Command {
  if (run.length === 0) throw usageError("Give a program: vsh exec -- PROGRAM ARGS..., or --command NAME.");
  const { network, git, keep, mount = [], env = [], "timeout-ms": timeoutMs = null } = flags;
  return {
    run,
    network,
    git,
    keep,
    timeoutMs,
    mounts: mount.map(parseMount),
    env: Object.fromEntries(env.map(parseVariable)),
  };
}

const hasFailed = ({ command }: Receipt) => command !== undefined && command.exitCode !== 0;

export default defineSubcommand({
  usage: "[FLAGS] -- PROGRAM ARGS... | --command NAME [-- ARGS...]",
  operands: [0, Number.POSITIVE_INFINITY],
  about: `The program runs in a view of the workspace, and has the terminal. What it changes there is one
transaction: committed if the policy and the checks allow, and otherwise put to you.
Exits with 1 if the program failed. What it had changed is kept, and not committed.`,
  flags: {
    command: { value: "NAME", help: "Run this command of the config, in place of a program" },
    preview: { help: "Never commit" },
    ...DEFINITION_FLAGS,
    runner: RUNNER_FLAG,
    ...STEP_FLAGS,
  },
  async run(invocation, { operands, flags }) {
    const { terminal } = invocation;
    const { command: name } = flags;
    const fixed = Object.keys(DEFINITION_FLAGS).find((flag) => flag in flags);
    if (name !== undefined && fixed)
      throw usageError(`--${fixed} does not apply to --command. Set it in the config.`);
    const definition = name === undefined ? define(operands, flags) : undefined;
    const settings = await invocation.settings({ runner: flags.runner, command: definition });
    const names = Object.keys(settings.commands ?? {});
    if (name !== undefined && !names.includes(name)) {
      const known =
        names.length > 0 ? ` The config has ${names.join(", ")}.` : " `vsh init` finds a project's commands.";
      throw usageError(`There is no command "${name}".${suggestion(name, names) || known}`);
    }

    const runtime = await invocation.open();
    const options = { ...(await stepOptions(invocation, runtime, flags)), terminal: !terminal.json };
    const exec = () =>
      name === undefined
        ? runtime.exec(settings.command as Command, options)
        : runtime.exec(name, { ...options, args: operands });
    const receipt = await (terminal.json ? exec() : terminal.lend(exec));
    if (!flags.preview && !hasFailed(receipt)) return concludeRun(invocation, runtime, receipt);
    await printProposal(invocation, runtime, receipt);
    const code = reportOutcome(invocation, receipt);
    return hasFailed(receipt) && receipt.state !== "denied" ? EXIT.programFailed : code;
  },
});
