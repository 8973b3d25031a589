import type { Change } from "../model/change.js";
import { Pacer } from "../pacer.js";
import { comparePaths, foldersAbove } from "../paths.js";
import { foldedName } from "../volume-names.js";
import type { Entry } from "./entries.js";

/**
 * One atomic call on one path, which can be taken back. A `slot` names a file in the commit's stage: what
 * `add` links into place, where `remove` moves its entry, and what `swap` exchanges with it.
 */
export type CommitStep = { path: string } & (
  | { op: "add"; before: null; after: Entry; slot: string }
  | { op: "remove"; before: Entry; after: null; slot: string }
  | { op: "swap"; before: Entry; after: Entry; slot: string }
  | { op: "mkdir"; before: null; after: Entry }
  | { op: "rmdir"; before: Entry; after: null; was?: { mode: number; uid: number; gid: number } }
  | ModeStep
);

/** `seal` takes its owner's access from a folder, so it waits until the folder's entries are read back. */
type ModeStep = { op: "chmod" | "seal"; path: string; before: Entry; after: Entry };

/** New content to put in a slot before the first step. */
export interface NewContent {
  change: Change;
  step: CommitStep & { op: "add" | "swap" };
}

interface Plan {
  steps: CommitStep[];
  toStage: NewContent[];
  /** The paths that are removed before anything is added. */
  cleared: ReadonlySet<string>;
}

interface Volume {
  canSwap(): boolean;
  hasOtherNames(path: string): boolean;
  /** The mode that a folder will have when it is given this one. */
  folderMode(path: string, mode: number): number;
}

export const KEPT_SLOTS = "kept";
export const OWNER_ACCESS = 0o700;

/**
 * Orders a diff so that each step is possible when its turn comes, and so that what destroys comes as late
 * as it can: a moved file has its new name before it loses the old one, unless the old one is in the way.
 * A change's old content is kept under its position, counted from `firstIndex`.
 */
export async function planSteps(changes: readonly Change[], volume: Volume, firstIndex = 0): Promise<Plan> {
  const pacer = new Pacer();
  const phases: Record<"open" | "create" | "replace" | "remove" | "seal", CommitStep[]> = {
    open: [],
    create: [],
    replace: [],
    remove: [],
    seal: [],
  };
  const toStage: NewContent[] = [];
  const created = new Set<string>();

  for (const [position, change] of changes.entries()) {
    if (pacer.due) await pacer.pause();
    const { path, type } = change;
    const before = change.before && { type, ...change.before };
    const after = change.after && { type, ...change.after };
    if (after && type === "directory") after.mode = volume.folderMode(path, after.mode);
    const index = firstIndex + position;
    const fresh = `${index}.new`;
    const keeps = type === "file" && change.kind !== "rename" && before?.digest !== after?.digest;
    const old = keeps ? `${KEPT_SLOTS}/${index}` : `${index}.old`;
    const withContent = (phase: CommitStep[], step: NewContent["step"]) => {
      phase.push(step);
      toStage.push({ change, step });
    };
    if (after && change.kind !== "modify") created.add(foldedName(path));

    if (type === "directory") {
      const folder = after ?? before;
      if (!folder) continue;
      const open = { ...folder, mode: folder.mode | OWNER_ACCESS };
      if (!before) phases.create.push({ op: "mkdir", path, before, after: open });
      else if (before.mode !== open.mode) phases.open.push({ op: "chmod", path, before, after: open });
      if (!after) phases.remove.push({ op: "rmdir", path, before: open, after });
      else if (after.mode !== open.mode) phases.seal.push({ op: "seal", path, before: open, after });
    } else if (!before || !after || change.kind === "rename") {
      if (after) withContent(phases.create, { op: "add", path, before: null, after, slot: fresh });
      if (before)
        phases.remove.push({ op: "remove", path: change.from ?? path, before, after: null, slot: old });
    } else if (before.digest === after.digest && !volume.hasOtherNames(path)) {
      phases.replace.push({ op: "chmod", path, before, after });
    } else if (volume.canSwap()) {
      withContent(phases.replace, { op: "swap", path, before, after, slot: old });
    } else {
      // The path is empty for a moment. Renaming over it would be atomic, but could destroy an edit unseen.
      phases.replace.push({ op: "remove", path, before, after: null, slot: old });
      withContent(phases.replace, { op: "add", path, before: null, after, slot: fresh });
    }
  }

  const early: CommitStep[] = [];
  const late: CommitStep[] = [];
  for (const step of phases.remove.sort((a, b) => comparePaths(b.path, a.path))) {
    if (pacer.due) await pacer.pause();
    const name = foldedName(step.path);
    const inTheWay = created.has(name) || [...foldersAbove(name)].some((folder) => created.has(folder));
    (inTheWay ? early : late).push(step);
  }
  const steps = phases.open.concat(early, phases.create, phases.replace, late, phases.seal.reverse());
  return { steps, toStage, cleared: new Set(early.map((step) => step.path)) };
}

/** What each path holds before the first of `steps` that touches it, or after the last. */
export function statesOf(steps: readonly CommitStep[], side: "before" | "after"): Map<string, Entry | null> {
  const states = new Map<string, Entry | null>();
  for (const step of steps) if (side === "after" || !states.has(step.path)) states.set(step.path, step[side]);
  return states;
}
