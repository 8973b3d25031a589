import type { Budget } from "../limits.js";
import type { Change } from "../model/change.js";
import type { Json, Step } from "../model/changeset.js";
import type { ContentIndex } from "../model/content.js";
import type { ReadSet } from "../model/read-set.js";
import type { RunError, Usage } from "../model/receipt.js";
import type { Thresholds } from "../policy/thresholds.js";
import type { SeenFile, WorkspaceSpec } from "../tree/index.js";

/** The ids of a draft's first version, and of the one to run on. */
export interface DraftVersion {
  first: string;
  id: string;
}

export interface RunJob {
  kind: "run";
  workspace: WorkspaceSpec;
  budget: Budget;
  language: string | undefined;
  source: string;
  input: string | undefined;
  thresholds: Thresholds;
  base: DraftVersion | undefined;
  wantsSeenFiles: boolean;
}

/** Large values cross between threads as JSON, which is much cheaper to copy than objects. */
export interface RunReport {
  error: RunError | null;
  result: Json<unknown>;
  stdout: string;
  truncated: { stdout: boolean; result: boolean };
  notices: string[];
  usage: Usage;
  /** A commit changed the workspace while this ran, so its answers may not belong together. */
  overlapped: boolean;
  /** For a denied run: what it read, which may be in its output. */
  read: string[];
  seenFiles: SeenFile[];
  /** If there are changes or an overlap. */
  reads?: Json<ReadSet>;
  changed?: {
    changes: Json<Change[]>;
    rest: Json<Pick<Step, "facts" | "known">>;
    index: Json<ContentIndex>;
    content: Uint8Array<ArrayBuffer>[];
  };
}
