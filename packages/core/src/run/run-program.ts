import { readEpoch } from "../commit/lock.js";
import { nodeDisk } from "../commit/node-disk.js";
import { StateFolder } from "../commit/state-folder.js";
import { MAX_ENGINE_NOTICES, MAX_ERROR_BYTES, MAX_NOTICE_BYTES, MAX_REFUSALS } from "../limits.js";
import { Gauge, usageOf } from "../meter/gauges.js";
import { Halt, Meter } from "../meter/meter.js";
import { definitionsOf } from "../model/built-in-functions.js";
import type { Refusal } from "../model/facts.js";
import type { RunError } from "../model/receipt.js";
import type { Engine, Host } from "../model/sandbox.js";
import { filesToCount } from "../policy/thresholds.js";
import { cutToBytes } from "../text/cut.js";
import { type BaseChanges, FileError, Tree } from "../tree/index.js";
import { fileCalls } from "./files/file-calls.js";
import type { LoadedSet } from "./functions/added-functions.js";
import { vshFunctions } from "./functions/vsh-functions.js";
import type { RunJob, RunReport } from "./job.js";
import { checkedOutcome } from "./outcome.js";
import { boundedResult, Output } from "./output.js";

/** What a worker lends to each of its runs. */
export interface WorkerResources {
  engine: Engine;
  functions: readonly LoadedSet[];
  gauges: Float64Array;
  scratch: Buffer;
  base: BaseChanges | undefined;
  onRefusal(refusal: Refusal): void;
}

const disk = nodeDisk();
/** That of the last run's workspace. */
let stateFolder: StateFolder | undefined;

/** Runs one program against a fresh snapshot and overlay. It never writes to the disk. */
export async function runProgram(
  job: RunJob,
  { engine, functions, gauges, scratch, base, onRefusal }: WorkerResources,
): Promise<RunReport> {
  const { workspace, budget, source, input } = job;
  const meter = new Meter(budget, gauges);
  const refusals: Refusal[] = [];
  const refuse = (refusal: Refusal) => {
    const isKnown = refusals.some(({ rule, path }) => rule === refusal.rule && path === refusal.path);
    if (isKnown || refusals.length === MAX_REFUSALS) return;
    refusals.push(refusal);
    onRefusal(refusal);
  };
  const tree = new Tree(workspace, { meter, scratch, base, onRefusal: refuse, notation: engine.notation });
  const output = new Output(budget.maxOutputBytes);
  /** Taken at the first file call: a program that makes none cannot see half of a commit. */
  let epoch: string | null | undefined;
  const engineNotices = new Set<string>();
  let reportedError = false;
  let hasEnded = false;

  /** An engine may leave work behind, which must reach neither this run's changes nor the next run's budget. */
  const liveTree = () => {
    if (hasEnded) throw new Halt("The run has ended.");
    return tree;
  };
  const countCall = () => {
    liveTree().meter.call();
    if (epoch === undefined) epoch = epochOf(workspace.root);
  };
  const host: Host = {
    vsh: vshFunctions(tree, functions, countCall),
    functions: definitionsOf(functions),
    files: fileCalls(liveTree),
    countCall,
    print(text) {
      if (hasEnded) return;
      gauges[Gauge.printed] = 1;
      output.add(text);
    },
    notice(text) {
      if (engineNotices.size < MAX_ENGINE_NOTICES) engineNotices.add(cutToBytes(text, MAX_NOTICE_BYTES));
    },
    reportError() {
      reportedError = true;
    },
    outOfMemory: () => meter.exceed("maxMemoryBytes"),
    shouldStop: () => hasEnded || meter.shouldStop(),
  };
  const answer = await engine.run({ source, input, maxMemoryBytes: budget.maxMemoryBytes }, host);
  hasEnded = true;
  // An engine that was told to stop may end with anything.
  const outcome = meter.stopped ? { result: undefined } : checkedOutcome(answer);

  let error: RunError | null = meter.stopped ?? ("error" in outcome ? outcome.error : null);
  let changed: RunReport["changed"];
  let reads: string | undefined;
  let seenFiles: RunReport["seenFiles"] = [];
  let overlapped = false;
  try {
    if (!error) changed = changedBy(tree, job, { refusals, reportedError });
    if (job.wantsSeenFiles && !meter.stopped && refusals.length === 0) seenFiles = tree.seenFiles();
    overlapped =
      epoch !== undefined && !meter.stopped && (epoch === null || epoch !== epochOf(workspace.root));
    if (changed || overlapped) reads = JSON.stringify(tree.readSet());
  } catch (failure) {
    if (!(failure instanceof Halt || failure instanceof FileError)) throw failure;
    // A file that was moved or removed is read only now, and may have gone or be unreadable.
    error = meter.stopped ?? { code: "program_error", message: failure.message };
    changed = undefined;
    overlapped = !meter.stopped && (epoch === null || epoch !== epochOf(workspace.root));
  }
  tree.dispose(changed?.content);

  const result = boundedResult(
    (!error && "result" in outcome && outcome.result) || "null",
    budget.maxResultBytes,
  );
  return {
    error: error && { ...error, message: shortened(error.message) },
    result: result.json,
    stdout: output.text,
    truncated: { stdout: output.isCut, result: result.isCut },
    notices: [...tree.notices.lines(), ...engineNotices],
    usage: usageOf(gauges),
    overlapped,
    read: refusals.length > 0 ? tree.exposed() : [],
    seenFiles,
    reads,
    changed,
  };
}

function changedBy(
  tree: Tree,
  job: RunJob,
  seen: { refusals: Refusal[]; reportedError: boolean },
): RunReport["changed"] {
  const changed = tree.changes();
  if (!changed) return undefined;
  const { changes, facts, known, content } = changed;
  const enough = filesToCount(job, changes);
  const workspaceFiles = enough > 0 ? tree.countFiles(enough) : null;
  const rest = { facts: { ...facts, ...seen, workspaceFiles }, known };
  return {
    changes: JSON.stringify(changes),
    rest: JSON.stringify(rest),
    index: JSON.stringify(content.index),
    content: content.parts(),
  };
}

/** A state folder that this user may not enter is another user's, whose commits cannot be waited for. */
function epochOf(root: string): string | null {
  if (stateFolder?.root !== root) stateFolder = new StateFolder(root, disk);
  try {
    return readEpoch(stateFolder);
  } catch {
    return "unknown";
  }
}

function shortened(message: string): string {
  const start = cutToBytes(message, MAX_ERROR_BYTES);
  return start === message ? message : `${start}… (${message.length - start.length} more characters)`;
}
