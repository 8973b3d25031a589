/** Where transactions wait. A store keeps rows and bytes; what they mean is core's business. */
export interface TransactionStore {
  /** Called once by each runtime. One store value may serve many workspaces, and keeps them apart. */
  connect(workspace: StoreWorkspace): Promise<StoreConnection>;
}

export interface StoreWorkspace {
  /** Absolute, with links resolved. */
  root: string;
  /** For a store that lives in the workspace. The folder may be absent, and may vanish at any time. */
  stateFolder: {
    path: string;
    /** Makes the folder if need be. Returns its marker, which differs in a copy or a restored backup. */
    ensure(): string;
  };
}

export interface StoreConnection {
  /** The same in every process that reaches the same rows. A commit's outcome waits on disk for its owner. */
  readonly owner: string;
  /**
   * True if the rows travel with the workspace, and so may be a stranger's. Such a store records the state
   * folder's marker, and when that differs sets every row's `dueAt` to 0, so that core looks at each again.
   */
  readonly inWorkspace: boolean;
  /**
   * True if it keeps search terms: `setTerms` and `editTerms` in a batch, `fragments` and `lacksTerms` in a
   * query. Any other store is sent none of them, and a search reads its rows one by one.
   */
  readonly keepsTerms?: boolean;
  /**
   * Does all of `batch` or none of it. False if an inserted id or idempotency key is taken, or an updated
   * or removed row is not at the expected revision.
   */
  write(batch: StoreBatch): Promise<boolean>;
  /** The rows that match every given field, newest first. */
  rows(query: RowQuery): Promise<Sequenced<StoreRow>[]>;
  part(id: string, index: number): Promise<Uint8Array | undefined>;
  /** Newest first. */
  events(query: EventQuery): Promise<Sequenced<StoreEvent>[]>;
  /** Removes the events older than `before`, and returns how many. */
  pruneEvents(before: number): Promise<number>;
  close(): Promise<void>;
}

/** A transaction as a store keeps it. Times are milliseconds since the epoch. No text holds a NUL or a lone surrogate. */
export interface StoreRow {
  id: string;
  /** Starts at 1. An update succeeds only if the stored row is at the revision before. */
  revision: number;
  state: string;
  proposer: string;
  /** Unique among a proposer's rows. */
  idempotencyKey: string | null;
  /** When core next has something to do for this row. */
  dueAt: number;
  record: string;
}

export interface StoreEvent {
  transaction: string;
  proposer: string;
  at: number;
  record: string;
}

/** A row or an event, read back. `sequence` grows with each insert and never changes, which makes it a cursor. */
export type Sequenced<T> = T & { sequence: number };

export interface StoreBatch {
  /** `parts` are a few MiB at most each, and never change. */
  insert?: { row: StoreRow; parts: readonly Uint8Array[] }[];
  /** With `keepParts`, the parts from that index on are freed. */
  update?: { row: StoreRow; keepParts?: number }[];
  /** With their parts, but not their events. */
  remove?: Pick<StoreRow, "id" | "revision">[];
  events?: StoreEvent[];
  /**
   * Gives a row the set of texts that it is found by, once the batch's rows are written. Skipped, without
   * failing the batch, if the row has a set already or is not at `revision`. The set is removed with its row. A text
   * may be given twice.
   */
  setTerms?: { id: string; revision: number; terms: readonly string[] }[];
  /**
   * Hands the set of row `from` to row `id`, which is the same row or has none, and edits it, removing first. So
   * the versions of a draft share one set. Skipped if `from` has none.
   */
  editTerms?: { id: string; from: string; remove: readonly string[]; add: readonly string[] }[];
  /** True if it must survive a power cut once `write` resolves. A decision must; a preview need not. */
  durable: boolean;
}

export interface RowQuery {
  id?: string;
  /** Hex digits. */
  idPrefix?: string;
  states?: readonly string[];
  proposer?: string;
  idempotencyKey?: string;
  /** `dueAt` is at or before this. */
  dueBy?: number;
  /** Each of these is part of one of the row's terms, character for character. */
  fragments?: readonly string[];
  /** The row has no set of terms, as when an earlier release stored it. */
  lacksTerms?: true;
  /** `sequence` is below this. */
  before?: number;
  limit: number;
}

export interface EventQuery {
  transaction?: string;
  proposer?: string;
  before?: number;
  limit: number;
}
