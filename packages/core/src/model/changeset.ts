// A proposed change as plain data, and the pure functions on it. See also `select.ts`.
import { canonicalDiff, isSameState, transitionsOf } from "./canonical.js";
import { type Change, pathsOf, type Transition } from "./change.js";
import type { ContentIndex } from "./content.js";
import { emptyFacts, FactSet, type RunFacts } from "./facts.js";
import type { ReadSet } from "./read-set.js";

/** The JSON text of a `T`, for a value that the caller's thread only passes on. */
export type Json<T> = string & { readonly of?: T };

/** What a caller tightened for one step, and so for every later one. */
export interface Restrictions {
  scopes: (readonly string[])[];
  /** The packs that were given to a call. One that `denies` has a deny rule or protects paths. */
  packs: { name: string; denies: boolean }[];
}

/** What one step does to the diff. */
export interface Delta {
  /** Paths whose earlier changes are taken out first, as by a narrowing or a rebase. */
  drops?: string[];
  /** From the tree that the step began with. */
  changes: Change[];
}

/** What one program, command, narrowing, rebase or undo adds to a changeset. */
export interface Step extends Delta {
  content: ContentIndex;
  reads: Json<ReadSet>;
  facts: RunFacts;
  /** Files that it read whole. A later step that replaces one does not do so blindly. */
  known?: string[];
  restrictions?: Restrictions;
}

/** Enough of a step to show and judge it. The read set can be large, and only revalidation needs it. */
export type ShownStep = Omit<Step, "reads">;

/** Steps, and what they come to: one diff from the disk. */
export interface Changeset<S extends ShownStep = Step> {
  steps: readonly S[];
  changes: Change[];
  facts: RunFacts;
  restrictions: Restrictions;
}

export const EMPTY_CHANGESET: Changeset<never> = {
  steps: [],
  changes: [],
  facts: emptyFacts(),
  restrictions: { scopes: [], packs: [] },
};

/** Each changed path's state on disk and after the steps so far. */
export class Transitions {
  readonly #byPath: Map<string, Transition>;

  constructor(changes: readonly Change[] = []) {
    this.#byPath = new Map(transitionsOf(changes).map((transition) => [transition.path, transition]));
  }

  get(path: string): Transition | undefined {
    return this.#byPath.get(path);
  }

  /** A path keeps its first `before`, and leaves the diff when it is back there. Gives the paths that it touched. */
  apply({ drops = [], changes }: Delta): string[] {
    for (const path of drops) this.#byPath.delete(path);
    const own = transitionsOf(changes);
    for (const next of own) {
      const { path, before } = this.#byPath.get(next.path) ?? next;
      if (isSameState(before, next.after)) this.#byPath.delete(path);
      else this.#byPath.set(path, { path, before, after: next.after });
    }
    return [...drops, ...own.map(({ path }) => path)];
  }

  toChanges(): Change[] {
    return canonicalDiff([...this.#byPath.values()]);
  }
}

/** `base` and then `steps`, as one changeset. */
export function compose<S extends ShownStep>(base: Changeset<S>, steps: readonly S[]): Changeset<S> {
  const all = [...base.steps, ...steps];
  const restrictions = {
    scopes: all.flatMap((step) => step.restrictions?.scopes ?? []),
    packs: all.flatMap((step) => step.restrictions?.packs ?? []),
  };
  const [only] = all;
  if (only && all.length === 1) return { steps: all, changes: only.changes, facts: only.facts, restrictions };

  const transitions = new Transitions(base.changes);
  const facts = new FactSet(base.facts);
  const known = new Set(base.steps.flatMap((step) => step.known ?? []));
  for (const step of steps) {
    const touched = transitions.apply(step);
    facts.add(step.facts, {
      rewritten: step.drops ? [] : touched,
      unchanged: touched.filter((path) => !transitions.get(path)),
      known,
    });
    for (const path of step.known ?? []) known.add(path);
  }
  return { steps: all, changes: transitions.toChanges(), facts: facts.toFacts(), restrictions };
}

/** The diff that takes `changes` back. */
export function invert(changes: readonly Change[]): Change[] {
  return canonicalDiff(
    transitionsOf(changes).map(({ path, before, after }) => ({ path, before: after, after: before })),
  );
}

/** Each path at which two diffs from the same disk differ, with its transition in each. */
function differences(older: readonly Change[], newer: readonly Change[]) {
  const [was, is] = [new Transitions(older), new Transitions(newer)];
  const paths = new Set(pathsOf([...older, ...newer]));
  return [...paths]
    .map((path) => ({ path, was: was.get(path), is: is.get(path) }))
    .filter(
      ({ was, is }) => !(was && is && isSameState(was.before, is.before) && isSameState(was.after, is.after)),
    );
}

/** The least step after which the diff `older` is `newer`. */
export function restate(older: readonly Change[], newer: readonly Change[]): Required<Delta> {
  const changed = differences(older, newer);
  return {
    drops: changed.filter(({ was }) => was).map(({ path }) => path),
    changes: canonicalDiff(changed.flatMap(({ is }) => is ?? [])),
  };
}

/** The diff from the tree that `older` would leave to the one that `newer` would. */
export function between(older: readonly Change[], newer: readonly Change[]): Change[] {
  return canonicalDiff(
    differences(older, newer).map(({ path, was, is }) => ({
      path,
      before: was ? was.after : (is?.before ?? null),
      after: is ? is.after : (was?.before ?? null),
    })),
  );
}
