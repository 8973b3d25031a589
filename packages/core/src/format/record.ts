// A stored transaction is a row and numbered parts (see `parts.ts`). This is the row: a header, which never
// changes, and a status. Rows are written in format 2. One in format 1 is read as its equivalent.

import { digestOf } from "../digest.js";
import { nameOfTransaction, VshError } from "../errors.js";
import type { ProtectionSpec } from "../glob/protection.js";
import type { Summary } from "../model/change.js";
import type { CheckReport, CommandResult } from "../model/command.js";
import { EFFECTS, type Finding } from "../model/finding.js";
import type {
  ChangeRequest,
  CommitProof,
  LastAction,
  Review,
  RunError,
  StepKind,
  TransactionState,
  Usage,
} from "../model/receipt.js";
import { isWaiting } from "../model/states.js";
import type { StoreRow } from "../store/store.js";

export const FORMAT = 2;

/** The row's state for a version that a step or a rebase replaced, so that any store can leave it out of a list. */
export const SUPERSEDED = "superseded";

/** How a version came about. */
export interface StepHeader {
  kind: StepKind;
  /** From 1. */
  number: number;
  /** Who asked for it, which for a narrowing, a rebase or an undo need not be the proposer. */
  by: string;
  intent: string | null;
  /** Of the step's own changes. */
  summary: Summary;
  language?: string;
  command?: CommandResult;
}

/** The transaction's id is this value's digest, and it holds the digests of the parts and the id of the step before. */
export interface Header {
  workspace: string;
  nonce: string;
  proposer: string;
  intent: string | null;
  createdAt: string;
  /** A digest of what was asked, to tell a retry from another use of its idempotency key. */
  request: string;
  /** A digest of what was protected, to notice cheaply when that may have changed. */
  protection: string;
  parts: { changes: string; run: string; grounds: string; reads: string; contentBytes: number };
  /** Of the whole diff. */
  summary: Summary;
  error: RunError | null;
  notices: string[];
  truncated: { stdout: boolean; result: boolean };
  usage: Usage;
  narrows?: string;
  undoes?: string;
  /** Format 1 has none of the rest. */
  step?: StepHeader;
  firstPaths?: string[];
  /** For a later step: its parts hold only what it adds to `previous`. `first` is the draft's first version. */
  chain?: { previous: string; first: string; diffDigest: string };
}

export interface StoredCheck extends CheckReport {
  /** What was protected when it ran. Its output may quote anything else. */
  hidden?: ProtectionSpec;
}

export interface Status {
  state: TransactionState;
  findings: Finding[];
  /** Found after it was proposed, by another policy or in another copy of the state folder. */
  laterFindings: Finding[];
  /** It waits for a person even if no rule says so, and so does every later version. */
  needsReview: boolean;
  review: Review | null;
  commit: CommitProof | null;
  /** When waiting work expires; for finished work, when its record is removed. */
  until: string;
  /** The state folder that its approval belongs to, for a store that travels with the workspace. */
  marker?: string;
  lastAction?: LastAction;
  changesRequested?: ChangeRequest;
  /** The checks that a commit needs, with their latest results on this version. */
  checks?: StoredCheck[];
  /** The name of a command that changed files and failed, until a later one succeeds or the checks pass. */
  failedCommand?: string;
  supersededBy?: string;
  /** Set with `supersededBy` when the successor builds on this one's parts. */
  continuedBy?: StepKind;
  /** On a draft's first version: its latest. */
  newest?: string;
  /** Its content and its read set are gone. */
  freed?: boolean;
  stalePaths?: string[];
  /** Folders that the diff makes and that the commit found in place. */
  existingFolders?: string[];
  commitNotices?: string[];
  undoneBy?: string;
}

export interface Transaction {
  id: string;
  revision: number;
  idempotencyKey: string | null;
  header: Header;
  status: Status;
}

export function idOf(header: Header): string {
  return digestOf(JSON.stringify(header));
}

/** The id that stands for a whole draft: that of its first version. */
export function firstIdOf({ id, header }: Transaction): string {
  return header.chain?.first ?? id;
}

export function findingsOf({ status }: Pick<Transaction, "status">): Finding[] {
  const all = [...status.findings, ...status.laterFindings, ...failuresOf(status)];
  return all.sort((a, b) => EFFECTS.indexOf(a.effect) - EFFECTS.indexOf(b.effect));
}

/** These two come and go while the diff stays the same, so they are not stored with the policy's findings. */
function failuresOf({ checks = [], failedCommand }: Status): Finding[] {
  const finding = (rule: string, message: string): Finding => ({
    rule,
    effect: "revise",
    message,
    paths: [],
  });
  const failed = checks.filter(({ status }) => status === "failed");
  const halfDone = `The command ${JSON.stringify(failedCommand)} did not succeed, so its changes may be half done.`;
  return [
    ...(failedCommand === undefined ? [] : [finding("command-failed", halfDone)]),
    ...failed.map(({ name }) => finding("check-failed", `The check ${JSON.stringify(name)} failed.`)),
  ];
}

function checksumOf(id: string, statusJson: string): string {
  return digestOf(id + statusJson);
}

function rowStateOf({ state, continuedBy }: Status): string {
  return continuedBy && continuedBy !== "narrow" ? SUPERSEDED : state;
}

export function toRow({ id, revision, idempotencyKey, header, status }: Transaction): StoreRow {
  // Its findings can name thousands of paths, so the status is encoded once for both uses.
  const json = JSON.stringify(status);
  const record = `{"format":${FORMAT},"seal":${JSON.stringify(header)},"status":${json},"check":"${checksumOf(id, json)}"}`;
  const { proposer } = header;
  return { id, revision, idempotencyKey, state: rowStateOf(status), proposer, dueAt: dueAt(status), record };
}

function dueAt({ state, until, review }: Status): number {
  if (state === "committing") return 0;
  const lapse =
    isWaiting(state) && review?.expiresAt ? Date.parse(review.expiresAt) : Number.POSITIVE_INFINITY;
  return Math.min(Date.parse(until), lapse);
}

/** `damaged` rows can be removed. `newer` ones are another version's to deal with. */
export function readRow(row: StoreRow): Transaction | "damaged" | "newer" {
  const { id, revision, idempotencyKey } = row;
  try {
    const { format, seal: header, status, check } = JSON.parse(row.record);
    if (format > FORMAT) return "newer";
    const isWhole =
      (format === 1 || format === FORMAT) &&
      idOf(header) === id &&
      check === checksumOf(id, JSON.stringify(status));
    if (isWhole && rowStateOf(status) === row.state && header.proposer === row.proposer)
      return {
        id,
        revision,
        idempotencyKey,
        header,
        status: format === 1 ? upgraded(header, status) : status,
      };
  } catch {
    // Not even JSON of the right shape.
  }
  return "damaged";
}

/** Format 1 kept the findings in the header, which stays as it is because the id is its digest. */
function upgraded(header: Header & { findings: Finding[] }, status: Omit<Status, "findings">): Status {
  return {
    ...status,
    findings: header.findings,
    needsReview: header.narrows !== undefined,
    freed: ["rejected", "discarded", "expired"].includes(status.state),
  };
}

export function fromRow(row: StoreRow): Transaction {
  const transaction = readRow(row);
  if (typeof transaction === "object") return transaction;
  const problem =
    transaction === "newer"
      ? "was stored by a newer VSH. Upgrade VSH to use it"
      : "has a damaged record. Nothing was changed. Run gc to remove it, and preview the work again";
  throw new VshError("corrupt_state", `${nameOfTransaction(row.id)} ${problem}.`, { transaction: row.id });
}
