// The functions that a host adds with `Runtime.open({ functions })`, on a worker's side.
import { Halt, type Meter } from "../../meter/meter.js";
import type {
  Finder,
  FunctionContext,
  FunctionModule,
  FunctionSet,
  RunLimits,
} from "../../model/functions.js";
import type { AddedNeedle } from "../../model/query.js";
import type { Tree } from "../../tree/index.js";
import { searchWith } from "./find.js";
import { replaceFound } from "./replace.js";

export type LoadedSet = FunctionSet & { exports: FunctionModule };

/** A worker is sent a runtime's list once, and even an `import` of what is loaded is slow. */
const loading = new WeakMap<readonly FunctionSet[], Promise<LoadedSet[]>>();

export function loadFunctionSets(sets: readonly FunctionSet[] = []): Promise<LoadedSet[]> {
  const loaded =
    loading.get(sets) ??
    Promise.all(sets.map(async (set) => ({ ...set, exports: await import(set.module) })));
  loading.set(sets, loaded);
  return loaded;
}

export function contextFor(tree: Tree, set: FunctionSet): FunctionContext {
  return {
    ...limitsOf(tree.meter),
    search: (query, find, options) => searchWith(tree, { functions: set.name, query }, options, find),
    replace: (path, find, count) => replaceFound(tree, path, find, count),
    notice: (lead, subject) => tree.notices.addWorded(lead, subject),
  };
}

/** For revalidation. Whoever sends the job has checked that each set is there. */
export function findersOf(
  sets: readonly LoadedSet[],
  meter: Meter,
): (needle: AddedNeedle) => Finder | undefined {
  return ({ functions, query }) =>
    sets.find(({ name }) => name === functions)?.exports.finderFor(query, limitsOf(meter));
}

function limitsOf(meter: Meter): RunLimits {
  return {
    maxMemoryBytes: meter.budget.maxMemoryBytes,
    checkTime: meter.checkTime,
    outOfMemory() {
      meter.exceed("maxMemoryBytes");
      throw new Halt(meter.stopped?.message);
    },
  };
}
