import { setImmediate } from "node:timers/promises";
import { toStoreEvent } from "../format/event.js";
import { RECEIPT_PARTS } from "../format/parts.js";
import { findingsOf, readRow, type Status, type Transaction, toRow } from "../format/record.js";
import { TIME_SLICE_BYTES } from "../limits.js";
import type { AuditEvent } from "../model/audit.js";
import { sizeOf } from "../model/pieces.js";
import { type Action, decide, isFinished, RESCUABLE, TRANSITIONS } from "../model/states.js";
import type { StoreBatch } from "../store/store.js";
import type { Context } from "./context.js";
import { actorTerms, type TermWrites } from "./search-terms.js";

type Details = Omit<AuditEvent, "transaction" | "at" | "action" | "state" | "principal" | "proposer">;

/** A transaction as it is about to be stored. */
export interface Update {
  transaction: Transaction;
  /** Every change of state has one. */
  event?: AuditEvent;
  /** Only for a new transaction. */
  parts?: Uint8Array[];
}

/** These free a transaction's content at once. The other ends keep it, to show or rescue what would have been. */
const FREEING = ["rejected", "discarded", "expired"];

export function isoTime(milliseconds: number): string {
  return new Date(milliseconds).toISOString();
}

/** Where waiting work stands while nobody has approved it. */
export function unapprovedState(status: Status): ReturnType<typeof decide> {
  const state = decide(findingsOf({ status }));
  if (state !== "denied" && status.changesRequested) return "needs_revision";
  return state === "auto_approved" && status.needsReview ? "pending_approval" : state;
}

export function eventOf(
  { id, header, status }: Transaction,
  action: AuditEvent["action"],
  principal: string | null,
  details: Details,
): AuditEvent {
  const at = isoTime(Date.now());
  return {
    transaction: id,
    at,
    action,
    state: status.state,
    principal,
    proposer: header.proposer,
    ...details,
  };
}

/** Changes a record's bookkeeping, and not its state. */
export function amend(current: Transaction, change: Partial<Omit<Status, "state">>): Update {
  const status = { ...current.status, ...change };
  return { transaction: { ...current, revision: current.revision + 1, status } };
}

export function transition(
  context: Context,
  current: Transaction,
  action: Action,
  principal: string | null,
  change: Partial<Status> & Pick<Status, "state">,
  details: Details = {},
): Update & { event: AuditEvent } {
  const { state } = change;
  const { from, to } = TRANSITIONS[action];
  if (!from.includes(current.status.state) || !to.includes(state))
    throw new Error(`"${action}" cannot lead from ${current.status.state} to ${state}.`);

  const now = Date.now();
  const expiry = Date.parse(current.status.until);
  const removal = Math.max(now + context.retention.undoMs, RESCUABLE.includes(state) ? expiry : 0);
  const { transaction } = amend(current, {
    until: isoTime(isFinished(state) ? removal : expiry),
    lastAction: { action, by: principal, at: isoTime(now) },
    ...(FREEING.includes(state) && !change.continuedBy && { freed: true }),
    ...change,
  });
  return { transaction, event: eventOf(transaction, action, principal, details) };
}

/**
 * Stores all of the updates or none. False if someone else changed one of the transactions first.
 * A lost decision would be a lie, so by default it is on disk before this resolves.
 */
export async function persist(
  context: Context,
  updates: readonly Update[],
  { durable = true, terms }: { durable?: boolean; terms?: TermWrites } = {},
): Promise<boolean> {
  const batch: StoreBatch = { insert: [], update: [], events: [], durable };
  if (context.store.keepsTerms) Object.assign(batch, terms ?? { editTerms: updates.flatMap(actorTerms) });
  for (const { transaction, event, parts } of updates) {
    const row = toRow(transaction);
    if (parts) batch.insert?.push({ row, parts });
    else batch.update?.push({ row, keepParts: transaction.status.freed ? RECEIPT_PARTS : undefined });
    if (event) batch.events?.push(toStoreEvent(event));
  }
  // A store may block while it writes, which must not add to the time that it took to encode the parts.
  if (batch.insert?.some(({ parts }) => sizeOf(parts) > TIME_SLICE_BYTES)) await setImmediate();
  if (!(await context.store.write(batch))) return false;
  for (const { transaction, event } of updates) {
    if (!event) continue;
    announce(context, event);
    // The decision stands either way, and what is not freed here goes when its record does.
    if (transaction.status.freed) await freeEarlierSteps(context, transaction).catch(() => {});
  }
  return true;
}

async function freeEarlierSteps(context: Context, { header }: Transaction): Promise<void> {
  if (header.chain) context.drafts.close(header.chain.first);
  const updates: Update[] = [];
  for (let id = header.chain?.previous; id !== undefined; ) {
    const [row] = await context.store.rows({ id, limit: 1 });
    const earlier = row && readRow(row);
    if (typeof earlier !== "object") break;
    updates.push(amend(earlier, { freed: true }));
    id = earlier.header.chain?.previous;
  }
  if (updates.length > 0) await persist(context, updates, { durable: false });
}

function announce({ onEvent }: Context, event: AuditEvent): void {
  if (!onEvent) return;
  // The change has happened, whatever a listener makes of it.
  (async () => onEvent(structuredClone(event)))().catch(() => {});
}
