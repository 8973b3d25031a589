// Which lines of two texts are the same lines. Rules, evidence and edits all ask here, so they agree.
import { MAX_ALIGN_PASSES, MAX_DIFF_EDITS, MAX_DIFF_STEPS, PACED_ITEMS } from "../limits.js";
import { onDemand } from "../on-demand.js";
import type { Pausable } from "../pacer.js";

const diff = onDemand<typeof import("diff")>("diff");

/** `[oldFrom, oldTo)` of one sequence became `[newFrom, newTo)` of the other. */
export interface Edit {
  oldFrom: number;
  oldTo: number;
  newFrom: number;
  newTo: number;
}

/** Adds an edit that follows the others, joining it to the last if nothing lies between them. */
export function addEdit(edits: Edit[], edit: Edit): void {
  if (edit.oldFrom === edit.oldTo && edit.newFrom === edit.newTo) return;
  const last = edits.at(-1);
  if (last?.oldTo !== edit.oldFrom) edits.push({ ...edit });
  else Object.assign(last, { oldTo: edit.oldTo, newTo: edit.newTo });
}

type Items = readonly (string | number)[];

/**
 * The edits that turn `before` into `after`: the fewest if there are few, else a coarser set that is just as
 * true. The work is bounded by the lengths, never by a clock, so the answer is the same on every machine.
 */
export function* align(before: Items, after: Items): Pausable<Edit[]> {
  const edits: Edit[] = [];

  function* alignRange(whole: Edit, passes: number): Pausable<void> {
    const range = withoutSharedEnds(before, after, whole);
    if (addShortest(edits, before, after, range)) return;
    const sameLength = range.oldTo - range.oldFrom === range.newTo - range.newFrom;
    const kept = passes > 0 ? yield* anchors(before, after, range, !sameLength) : [];
    if (kept.length === 0)
      return sameLength ? addItemByItem(edits, before, after, range) : addEdit(edits, range);

    let { oldFrom, newFrom } = range;
    for (const anchor of [...kept, { old: range.oldTo, new: range.newTo }]) {
      if (anchor.old > oldFrom || anchor.new > newFrom) {
        yield;
        yield* alignRange({ oldFrom, oldTo: anchor.old, newFrom, newTo: anchor.new }, passes - 1);
      }
      [oldFrom, newFrom] = [anchor.old + 1, anchor.new + 1];
    }
  }

  yield* alignRange({ oldFrom: 0, oldTo: before.length, newFrom: 0, newTo: after.length }, MAX_ALIGN_PASSES);
  return edits;
}

function withoutSharedEnds(before: Items, after: Items, { oldFrom, oldTo, newFrom, newTo }: Edit): Edit {
  for (; oldFrom < oldTo && newFrom < newTo && before[oldFrom] === after[newFrom]; oldFrom++) newFrom++;
  for (; oldFrom < oldTo && newFrom < newTo && before[oldTo - 1] === after[newTo - 1]; oldTo--) newTo--;
  return { oldFrom, oldTo, newFrom, newTo };
}

/** Myers' search. False if it would take too long. */
function addShortest(edits: Edit[], before: Items, after: Items, range: Edit): boolean {
  const removed = before.slice(range.oldFrom, range.oldTo);
  const added = after.slice(range.newFrom, range.newTo);
  const mayShare =
    removed.length * added.length > MAX_DIFF_EDITS ** 2 || removed.some((it) => added.includes(it));
  if (!mayShare) {
    addEdit(edits, range);
    return true;
  }
  const affordable = Math.floor(MAX_DIFF_STEPS / (removed.length + added.length));
  const runs = diff().diffArrays(removed, added, { maxEditLength: Math.min(MAX_DIFF_EDITS, affordable) });
  if (!runs) return false;
  let { oldFrom, newFrom } = range;
  for (const run of runs) {
    const oldTo = oldFrom + (run.added ? 0 : run.count);
    const newTo = newFrom + (run.removed ? 0 : run.count);
    if (run.added || run.removed) addEdit(edits, { oldFrom, oldTo, newFrom, newTo });
    [oldFrom, newFrom] = [oldTo, newTo];
  }
  return true;
}

/** For ranges of one length, as a search and replace leaves them. */
function addItemByItem(edits: Edit[], before: Items, after: Items, range: Edit): void {
  for (let { oldFrom, newFrom } = range; oldFrom < range.oldTo; oldFrom++, newFrom++) {
    if (before[oldFrom] === after[newFrom]) continue;
    addEdit(edits, { oldFrom, oldTo: oldFrom + 1, newFrom, newTo: newFrom + 1 });
  }
}

/** An item that is kept: its index on each side. */
interface Anchor {
  old: number;
  new: number;
  previous?: Anchor | undefined;
}

/**
 * As in patience diff, items that occur once on each side. If there are none and `orRepeated` is set, each
 * repeated item is paired with its next occurrence on the other side.
 */
function* anchors(before: Items, after: Items, range: Edit, orRepeated: boolean): Pausable<Anchor[]> {
  const places = new Map<Items[number], { inAfter: number[]; inBefore: number }>();
  for (let at = range.newFrom; at < range.newTo; at++) {
    const item = after[at] as Items[number];
    if (!places.get(item)?.inAfter.push(at)) places.set(item, { inAfter: [at], inBefore: 0 });
    if (at % PACED_ITEMS === 0) yield;
  }
  const pairs = [];
  for (let at = range.oldFrom; at < range.oldTo; at++) {
    const place = places.get(before[at] as Items[number]);
    const partner = place?.inAfter[place.inBefore++];
    if (place && partner !== undefined) pairs.push({ old: at, new: partner, place });
    if (at % PACED_ITEMS === 0) yield;
  }
  const unique = pairs.filter(({ place }) => place.inBefore === 1 && place.inAfter.length === 1);
  return yield* longestInOrder(unique.length === 0 && orRepeated ? pairs : unique);
}

/** The longest series of `pairs`, which ascend on the old side, that ascends on the new side too. */
function* longestInOrder(pairs: readonly Anchor[]): Pausable<Anchor[]> {
  const piles: Anchor[] = [];
  for (const pair of pairs) {
    let [low, high] = [0, piles.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((piles[middle] as Anchor).new < pair.new) low = middle + 1;
      else high = middle;
    }
    piles[low] = { old: pair.old, new: pair.new, previous: low > 0 ? piles[low - 1] : undefined };
    if (pair.old % PACED_ITEMS === 0) yield;
  }
  const series: Anchor[] = [];
  for (let anchor = piles.at(-1); anchor; anchor = anchor.previous) series.push(anchor);
  return series.reverse();
}
