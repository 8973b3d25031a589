// What time has done to waiting work is recorded when someone looks. After a long absence that can be tens of
// thousands of records, so a call records one slice of them, and a list works the rest out as it reads.
import { VshError } from "../errors.js";
import { readRow, toRow } from "../format/record.js";
import { GC_SLICE_ROWS, MAX_PAGE_ITEMS } from "../limits.js";
import { isWaiting, WAITING_STATES } from "../model/states.js";
import { Pacer } from "../pacer.js";
import type { RowQuery, StoreRow } from "../store/store.js";
import type { Context } from "./context.js";
import { dueUpdate } from "./load.js";
import { settleIfIdle } from "./settle.js";
import { persist, type Update } from "./transition.js";

export type Row = StoreRow & { sequence: number };

/** `store.rows`, or a search that stands in for it. */
export type Find = (query: RowQuery) => Promise<Row[]>;

/** Newest first, `query.limit` at a time. */
export async function* slicesOf(
  { store }: Context,
  query: RowQuery,
  find: Find = (query) => store.rows(query),
): AsyncGenerator<Row[]> {
  const pacer = new Pacer();
  for (let { before } = query; ; ) {
    const rows = await find({ ...query, before });
    if (rows.length > 0) yield rows;
    if (rows.length < query.limit) return;
    before = rows.at(-1)?.sequence;
    if (pacer.due) await pacer.pause();
  }
}

function updateFor(context: Context, row: Row): Update | undefined {
  const transaction = readRow(row);
  return typeof transaction === "object" ? dueUpdate(context, transaction) : undefined;
}

/** Records what time and crashes have done to unfinished work. After each slice it goes on unless `isEnough`. */
export async function recordDue(context: Context, isEnough: () => Promise<boolean>) {
  if ((await context.store.rows({ states: ["committing"], limit: 1 })).length > 0)
    await settleIfIdle(context);
  let expired = 0;
  for await (const rows of slicesOf(context, {
    states: WAITING_STATES,
    dueBy: Date.now(),
    limit: GC_SLICE_ROWS,
  })) {
    const updates = rows.flatMap((row) => updateFor(context, row) ?? []);
    const stored = updates.length > 1 && (await persist(context, updates));
    // If someone else got to one of them first, the others still have to be recorded.
    for (const update of updates)
      if ((stored || (await persist(context, [update]))) && update.event?.action === "expired") expired++;
    if (rows.length === GC_SLICE_ROWS && (await isEnough())) return { expired, isComplete: false };
  }
  return { expired, isComplete: true };
}

/** One slice, before a query. False if more is due, as it is on a disk that cannot be written. */
export async function catchUp(context: Context): Promise<boolean> {
  try {
    return (await recordDue(context, async () => true)).isComplete;
  } catch (error) {
    if (VshError.is(error, "storage_failed")) return false;
    throw error;
  }
}

/** The rows that `query` would find if everything that is due had been recorded. */
export async function currentRows(context: Context, query: RowQuery, find: Find): Promise<Row[]> {
  if (await catchUp(context)) return find(query);
  const now = Date.now();
  const isWanted = (state: string) => query.states?.includes(state) ?? true;
  const states = query.states && [...new Set([...query.states, ...WAITING_STATES])];
  const found: Row[] = [];
  for await (const rows of slicesOf(context, { ...query, states, limit: MAX_PAGE_ITEMS }, find)) {
    for (const row of rows) {
      const isDue = isWaiting(row.state) && row.dueAt <= now;
      // Only an approval or a copied state folder makes a row due before it expires, so the others need no reading.
      if (isDue && row.dueAt > 0 && row.state !== "approved" && !isWanted("expired")) continue;
      const update = isDue ? updateFor(context, row) : undefined;
      const current = update ? { ...row, ...toRow(update.transaction) } : row;
      if (isWanted(current.state) && found.push(current) === query.limit) return found;
    }
  }
  return found;
}
