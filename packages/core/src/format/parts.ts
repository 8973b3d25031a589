// A row's parts hold one step: four of JSON, and then its content. Format 1 is a draft of one step.
import { setImmediate } from "node:timers/promises";
import { digestOf } from "../digest.js";
import { nameOfTransaction, VshError } from "../errors.js";
import { TIME_SLICE_BYTES } from "../limits.js";
import type { Change, NodeState } from "../model/change.js";
import type { Json, ShownStep } from "../model/changeset.js";
import type { ContentIndex, Location } from "../model/content.js";
import { sizeOf } from "../model/pieces.js";
import type { ReadSet } from "../model/read-set.js";
import { isWorkspacePath } from "../paths.js";
import type { StoreConnection } from "../store/store.js";
import { asBuffer } from "../text/encoding.js";
import type { Header, Transaction } from "./record.js";

const PARTS = ["changes", "run", "grounds", "reads"] as const;

type PartName = (typeof PARTS)[number];

/** What a receipt needs, and what decides whether it may be shown, outlives the rest. */
export const RECEIPT_PARTS = PARTS.indexOf("reads");

/** What a step was asked to do, and what it said. */
export interface RunPart {
  task: string | null;
  source: string;
  stdout: string;
  result: unknown;
}

/** The rest of a step, which is stored under the name `grounds`. In format 1, `index` is an object. */
type RestPart = Omit<ShownStep, "changes" | "content"> & { index: ContentIndex | Record<string, Location> };

/** The large values of a step, if a worker has encoded them already. */
export interface StepJson {
  changes: Json<Change[]>;
  index: Json<ContentIndex>;
}

export function encodeStep(
  step: ShownStep,
  reads: Json<ReadSet>,
  run: RunPart,
  content: readonly Uint8Array[],
  json: StepJson = { changes: JSON.stringify(step.changes), index: JSON.stringify(step.content) },
): { parts: Uint8Array[]; digests: Header["parts"] } {
  const { drops, facts, known, restrictions } = step;
  const rest: Omit<RestPart, "index"> = { drops, facts, known, restrictions };
  const bytes: Record<PartName, Buffer> = {
    changes: Buffer.from(json.changes),
    run: Buffer.from(JSON.stringify(run)),
    grounds: Buffer.from(`{"index":${json.index},${JSON.stringify(rest).slice(1)}`),
    reads: Buffer.from(reads),
  };
  return {
    parts: PARTS.map((name): Uint8Array => bytes[name]).concat(content),
    digests: {
      changes: digestOf(bytes.changes),
      run: digestOf(bytes.run),
      grounds: digestOf(bytes.grounds),
      reads: digestOf(bytes.reads),
      contentBytes: sizeOf(content),
    },
  };
}

/** Composing keeps the states of the paths that a step leaves alone, so their JSON is made once for a whole draft. */
const encoded = new WeakMap<NodeState, { change: Change; json: Buffer }>();

/** With the comma that follows it in a list. */
function encodeChange(change: Change): Buffer {
  const state = change.after ?? change.before;
  const known = state && encoded.get(state);
  if (known?.change.before === change.before && known.change.after === change.after) return known.json;
  const json = Buffer.from(`${JSON.stringify(change)},`);
  if (state) encoded.set(state, { change, json });
  return json;
}

/** The digest of a whole diff's JSON. For a first step that is the digest of its first part. */
export function diffDigestOf(changes: readonly Change[]): string {
  const json = Buffer.concat([Buffer.from("["), ...changes.map(encodeChange)]);
  return digestOf(changes.length > 0 ? json.fill("]", json.length - 1) : "[]");
}

export function damaged(id: string, what: string): VshError {
  const way = "Nothing was changed. Discard it, and preview the work again.";
  return new VshError("corrupt_state", `${nameOfTransaction(id)} has damaged ${what}. ${way}`, {
    transaction: id,
  });
}

/** A part that is gone was freed, if the transaction has moved on since it was loaded. */
async function readPart(
  store: StoreConnection,
  { id, revision, status }: Transaction,
  index: number,
  what: string,
): Promise<Uint8Array> {
  const bytes = await store.part(id, index);
  if (bytes) return bytes;
  const [row] = await store.rows({ id, limit: 1 });
  if (row?.revision === revision && !(status.freed && index >= RECEIPT_PARTS)) throw damaged(id, what);
  const state = row ? row.state.replace("_", " ") : "gone";
  throw new VshError(row ? "wrong_state" : "not_found", `${nameOfTransaction(id)} is ${state} by now.`, {
    transaction: id,
  });
}

async function readJson(store: StoreConnection, transaction: Transaction, name: PartName): Promise<string> {
  const bytes = await readPart(store, transaction, PARTS.indexOf(name), "data");
  // A store may answer without letting the event loop turn, and then a call's reads would add up to one stall.
  if (bytes.length > TIME_SLICE_BYTES) await setImmediate();
  if (digestOf(bytes) !== transaction.header.parts[name]) throw damaged(transaction.id, "data");
  return asBuffer(bytes).toString();
}

export function readContentPart(store: StoreConnection, transaction: Transaction, index: number) {
  return readPart(store, transaction, PARTS.length + index, "content");
}

export function readReadSet(store: StoreConnection, transaction: Transaction): Promise<Json<ReadSet>> {
  return readJson(store, transaction, "reads");
}

export async function readRun(store: StoreConnection, transaction: Transaction): Promise<RunPart> {
  return JSON.parse(await readJson(store, transaction, "run"));
}

export async function readChanges(store: StoreConnection, transaction: Transaction): Promise<Change[]> {
  return JSON.parse(await readJson(store, transaction, "changes"));
}

/** A digest shows that a part is whole, not who wrote it, so every path is checked before it meets the disk. */
export async function readStep(store: StoreConnection, transaction: Transaction): Promise<ShownStep> {
  const changes = await readChanges(store, transaction);
  const { index, ...rest }: RestPart = JSON.parse(await readJson(store, transaction, "grounds"));
  const content: ContentIndex = Array.isArray(index) ? index : Object.entries(index);
  const isSafe =
    changes.every(({ path, from = path }) => isWorkspacePath(path) && isWorkspacePath(from)) &&
    content.every(([, location]) => isSafeLocation(location));
  if (!isSafe) throw damaged(transaction.id, "paths");
  return { ...rest, changes, content };
}

function isSafeLocation(location: Location): boolean {
  if ("path" in location) return isWorkspacePath(location.path);
  if ("spooled" in location) return isWorkspacePath(location.spooled);
  return !("kept" in location) || Number.isInteger(location.kept);
}
