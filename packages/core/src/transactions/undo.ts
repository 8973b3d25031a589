import { existsSync } from "node:fs";
import type { FixedModes } from "../commit/contract.js";
import { digestOf } from "../digest.js";
import { nameOfTransaction, VshError } from "../errors.js";
import { readRow } from "../format/record.js";
import { MAX_PAGE_ITEMS } from "../limits.js";
import { NO_USAGE } from "../meter/gauges.js";
import type { Change } from "../model/change.js";
import { invert, type Step } from "../model/changeset.js";
import { ContentWriter } from "../model/content.js";
import { emptyFacts } from "../model/facts.js";
import { EMPTY_READ_SET } from "../model/read-set.js";
import type { TransactionReceipt } from "../model/receipt.js";
import { principalOf } from "../option-values.js";
import type { UndoOptions } from "../options.js";
import { Pacer } from "../pacer.js";
import { foldersAbove, isInside } from "../paths.js";
import { requireOneOf } from "../validate.js";
import type { Context } from "./context.js";
import { applied, type Draft, loadDraft, movesOf } from "./draft.js";
import { notNow, staleError, wrongState } from "./errors.js";
import { consistently, replayOnDisk, stalenessOf } from "./inspect.js";
import { receiptOf } from "./present.js";
import { propose } from "./propose.js";
import { inheritedConditions } from "./restrictions.js";
import { loadSettled } from "./settle.js";

/** The inverse of a commit, as it can be applied to today's disk. */
interface Inverse {
  changes: Change[];
  content: ContentWriter;
  overwritten: string[];
}

export async function undo(context: Context, id: string, options: UndoOptions): Promise<TransactionReceipt> {
  const by = principalOf(options);
  const { conflicts } = options;
  if (conflicts !== undefined) requireOneOf("conflicts", conflicts, ["merge", "overwrite"]);
  const head = await loadSettled(context, id, options);
  if (head.status.state !== "committed") throw wrongState(head, "undone");
  const notAfter = Date.parse(head.status.until);
  if (notAfter <= Date.now()) throw noLongerKept(id);

  const done = await loadDraft(context, head);
  const landed = applied(done.changeset.changes, head.status);
  const exact = invert(asLanded(landed, context.committer.fixedModes()));
  const { changes, content, overwritten } = conflicts
    ? await overLaterEdits(context, done, exact, conflicts)
    : { changes: await unedited(context, done, exact), content: new ContentWriter(), overwritten: [] };
  if (changes.length === 0) {
    const message = `${nameOfTransaction(id)} has nothing left to undo: its paths are as they were before it.`;
    throw new VshError("stale", message, { transaction: id, paths: [] });
  }
  await addOldContent(context, done, landed, content);

  const facts = {
    ...emptyFacts(),
    // The inverse shows whatever the program put in its files, so it is withheld when the original is.
    read: done.changeset.facts.read,
    hiddenFromCommands: done.changeset.facts.hiddenFromCommands,
    copied: changes.filter(({ kind }) => kind === "create").map(({ path }) => path),
    blindlyReplaced: overwritten,
  };
  const step: Step = { changes, content: content.index, reads: JSON.stringify(EMPTY_READ_SET), facts };
  const proposed = await propose(context, {
    step,
    content: content.parts(),
    conditions: inheritedConditions(context, undefined),
    origin: { kind: "undo", by, intent: `Undo ${id.slice(0, 12)}` },
    run: { task: null, source: "", stdout: "", result: null },
    header: {
      proposer: head.header.proposer,
      request: digestOf(`undo ${id}`),
      error: null,
      notices: [],
      truncated: { stdout: false, result: false },
      usage: { ...NO_USAGE },
      undoes: id,
    },
    protection: head.header.protection,
    notAfter,
  });
  if (typeof proposed === "object") return receiptOf(context, proposed, options);
  throw new VshError("storage_failed", "The store did not take the undo. Try again.");
}

/** On a volume without modes, what landed has the volume's. */
function asLanded(changes: readonly Change[], modes: FixedModes | undefined): readonly Change[] {
  if (!modes) return changes;
  return changes.map((it) => ({ ...it, after: it.after && { ...it.after, mode: modes[it.type] } }));
}

/** Throws `stale` if anything has changed since the commit. A folder that a later commit also made stays for that one. */
async function unedited(context: Context, { head }: Draft, inverse: Change[]): Promise<Change[]> {
  const stalePaths = async (changes: Change[]) =>
    (await consistently(context, (asking) => stalenessOf(context, changes, [], asking))).paths;
  const paths = await stalePaths(inverse);
  if (paths.length === 0) return inverse;

  const shared = (await sharedFolders(context)).filter((folder) =>
    paths.some((path) => isInside(path, folder)),
  );
  const staying = new Set(shared.flatMap((folder) => [folder, ...foldersAbove(folder)]));
  const replaced = new Set(inverse.filter(({ after }) => after).map(({ path }) => path));
  const rest = inverse.filter(({ path }) => !staying.has(path) || replaced.has(path));
  const remaining = rest.length < inverse.length ? await stalePaths(rest) : paths;
  if (remaining.length > 0) throw staleError(head.id, remaining, "undo");
  return rest;
}

async function sharedFolders({ store }: Context): Promise<string[]> {
  const recent = (await store.rows({ states: ["committed"], limit: MAX_PAGE_ITEMS })).map(readRow);
  return recent.flatMap((read) => (typeof read === "object" && read.status.existingFolders) || []);
}

async function overLaterEdits(
  context: Context,
  done: Draft,
  inverse: Change[],
  onOverlap: "merge" | "overwrite",
): Promise<Inverse> {
  const moves = (await movesOf(done)).map(({ from, to }) => ({ from: to, to: from }));
  // A commit keeps no copy of a file that it only moved, or whose mode it changed.
  const moved = inverse.filter(
    ({ type, before, after }) => type === "file" && before?.digest === after?.digest,
  );
  const origins = Object.fromEntries(moved.map(({ path, from = path, after }) => [after?.digest, from]));
  const request = { changes: inverse, moves, origins, onOverlap, onNewEntry: "keep" } as const;
  const replayed = await replayOnDisk(context, done, request);
  if (replayed.conflicts.length > 0) throw staleError(done.head.id, replayed.conflicts, onOverlap);
  return {
    changes: replayed.changes,
    content: ContentWriter.resume(replayed.index, replayed.content),
    overwritten: onOverlap === "overwrite" ? replayed.reconciled : [],
  };
}

/** Says where the content that the commit replaced is now. Only links' targets are copied. */
async function addOldContent(
  context: Context,
  done: Draft,
  landed: readonly Change[],
  content: ContentWriter,
) {
  const { id } = done.head;
  const pacer = new Pacer();
  for (const [kept, { path, type, before, after }] of landed.entries()) {
    if (type === "symlink") {
      for (const digest of [before?.digest, after?.digest].flatMap((digest) => digest ?? [])) {
        const bytes = await done.contents.read(digest);
        if (!bytes) throw noLongerKept(id);
        content.addBytes({ digest, bytes });
      }
    } else if (before?.digest && before.digest === after?.digest)
      content.addLocation(before.digest, { path });
    else if (before?.digest) {
      if (!existsSync(context.committer.keptFile(id, kept))) throw noLongerKept(id);
      content.addLocation(before.digest, { kept });
    }
    if (pacer.due) await pacer.pause();
  }
}

function noLongerKept(id: string): VshError {
  return notNow(id, "cannot be undone: the files that it replaced are no longer kept.");
}
