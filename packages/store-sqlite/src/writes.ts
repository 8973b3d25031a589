import type { StoreBatch, StoreRow } from "@vsh/core";
import type { Database } from "./database.js";
import { SHRINK_PAGES } from "./limits.js";
import { removeTerms, writeTerms } from "./terms.js";

const INSERT_ROW = `INSERT INTO transactions (revision, state, proposer, idempotency_key, due_at, record, id)
  VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING`;
const UPDATE_ROW = `UPDATE OR IGNORE transactions
  SET revision = ?, state = ?, proposer = ?, idempotency_key = ?, due_at = ?, record = ?
  WHERE id = ? AND revision = ?`;
const REMOVE_ROW = "DELETE FROM transactions WHERE id = ? AND revision = ?";
const INSERT_PART = "INSERT INTO parts VALUES (?, ?, ?)";
const FREE_PARTS =
  "DELETE FROM parts WHERE owner = (SELECT sequence FROM transactions WHERE id = ?) AND position >= ?";
const INSERT_EVENT = "INSERT INTO events (transaction_id, proposer, at, record) VALUES (?, ?, ?, ?)";

function columnsOf(row: StoreRow) {
  return [row.revision, row.state, row.proposer, row.idempotencyKey, row.dueAt, row.record, row.id];
}

function apply(database: Database, batch: StoreBatch) {
  const { insert = [], update = [], remove = [], events = [] } = batch;
  for (const { id, revision } of remove) {
    database.run(FREE_PARTS, id, 0);
    removeTerms(database, id);
    if (database.run(REMOVE_ROW, id, revision) === 0) return false;
  }
  for (const { row, keepParts } of update) {
    if (database.run(UPDATE_ROW, ...columnsOf(row), row.revision - 1) === 0) return false;
    if (keepParts !== undefined) database.run(FREE_PARTS, row.id, keepParts);
  }
  for (const { row, parts } of insert) {
    const owner = database.insert(INSERT_ROW, ...columnsOf(row));
    if (owner === undefined) return false;
    for (const [index, part] of parts.entries()) database.run(INSERT_PART, owner, index, part);
  }
  writeTerms(database, batch);
  for (const event of events) {
    database.run(INSERT_EVENT, event.transaction, event.proposer, event.at, event.record);
  }
  return true;
}

/** Runs a transaction that may free pages, and then shrinks the file if that is worth two syncs. */
function freeing(database: Database, options: { durable: boolean }, work: () => boolean): boolean {
  const before = database.pageCount();
  const done = database.transaction(options, work);
  if (done) database.shrinkIfBelow(before - SHRINK_PAGES);
  return done;
}

/** Whether the batch needs rows that are already stored. */
export function changesRows({ update, remove }: StoreBatch): boolean {
  return Boolean(update?.length || remove?.length);
}

export function writeBatch(database: Database, batch: StoreBatch): boolean {
  const work = () => apply(database, batch);
  return changesRows(batch) ? freeing(database, batch, work) : database.transaction(batch, work);
}

export function pruneEvents(database: Database, before: number): number {
  if (!database.get("SELECT 1 FROM events WHERE at < ? LIMIT 1", before)) return 0;
  let removed = 0;
  freeing(database, { durable: false }, () => {
    removed = database.run("DELETE FROM events WHERE at < ?", before);
    return true;
  });
  return removed;
}
