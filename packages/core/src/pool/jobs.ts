// What the caller's thread and a worker say to each other.
import type { MessagePort } from "node:worker_threads";
import type { Budget } from "../limits.js";
import type { Change, TypedState } from "../model/change.js";
import type { Delta, Json } from "../model/changeset.js";
import type { ContentIndex } from "../model/content.js";
import type { Refusal } from "../model/facts.js";
import type { ReadSet } from "../model/read-set.js";
import type { RunError } from "../model/receipt.js";
import type { RunJob, RunReport } from "../run/job.js";
import type { Rebased, ReplayRequest, Staleness, WorkspaceSpec } from "../tree/index.js";

interface Common {
  workspace: WorkspaceSpec;
  budget: Budget;
}

export interface JobStep {
  /** Only later steps' questions depend on it. */
  delta?: Json<Delta>;
  reads: Json<ReadSet>;
}

export interface RevalidateJob extends Common {
  kind: "revalidate";
  changes: Json<Change[]>;
  steps: JobStep[];
  /** They have just been repeated, and no commit has run since. */
  skipsSearches?: boolean | undefined;
}

export interface RebaseJob extends Common {
  kind: "rebase";
  request: Json<ReplayRequest>;
  steps: JobStep[];
}

export interface CountJob extends Common {
  kind: "count";
  enough: number;
}

/** The host's own questions about the real workspace. */
export type InspectionJob = RevalidateJob | RebaseJob | CountJob;

export type Job = RunJob | InspectionJob;

/** The parts of a job that are never changed, and seldom differ from the last one's. A worker keeps them, so each is sent once. */
export const SETTINGS = ["workspace", "budget", "thresholds"] as const satisfies (keyof RunJob)[];

export type Settings = Partial<Record<(typeof SETTINGS)[number], unknown>>;

export interface Answers {
  run: RunReport;
  revalidate: Staleness;
  rebase: Omit<Rebased, "content"> & { index: ContentIndex; content: Uint8Array<ArrayBuffer>[] };
  count: number;
}

export type ContentAnswer =
  | { bytes: Uint8Array<ArrayBuffer>; canSplice: boolean }
  /** Any of these may hold it. */
  | { files: string[]; size: number; spooled?: string };

export interface LayerUpdate {
  /** The worker's copy is of no use, and `paths` is the whole draft. */
  isWhole: boolean;
  /** Undefined for a path that has left the diff. */
  paths: [path: string, after: TypedState | null | undefined][];
}

/** What a worker can ask about a draft during a job, so that the job carries only what it touches. */
export interface DraftSource {
  content(digest: string): Promise<ContentAnswer>;
  /** What has changed since the version with this id. */
  layer(since: string | undefined): Promise<LayerUpdate>;
}

export type Question = { content: string } | { layerSince: string | undefined };

export type WorkerMessage =
  /** Sent at once, so that a denial stands even if the worker has to be terminated. */
  { refusal: Refusal } | { question: Question } | { answer: Answers[keyof Answers] } | { stopped: RunError };

export interface WorkerSetup {
  engine: string;
  /** Load the engine at once, and not with the first program. */
  eager: boolean;
  gauges: Float64Array;
  /** Replies to questions come on the port, and the bell is rung for each. */
  replies: { port: MessagePort; bell: Int32Array };
}
