// The entry point of each worker thread: one job at a time, each on a fresh snapshot.
import { parentPort, workerData } from "node:worker_threads";
import { SCRATCH_BYTES } from "../limits.js";
import { Halt, Meter } from "../meter/meter.js";
import type { Refusal } from "../model/facts.js";
import type { Engine } from "../model/sandbox.js";
import { findersOf, loadFunctionSets } from "../run/functions/added-functions.js";
import type { RunJob } from "../run/job.js";
import { runProgram } from "../run/run-program.js";
import { findStale, type ReadStep, rebaseOnDisk, Tree, type TreeOptions } from "../tree/index.js";
import { DraftClient } from "./draft-client.js";
import {
  type Answers,
  type InspectionJob,
  type Job,
  type JobStep,
  SETTINGS,
  type Settings,
  type WorkerMessage,
  type WorkerSetup,
} from "./jobs.js";

const { engine: engineModule, eager, gauges, replies } = workerData as WorkerSetup;
const drafts = new DraftClient(replies);
const scratch = Buffer.allocUnsafeSlow(SCRATCH_BYTES);
const settings: Settings = {};
/** A worker that only revalidates never needs it. */
let loading: Promise<Engine> | undefined;

function loadEngine(): Promise<Engine> {
  loading ??= import(engineModule).then((module: { createEngine(): Engine }) => module.createEngine());
  return loading;
}

function send(message: WorkerMessage, transfer?: ArrayBuffer[]): void {
  parentPort?.postMessage(message, transfer);
}

async function run(job: RunJob): Promise<void> {
  const engine = await loadEngine();
  await engine.prepare({ source: job.source, input: job.input, maxMemoryBytes: job.budget.maxMemoryBytes });
  const base = job.base === undefined ? undefined : drafts.base(job.base);
  const onRefusal = (refusal: Refusal) => send({ refusal });
  const functions = await loadFunctionSets(job.workspace.functions);
  const answer = await runProgram(job, { engine, functions, gauges, scratch, base, onRefusal });
  send({ answer }, buffersOf(answer.changed?.content));
}

function buffersOf(parts: Uint8Array<ArrayBuffer>[] = []): ArrayBuffer[] {
  return [...new Set(parts.map(({ buffer }) => buffer))];
}

function stepOf({ delta = '{"changes":[]}', reads }: JobStep): ReadStep {
  return { ...JSON.parse(delta), reads: JSON.parse(reads) };
}

async function answerTo(job: InspectionJob, options: TreeOptions): Promise<Answers[InspectionJob["kind"]]> {
  const { workspace } = job;
  if (job.kind === "count") return new Tree(workspace, options).countFiles(job.enough);
  const draft = { steps: job.steps.map(stepOf), load: drafts.load };
  if (job.kind === "revalidate") {
    for (const { reads } of job.skipsSearches ? draft.steps : [])
      reads.walks = reads.walks.filter(({ query }) => query.kind !== "search");
    return findStale(workspace, options, { ...draft, changes: JSON.parse(job.changes) });
  }
  const { content, ...rebased } = await rebaseOnDisk(workspace, options, {
    ...draft,
    ...JSON.parse(job.request),
  });
  return { ...rebased, index: content.index, content: content.parts() };
}

async function inspect(job: InspectionJob): Promise<void> {
  const functions = await loadFunctionSets(job.workspace.functions);
  const meter = new Meter(job.budget, gauges);
  try {
    send({ answer: await answerTo(job, { meter, scratch, finderFor: findersOf(functions, meter) }) });
  } catch (error) {
    if (!(error instanceof Halt && meter.stopped)) throw error;
    send({ stopped: meter.stopped });
  }
}

function crash(error: unknown): void {
  // Thrown outside the promise, so that it ends this worker however the process treats rejections.
  process.nextTick(() => {
    throw error;
  });
}

// If it fails, the first program finds out.
if (eager) loadEngine().catch(() => {});
parentPort?.on("message", (message: Settings) => {
  for (const key of SETTINGS) settings[key] = message[key] ?? settings[key];
  const job = Object.assign(message, settings) as Job;
  (job.kind === "run" ? run(job) : inspect(job)).catch(crash);
});
