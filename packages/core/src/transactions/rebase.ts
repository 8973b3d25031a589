import { type Change, pathsOf } from "../model/change.js";
import { restate } from "../model/changeset.js";
import { emptyFacts } from "../model/facts.js";
import type { Receipt } from "../model/receipt.js";
import { omit } from "../model/select.js";
import { isWaiting, RESCUABLE } from "../model/states.js";
import { principalOf } from "../option-values.js";
import type { RebaseOptions } from "../options.js";
import type { Contents } from "./contents.js";
import type { Context } from "./context.js";
import { type Draft, jobStepsOf, loadDraft } from "./draft.js";
import { notNow, staleError, wrongState } from "./errors.js";
import { replayOnDisk } from "./inspect.js";
import { afterRestore } from "./load.js";
import { carriedOver, selectable, workspacePaths } from "./narrow.js";
import { receiptOf, unstoredReceipt } from "./present.js";
import { propose } from "./propose.js";
import { inheritedConditions } from "./restrictions.js";
import { loadSettled } from "./settle.js";
import { openVersions } from "./supersede.js";

export async function rebase(context: Context, id: string, options: RebaseOptions): Promise<Receipt> {
  const by = principalOf(options);
  const drop = workspacePaths("drop", options.drop ?? [], { least: 0 });
  for (;;) {
    const base = await rescuable(context, id, options);
    // Whatever such a run wrote may hold what it was refused, or follow from the refusal.
    if (base.changeset.facts.refusals.length > 0) return receiptOf(context, base, options);
    const conditions = inheritedConditions(context, base, options);
    const proposed = await propose(context, {
      ...(await carriedOver(context, base)),
      ...(await rebasedStep(context, base, drop, options.signal)),
      base,
      conditions,
      origin: { kind: "rebase", by, intent: null },
    });
    if (typeof proposed === "object") return receiptOf(context, proposed, options);
    const ended = "Nothing of the diff is left to do, so the draft has ended.";
    if (proposed === "emptied") return unstoredReceipt(base.head.header, { notices: [ended] });
  }
}

async function rescuable(context: Context, id: string, options: RebaseOptions): Promise<Draft> {
  const isOpen = (state: Draft["head"]["status"]["state"]) => isWaiting(state) || RESCUABLE.includes(state);
  const head = await loadSettled(context, id, options);
  if (!isOpen(head.status.state)) throw wrongState(head, "rebased");
  if (head.header.undoes)
    throw notNow(
      id,
      'is an undo, so it cannot be rebased. Undo the commit again, with conflicts set to "merge".',
    );
  const draft = await loadDraft(context, head);
  if (!openVersions(draft).every(({ status }) => isOpen(status.state)))
    throw notNow(id, "is a denied step of a draft that has moved on since. Make its edits in a new step.");
  await draft.contents.load(draft.changeset.changes);
  // Work that has ended is not marked when its state folder is copied, so that is noticed here.
  return { ...draft, head: { ...head, status: { ...head.status, ...afterRestore(context, head.status) } } };
}

/** For new content that is kept nowhere but in the workspace: where it was. */
function originsOf(changes: readonly Change[], contents: Contents): Record<string, string> {
  const origins: Record<string, string> = {};
  for (const { after } of changes) {
    const origin = after?.digest && !contents.isKept(after.digest) && contents.originOf(after.digest);
    if (after?.digest && origin) origins[after.digest] = origin;
  }
  return origins;
}

async function rebasedStep(context: Context, base: Draft, drop: string[], signal?: AbortSignal) {
  const { changeset, contents } = base;
  const diff = await selectable(base);
  const changes = omit(diff, drop);
  const request = { changes, moves: diff.moves, origins: originsOf(changes, contents) };
  const replayed = await replayOnDisk(
    context,
    base,
    { ...request, onOverlap: "merge", onNewEntry: "conflict" },
    await jobStepsOf(context, base),
    signal,
  );
  if (replayed.conflicts.length > 0) throw staleError(base.head.id, replayed.conflicts, "rebase");

  // A merge accounts for its own file. So does leaving out a file whose text no program was shown.
  const kept = new Set(pathsOf(changes));
  const [merged, shown] = [new Set(replayed.reconciled), new Set(changeset.facts.read)];
  const dropped = changeset.changes.map(({ path }) => path).filter((path) => !kept.has(path));
  const unseen = new Set(dropped.filter((path) => !shown.has(path)));
  const changedAnswers = replayed.reads.replaces.filter((path) => !merged.has(path) && !unseen.has(path));
  const copiedAfresh = replayed.index.flatMap(([, location]) => ("path" in location ? location.path : []));
  const step = {
    ...restate(changeset.changes, replayed.changes),
    content: replayed.index,
    reads: JSON.stringify(replayed.reads),
    facts: { ...emptyFacts(), read: copiedAfresh.filter((path) => !kept.has(path)), changedAnswers },
  };
  return { step, content: replayed.content };
}
