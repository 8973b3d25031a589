import type { Invocation } from "../commands/definitions.js";
import { digestOf } from "../digest.js";
import type { Command } from "../model/command.js";
import { optionalNote, principalOf, requireLabel } from "../option-values.js";
import type { ExecOptions } from "../options.js";
import { SeenFiles } from "../seen/seen-files.js";
import { withBase } from "../transactions/base.js";
import type { Context } from "../transactions/context.js";
import type { OpenDraft } from "../transactions/open-drafts.js";
import { invalid, requireBoolean } from "../validate.js";

/** One call of `exec`, checked. */
export interface ExecCall {
  invocation: Invocation;
  proposer: string;
  intent: string | null;
  task: string | null;
  key: string | undefined;
  request: string;
  options: ExecOptions;
}

export function callOf(context: Context, command: string | Command, options: ExecOptions): ExecCall {
  const invocation = context.commands.invoke(command, options.args);
  const { seen, terminal = false, idempotencyKey: key, base = null } = options;
  if (seen !== undefined && !(seen instanceof SeenFiles)) throw invalid("seen", "a SeenFiles", seen);
  requireBoolean("terminal", terminal);
  return {
    invocation,
    proposer: principalOf(options),
    intent: optionalNote("intent", options.intent),
    task: optionalNote("task", options.task),
    key: key === undefined ? undefined : requireLabel("idempotencyKey", key),
    request: digestOf(JSON.stringify({ command: invocation.name, args: invocation.args, base })),
    options,
  };
}

/** Calls `use` with the draft's newest version, while no other step of this runtime is being added to it. */
export function onDraft<T>(
  context: Context,
  { options, proposer }: ExecCall,
  use: (base?: OpenDraft) => Promise<T>,
): Promise<T> {
  return options.base === undefined || options.base === null
    ? use()
    : withBase(context, options.base, proposer, use);
}
