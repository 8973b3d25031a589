// Finding the version that a step is to be laid on.
import { firstIdOf, type Transaction } from "../format/record.js";
import { MAX_STEPS } from "../limits.js";
import { isWaiting, RESCUABLE } from "../model/states.js";
import type { Context } from "./context.js";
import { loadDraft, newestOf } from "./draft.js";
import { notNow, wrongState } from "./errors.js";
import type { OpenDraft } from "./open-drafts.js";
import { loadSettled } from "./settle.js";

/** Calls `use` with the newest version of the draft that has had this id, while no other step of this runtime runs on it. */
export async function withBase<T>(
  context: Context,
  id: string,
  proposer: string,
  use: (base: OpenDraft) => Promise<T>,
): Promise<T> {
  const first = firstIdOf(await loadSettled(context, id, { proposer }));
  return context.drafts.inTurn(first, async () => {
    const head = await newestOf(context, await loadSettled(context, id));
    requireRoomForStep(head);
    return use(await openDraft(context, head));
  });
}

function requireRoomForStep(head: Transaction): void {
  const { id, header, status } = head;
  if (!isWaiting(status.state)) {
    const remedy = RESCUABLE.includes(status.state) ? "Rebase it first." : "Start a new draft, with no base.";
    throw wrongState(head, "built on", remedy);
  }
  if (header.undoes) throw notNow(id, "is an undo, so it cannot be built on. Commit or discard it first.");
  if ((header.step?.number ?? 1) >= MAX_STEPS)
    throw notNow(id, `has had ${MAX_STEPS} steps, the most that a draft can. Commit it, and start another.`);
}

export async function openDraft(context: Context, head: Transaction): Promise<OpenDraft> {
  const held = context.drafts.get(firstIdOf(head), head.id);
  // The steps never change, but the status may have.
  if (held) return { ...held, head, versions: held.versions.with(-1, head) };
  const draft = await loadDraft(context, head);
  await draft.contents.load(draft.changeset.changes);
  return draft;
}
