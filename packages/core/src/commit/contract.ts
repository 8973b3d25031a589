import type { Change, NodeType } from "../model/change.js";
import type { Pieces } from "../model/pieces.js";
import type { StoreWorkspace } from "../store/store.js";

/** The real workspace and its state folder: the only code that writes to either. It needs no store. */
export interface Committer {
  readonly stateFolder: StoreWorkspace["stateFolder"];
  /**
   * Cheap, and takes no lock. If two calls give the same string, no commit or recovery changed the workspace
   * between them. Null while one is under way or was left unfinished. Creates nothing.
   */
  epoch(): string | null;
  /** Queues, takes the kernel lock, and recovers any journal left behind before it calls `work`. */
  withLock<T>(work: (locked: LockedWorkspace) => Promise<T>, signal?: AbortSignal): Promise<T>;
  /** Where the old content of `changes[index]` is after its commit, if the commit displaced it. */
  keptFile(transaction: string, index: number): string;
  /** Undefined on a volume that keeps the modes that it is given. */
  fixedModes(): FixedModes | undefined;
  /** The transactions that have kept files, with when each was committed. */
  kept(): Promise<{ transaction: string; at: number }[]>;
}

/** What a volume without modes, such as exFAT or a Windows drive under WSL, shows for every entry. */
export type FixedModes = Record<NodeType, number>;

export interface LockedWorkspace {
  /**
   * Applies changes that have just been revalidated. It resolves when the workspace is wholly after, durably,
   * and the outcome is on disk. It throws `stale`, `commit_failed` or `corrupt_state` with the workspace
   * wholly before, or `recovery_needed` when it could not get back there.
   */
  apply(request: CommitRequest): Promise<CommitOutcome>;
  /** The commits that landed and that `owner` has not yet acknowledged. */
  outcomes(owner: string): CommitOutcome[];
  /** The owning store has durably recorded this outcome. */
  acknowledge(transaction: string): void;
  /** Removes a transaction's kept files, and its outcome if that was never acknowledged. */
  forget(transaction: string): Promise<void>;
}

export interface CommitRequest {
  transaction: string;
  owner: string;
  changes: readonly Change[];
  /** The content with this digest. A file's bytes are not yet checked against it. */
  content(digest: string): ContentSource;
  signal?: AbortSignal;
  onProgress?(progress: CommitProgress): void;
}

/** `file` is absolute: a workspace file that is moved, copied or changes mode, or a kept file for an undo. */
export type ContentSource = { pieces: Pieces } | { file: string };

export interface CommitProgress {
  phase: "staging" | "applying" | "verifying";
  done: number;
  total: number;
}

export interface CommitOutcome {
  transaction: string;
  /** Milliseconds since the epoch. */
  at: number;
  verifiedPaths: number;
  /** An owner that could not be kept, an edit made after the commit point. */
  notices: string[];
}
