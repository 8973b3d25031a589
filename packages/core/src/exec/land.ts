// Lays what a command wrote on the draft as it is by then, and gives the receipt.
import { LandingPlan } from "../commands/changes/landing.js";
import type { CommandWrites } from "../commands/changes/writes.js";
import { driftNotice, scratchNotice } from "../commands/notices.js";
import type { CommandRun } from "../commands/run-command.js";
import { VshError } from "../errors.js";
import type { ProtectionSpec } from "../glob/protection.js";
import { MAX_STEP_ATTEMPTS } from "../limits.js";
import { NO_USAGE } from "../meter/gauges.js";
import type { Receipt } from "../model/receipt.js";
import { Pacer } from "../pacer.js";
import { leftOutFindings } from "../policy/rules/drift.js";
import type { Context } from "../transactions/context.js";
import { protectionDigest } from "../transactions/exposure.js";
import { rememberProposed } from "../transactions/newer-edits.js";
import type { OpenDraft } from "../transactions/open-drafts.js";
import { receiptOf, unstoredReceipt } from "../transactions/present.js";
import { propose } from "../transactions/propose.js";
import { conditionsOf } from "../transactions/restrictions.js";
import { earlierReceipt } from "../transactions/retry.js";
import { type ExecCall, onDraft } from "./call.js";
import type { CommandFiles } from "./command-files.js";
import { layerOf } from "./prepare.js";
import { clearFailure } from "./results.js";
import { stepOf } from "./step.js";

/** A command that has ended, and what it wrote. */
interface EndedCommand {
  run: CommandRun;
  writes: CommandWrites;
  files: CommandFiles;
  protection: ProtectionSpec;
  /** The version of the draft that it ran on. */
  ranOn: OpenDraft | undefined;
  notices: string[];
}

export async function landWrites(
  context: Context,
  call: ExecCall,
  ended: Omit<EndedCommand, "writes" | "notices">,
) {
  const writes = await ended.run.readWrites();
  const drifted = (await writes.scan.changedSince()).filter((path) => !writes.afters.has(path));
  const scratch = [...new Set([...writes.scratch.paths, ...writes.scratch.removed])].sort();
  const notices = [...ended.run.notices, ...scratchNotice(scratch), ...driftNotice(drifted)];
  return { writes, receipt: await land(context, call, { ...ended, writes, notices }) };
}

async function land(context: Context, call: ExecCall, ended: EndedCommand): Promise<Receipt> {
  // An attempt is lost only to a twin of this call, or to a step that another process added first.
  for (let attempt = 1; attempt <= MAX_STEP_ATTEMPTS; attempt++) {
    let isOpen = false;
    const receipt = await onDraft(context, call, (base) => {
      isOpen = true;
      return landOn(context, call, ended, base);
    }).catch(async (error) => {
      if (isOpen || !(VshError.is(error, "wrong_state") || VshError.is(error, "not_found"))) throw error;
      const plan = (await new Pacer().run(LandingPlan.plan(ended.writes, ended.writes.draft))).leaveAllOut();
      return unstoredReceipt(call, await reportOf(ended, plan));
    });
    const found = receipt ?? (await earlierReceipt(context, call, call.options));
    if (found) return found;
  }
  throw new VshError("storage_failed", "The store did not take the transaction.");
}

/** Undefined if someone else got in first, so that nothing was stored. */
async function landOn(
  context: Context,
  call: ExecCall,
  ended: EndedCommand,
  base?: OpenDraft,
): Promise<Receipt | undefined> {
  const { proposer, intent, task, request, options } = call;
  const { run, writes, files, protection, ranOn } = ended;
  const plan = await new Pacer().run(LandingPlan.plan(writes, layerOf(base)));
  const report = await reportOf(ended, plan);
  if (plan.transitions.size === 0) {
    if (base && base.head.id === ranOn?.head.id && run.command.exitCode === 0)
      await clearFailure(context, base.head.id, proposer);
    return unstoredReceipt(call, report, base);
  }

  const { step, content } = await stepOf(context, plan, { writes, files, protection, base });
  const { command, stdout, notices, truncated, usage } = report;
  const part = {
    task,
    source: [command.name, ...command.args].map(shellWord).join(" "),
    stdout,
    result: null,
  };
  const proposed = await propose(context, {
    base,
    step,
    content,
    conditions: conditionsOf(context, base, options),
    origin: { kind: "command", by: proposer, intent, command },
    run: part,
    header: { proposer, request, error: null, notices, truncated, usage },
    protection: protectionDigest(protection),
    idempotencyKey: call.key,
  });
  if (proposed === "raced") return undefined;
  if (proposed === "emptied") {
    files.abandon();
    return unstoredReceipt(call, {
      ...report,
      notices: [...notices, "This step took back the whole diff, so the draft has ended."],
    });
  }
  files.belongTo(proposed.head.id);
  if (options.seen) rememberProposed(options.seen, proposed, step);
  return receiptOf(context, proposed, options, part);
}

/** What a receipt says of the command, stored or not. Saves what is left out. */
async function reportOf({ run, writes, files, notices }: EndedCommand, plan: LandingPlan) {
  const folder = await files.save(
    [...plan.leftOut.keys()].filter((path) => writes.afters.get(path)?.type === "file"),
  );
  const saved = folder
    ? [`The command's version of each file that is left out is saved in ${JSON.stringify(folder)}.`]
    : [];
  return {
    command: run.command,
    stdout: run.stdout,
    notices: [...notices, ...saved],
    findings: leftOutFindings(plan.named),
    truncated: { stdout: run.isCut, result: false },
    usage: { ...NO_USAGE, durationMs: run.durationMs },
  };
}

/** As a shell would need it, for a reviewer to read. */
function shellWord(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", String.raw`'\''`)}'`;
}
