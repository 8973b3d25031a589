import { MAX_RUN_ATTEMPTS } from "../limits.js";
import { NO_USAGE } from "../meter/gauges.js";
import { CANCELLED, overBudget } from "../meter/meter.js";
import type { Refusal } from "../model/facts.js";
import type { RunError } from "../model/receipt.js";
import type { RunJob, RunReport } from "../run/job.js";
import { type Context, hasWorkspace, interruptible, requireWorkspace } from "./context.js";
import { type Draft, sourceOf } from "./draft.js";
import { stalenessOf } from "./inspect.js";

export type Execution = RunReport & { refusals: Refusal[] };

/** Runs a program, and again if it saw part of a commit, so that its report is of one state of the workspace. */
export async function execute(
  context: Context,
  job: RunJob,
  base?: Draft,
  signal?: AbortSignal,
): Promise<Execution> {
  const { budget, source, input = "" } = job;
  if (isLonger(source, budget.maxSourceBytes)) return stopped(overBudget("maxSourceBytes", budget));
  if (isLonger(input, budget.maxInputBytes)) return stopped(overBudget("maxInputBytes", budget));

  for (let attempt = 1; ; attempt++) {
    const run = await runOnce(context, job, base, signal, false);
    // A denial stands, whatever state the program saw.
    if (!run.overlapped || run.refusals.length > 0) return run;
    const checked = async () => {
      // A step's own changes start from its draft and not from the disk, so it is simply run again.
      if (!base && run.reads !== undefined) {
        const changes = JSON.parse(run.changed?.changes ?? "[]");
        const { paths } = await stalenessOf(context, changes, [{ reads: run.reads }], {
          signal,
          holdsLock: true,
        });
        if (paths.length === 0) return run;
      }
      return attempt + 1 === MAX_RUN_ATTEMPTS ? runOnce(context, job, base, signal, true) : undefined;
    };
    try {
      const consistent = await context.committer.withLock(checked, signal);
      if (consistent) return consistent;
    } catch (error) {
      if (!signal?.aborted) throw error;
      return stopped(CANCELLED);
    }
  }
}

async function runOnce(
  context: Context,
  job: RunJob,
  base: Draft | undefined,
  signal: AbortSignal | undefined,
  locked: boolean,
): Promise<Execution> {
  if (signal?.aborted || context.isClosing) return stopped(CANCELLED);
  const ticket = context.pools
    .of(job.language)
    .submit(job, { holdsLock: locked, source: base && sourceOf(base) });
  // Asked while the worker is busy, it costs no time. That is enough for a program that makes no file call.
  const wasThere = hasWorkspace(context);
  const ending = await interruptible(context, signal, ticket.ending, ticket.cancel);
  const { refusals } = ending;
  const { usage } = "answer" in ending ? ending.answer : ending;
  if (!wasThere || usage.osCalls > 0) requireWorkspace(context);
  if ("answer" in ending) return Object.assign(ending.answer, { refusals });
  return {
    ...stopped(ending.stopped),
    usage: ending.usage,
    truncated: { stdout: ending.printed, result: false },
    refusals,
  };
}

function stopped(error: RunError): Execution {
  return {
    error: { ...error },
    result: "null",
    stdout: "",
    truncated: { stdout: false, result: false },
    notices: [],
    usage: { ...NO_USAGE },
    overlapped: false,
    read: [],
    seenFiles: [],
    refusals: [],
  };
}

function isLonger(text: string, maxBytes: number): boolean {
  return text.length > maxBytes || (text.length * 3 > maxBytes && Buffer.byteLength(text) > maxBytes);
}
