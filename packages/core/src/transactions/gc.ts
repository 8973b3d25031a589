import { setTimeout as sleep } from "node:timers/promises";
import { VshError } from "../errors.js";
import { readRow, type Transaction } from "../format/record.js";
import { GC_INTERVAL_MS, GC_PAUSE_MS, GC_SLICE_ROWS } from "../limits.js";
import { isFinished } from "../model/states.js";
import type { GcOptions, GcResult } from "../options.js";
import type { StoreRow } from "../store/store.js";
import { requireInteger } from "../validate.js";
import { recordDue, slicesOf } from "./catch-up.js";
import type { Context } from "./context.js";
import { newestOf } from "./draft.js";
import { settle } from "./settle.js";
import { amend, isoTime, persist } from "./transition.js";

interface Collection {
  now: number;
  /** Work that ended by this time goes, whatever retention it was promised. */
  endedBy: number;
  /** Asked after each slice that others may follow. */
  isEnough(): Promise<boolean>;
}

/**
 * With `thorough`, it reads every record and also removes the damaged ones. Only a person asks for that. Otherwise
 * it pauses between slices, and stops once the runtime is closing, so that a short-lived process does not wait for a backlog.
 */
export async function gc(
  context: Context,
  { thorough, olderThanMs }: GcOptions & { thorough: boolean },
): Promise<GcResult> {
  const { store, retention } = context;
  const age =
    olderThanMs === undefined ? Number.POSITIVE_INFINITY : requireInteger("olderThanMs", olderThanMs, 0);
  const now = Date.now();
  const isEnough = async () => {
    if (thorough) return false;
    if (!context.isClosing) await sleep(GC_PAUSE_MS);
    return context.isClosing;
  };
  const collection: Collection = { now, endedBy: now - age, isEnough };
  // First, because on a full disk this makes the room that the store needs for the rest.
  await forgetKeptFiles(context, collection);
  const { expired } = await recordDue(context, isEnough);

  let removedTransactions = 0;
  for await (const rows of slicesOf(context, { dueBy: thorough ? undefined : now, limit: GC_SLICE_ROWS })) {
    const remove: StoreRow[] = [];
    for (const row of rows) {
      const read = readRow(row);
      if (
        typeof read === "string"
          ? thorough && read === "damaged"
          : await isPastKeeping(context, read, collection)
      )
        remove.push(row);
    }
    if (remove.length > 0 && (await store.write({ remove, durable: false })))
      removedTransactions += remove.length;
    if (rows.length === GC_SLICE_ROWS && (await isEnough())) break;
  }
  const removedEvents = await store.pruneEvents(now - retention.historyMs);
  return { expired, removedTransactions, removedEvents };
}

function isOver({ header, status }: Transaction, { now, endedBy }: Collection): boolean {
  const { state, until, commit, lastAction, review } = status;
  const endedAt = commit?.at ?? lastAction?.at ?? review?.at ?? header.createdAt;
  return isFinished(state) && (Date.parse(until) <= now || Date.parse(endedAt) <= endedBy);
}

/** A draft's newest version is made of all its earlier ones, so their time is put off for as long as it stays. */
async function isPastKeeping(
  context: Context,
  transaction: Transaction,
  collection: Collection,
): Promise<boolean> {
  const { now } = collection;
  if (!isOver(transaction, collection)) return false;
  if (!transaction.status.continuedBy) return true;
  const newest = await newestOf(context, transaction).catch((error) => {
    if (!VshError.is(error, "not_found") && !VshError.is(error, "corrupt_state")) throw error;
    return transaction;
  });
  if (isOver(newest, collection)) return true;
  const until = isoTime(
    Date.parse(newest.status.until) > now ? Date.parse(newest.status.until) : now + GC_INTERVAL_MS,
  );
  await persist(context, [amend(transaction, { until })], { durable: false });
  return false;
}

/** A record says how long its undo was promised. Files with no record here, such as another store's, go by age. */
async function forgetKeptFiles(context: Context, collection: Collection): Promise<void> {
  const { store, committer, retention } = context;
  const cutoff = Math.max(collection.now - retention.undoMs, collection.endedBy);
  const aged = (await committer.kept()).filter(({ at }) => at <= cutoff).sort((a, b) => a.at - b.at);
  for (let from = 0; from < aged.length; from += GC_SLICE_ROWS) {
    const old: string[] = [];
    for (const { transaction } of aged.slice(from, from + GC_SLICE_ROWS)) {
      const [row] = await store.rows({ id: transaction, limit: 1 });
      if (row?.state !== "committed" || row.dueAt <= collection.now || hasEnded(row, collection))
        old.push(transaction);
    }
    if (old.length > 0) {
      await committer.withLock(async (locked) => {
        await settle(context, locked);
        for (const transaction of old) await locked.forget(transaction);
      });
    }
    if (from + GC_SLICE_ROWS < aged.length && (await collection.isEnough())) return;
  }
}

function hasEnded(row: StoreRow, collection: Collection): boolean {
  const transaction = readRow(row);
  return typeof transaction === "object" && isOver(transaction, collection);
}
