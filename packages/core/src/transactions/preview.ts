import { digestOf } from "../digest.js";
import { messageOf, VshError } from "../errors.js";
import { firstIdOf } from "../format/record.js";
import { type Budget, MAX_STEP_ATTEMPTS } from "../limits.js";
import type { Step } from "../model/changeset.js";
import { emptyFacts } from "../model/facts.js";
import { EMPTY_READ_SET } from "../model/read-set.js";
import type { Receipt } from "../model/receipt.js";
import { loweredBudget, optionalNote, principalOf, requireLabel } from "../option-values.js";
import type { PreviewOptions } from "../options.js";
import { DEFAULT_LANGUAGE } from "../pool/languages.js";
import type { RunJob } from "../run/job.js";
import { SeenFiles } from "../seen/seen-files.js";
import { invalid } from "../validate.js";
import { withBase } from "./base.js";
import { type Context, workspaceUnder } from "./context.js";
import { type Execution, execute } from "./execute.js";
import { newerEdits, rememberProposed } from "./newer-edits.js";
import type { OpenDraft } from "./open-drafts.js";
import { receiptOf, unstoredReceipt } from "./present.js";
import { propose } from "./propose.js";
import { conditionsOf } from "./restrictions.js";
import { earlierReceipt } from "./retry.js";

interface Call {
  source: string;
  input: string | undefined;
  /** Undefined for the default. */
  language: string | undefined;
  proposer: string;
  intent: string | null;
  task: string | null;
  key: string | undefined;
  base: PreviewOptions["base"];
  budget: Budget;
  options: PreviewOptions;
}

const NO_READS = JSON.stringify(EMPTY_READ_SET);

export async function preview(context: Context, code: string, options: PreviewOptions): Promise<Receipt> {
  const call = callOf(context, code, options);
  const { base, seen } = options;
  if (seen !== undefined && !(seen instanceof SeenFiles)) throw invalid("seen", "a SeenFiles", seen);
  // An attempt is lost only to a twin of this call, or to a step that another process added first.
  for (let attempt = 1; attempt <= (base ? MAX_STEP_ATTEMPTS : 2); attempt++) {
    const receipt =
      (call.key === undefined ? undefined : await twinReceipt(context, call)) ??
      (await (base === undefined || base === null
        ? runStep(context, call)
        : withBase(context, base, call.proposer, (draft) => runStep(context, call, draft))));
    if (receipt) return receipt;
  }
  throw new VshError("storage_failed", "The store did not take the transaction. Try again.");
}

function callOf(context: Context, source: string, options: PreviewOptions): Call {
  if (typeof source !== "string") throw invalid("The program", "text", source);
  context.pools.of(options.language);
  const language = options.language === DEFAULT_LANGUAGE ? undefined : options.language;
  const input = inputOf(options.input);
  return {
    source,
    input,
    language,
    proposer: principalOf(options),
    intent: optionalNote("intent", options.intent),
    task: optionalNote("task", options.task),
    key:
      options.idempotencyKey === undefined
        ? undefined
        : requireLabel("idempotencyKey", options.idempotencyKey),
    base: options.base,
    budget: loweredBudget(context.budget, options.budget),
    options,
  };
}

/** A digest of what is asked. Most runs only read, and never need it. */
function requestOf({ source, input = "", language, base }: Call): string {
  const where = language || base ? `\n${JSON.stringify([language, base])}` : "";
  return digestOf(`${JSON.stringify(source)}\n${input}${where}`);
}

/** What a call with the same idempotency key stored, if there was one. */
function twinReceipt(context: Context, call: Call): Promise<Receipt | undefined> | undefined {
  const { proposer, key, options } = call;
  if (key === undefined) return undefined;
  return earlierReceipt(context, { proposer, key, request: requestOf(call) }, options);
}

function inputOf(input: unknown): string | undefined {
  try {
    return JSON.stringify(input, refuseLossy);
  } catch (cause) {
    throw new VshError("invalid_argument", `input must be JSON: ${messageOf(cause).split("\n", 1)[0]}.`, {
      cause,
    });
  }
}

/** JSON would turn these into `{}` or nothing, and the program would run without its data. */
function refuseLossy(key: string, value: unknown): unknown {
  if (typeof value !== "object" && typeof value !== "function") return value;
  const kind = [Map, Set, RegExp, Promise, Function].find((type) => value instanceof type);
  if (kind) throw new TypeError(`${key === "" ? "it" : JSON.stringify(key)} is a ${kind.name}`);
  return value;
}

/** Undefined if someone else got in first, so that nothing was stored. */
async function runStep(context: Context, call: Call, base?: OpenDraft): Promise<Receipt | undefined> {
  const { source, input, language, budget, proposer, intent, task, options } = call;
  const conditions = conditionsOf(context, base, options);
  const { protection, thresholds } = conditions.policy;
  const workspace = workspaceUnder(context, protection);
  const wantsSeenFiles = options.seen !== undefined;
  const job: RunJob = {
    kind: "run",
    base: base && { first: firstIdOf(base.head), id: base.head.id },
    workspace,
    budget,
    language,
    source,
    input,
    thresholds,
    wantsSeenFiles,
  };
  const run = await execute(context, job, base, options.signal);

  const { error, stdout, notices, truncated, usage } = run;
  const result: unknown = JSON.parse(run.result);
  const said = { error, stdout, result, notices, truncated, usage, language };
  const step = stepOf(run);
  const content = run.changed?.content ?? [];
  if (options.seen) await newerEdits(context, options.seen, run, step, content);
  // A twin of this call that was committed meanwhile can be why it failed or had nothing to do.
  if (!step) return (await twinReceipt(context, call)) ?? unstoredReceipt(call, said, base);

  const part = { task, source, stdout, result };
  const proposed = await propose(context, {
    base,
    step,
    json: run.changed,
    content,
    conditions,
    origin: { kind: "program", by: proposer, intent, language },
    run: part,
    header: { proposer, request: requestOf(call), error, notices, truncated, usage },
    idempotencyKey: call.key,
  });
  if (proposed === "raced") return undefined;
  if (proposed === "emptied") {
    const ended = "This step took back the whole diff, so the draft has ended.";
    return unstoredReceipt(call, { ...said, notices: [...notices, ended] });
  }
  if (options.seen) rememberProposed(options.seen, proposed, step);
  return receiptOf(context, proposed, options, part);
}

/** A run that was refused a path is stored even if it changed nothing, so that the denial is on record. */
function stepOf({ changed, reads = NO_READS, refusals, read }: Execution): Step | undefined {
  if (changed) {
    const { facts, known } = JSON.parse(changed.rest);
    return {
      changes: JSON.parse(changed.changes),
      content: JSON.parse(changed.index),
      facts,
      known,
      reads,
    };
  }
  if (refusals.length === 0) return undefined;
  return { changes: [], content: [], reads, facts: { ...emptyFacts(), refusals, read } };
}
