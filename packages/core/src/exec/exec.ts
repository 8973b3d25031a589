import { withCommandRun } from "../commands/run-command.js";
import type { ScratchOwner } from "../commands/storage/scratch.js";
import { messageOf, VshError } from "../errors.js";
import { firstIdOf } from "../format/record.js";
import type { Command } from "../model/command.js";
import type { Receipt } from "../model/receipt.js";
import type { ExecOptions } from "../options.js";
import type { Context } from "../transactions/context.js";
import { protectionDigest } from "../transactions/exposure.js";
import { unstoredReceipt } from "../transactions/present.js";
import { conditionsOf } from "../transactions/restrictions.js";
import { earlierReceipt } from "../transactions/retry.js";
import { callOf, type ExecCall, onDraft } from "./call.js";
import { CommandFiles } from "./command-files.js";
import { landWrites } from "./land.js";
import { filesOf, inRunnersTurn, runnerOf } from "./prepare.js";

export async function exec(
  context: Context,
  command: string | Command,
  options: ExecOptions,
): Promise<Receipt> {
  const call = callOf(context, command, options);
  const once = async () =>
    (await earlierReceipt(context, call, options)) ??
    (await inRunnersTurn(context, options.signal, (signal) => runStep(context, call, signal))) ??
    neverStarted(context, call);
  // A retry waits for the call that it repeats, so that the command does not run twice.
  return call.key === undefined ? once() : context.drafts.inTurn(`${call.proposer}\n${call.key}`, once);
}

function neverStarted(context: Context, call: ExecCall): Promise<Receipt> {
  const { name, args } = call.invocation;
  const ending = { exitCode: null, signal: null, timedOut: false, stopped: "cancelled" } as const;
  const command = { name, args, ...ending, confined: runnerOf(context).confined };
  return onDraft(context, call, async (base) => unstoredReceipt(call, { command }, base));
}

async function runStep(context: Context, call: ExecCall, signal: AbortSignal): Promise<Receipt> {
  const { invocation, proposer, options } = call;
  const ranOn = await onDraft(context, call, async (base) => base);
  const { protection } = conditionsOf(context, ranOn, options).policy;
  const [draft, digest] = [ranOn && firstIdOf(ranOn.head), protectionDigest(protection)];
  const ownsScratch = (owner: ScratchOwner) =>
    owner.protection === digest && ("draft" in owner ? owner.draft === draft : owner.proposer === proposer);
  const { terminal, onOutput } = options;
  const request = { runner: runnerOf(context), root: context.root, protection, invocation, ownsScratch };

  return withCommandRun({ ...request, draft: filesOf(ranOn), signal, terminal, onOutput }, async (run) => {
    const files = new CommandFiles(context, run.folder);
    const { writes, receipt } = await landWrites(context, call, { run, files, protection, ranOn }).catch(
      (error) => {
        files.abandon();
        throw errorWithSavedFiles(error, files.saveAllIn(request.runner.folderFor(context.root)));
      },
    );
    const nextDraft = draft ?? receipt.draft;
    try {
      run.keepScratch(writes, { ...(nextDraft ? { draft: nextDraft } : { proposer }), protection: digest });
    } catch (error) {
      receipt.notices.push(`Its scratch could not be kept for later commands: ${messageOf(error)}.`);
    }
    return receipt;
  });
}

function errorWithSavedFiles(cause: unknown, folder: string): VshError {
  const problem = VshError.is(cause)
    ? cause.message
    : `The command's changes could not be stored: ${messageOf(cause)}.`;
  const message = `${problem} The workspace is untouched, and the files that the command wrote are saved in ${JSON.stringify(folder)}.`;
  return new VshError(VshError.is(cause) ? cause.code : "storage_failed", message, { cause });
}
