import type { SearchQuery } from "../../model/query.js";
import type { TreeState } from "../state.js";
import { Candidates } from "./candidates.js";
import { prefilterFor } from "./prefilter.js";
import { type Visitor, walk } from "./walk.js";

/** `walk`, for a search that no limit stops early. Files that cannot match may be passed over. */
export function walkToSearch(tree: TreeState, query: SearchQuery, visit: Visitor, edition?: number): void {
  const { needle } = query;
  const { overlay } = tree;
  if ("functions" in needle || !prefilterFor(needle)) {
    walk(tree, query, visit, edition);
    return;
  }
  let loaded: Set<string> | undefined;
  const candidates = new Candidates(overlay.snapshot.disk, needle, (file) => {
    loaded ??= overlay.snapshot.loadedPaths();
    return overlay.covers(file) || loaded.has(file);
  });
  // Only for files that links led to. To keep more of each file would cost a large search dearly in garbage collection.
  const linked = new Map<number, [path: string, entry: string]>();
  let count = 0;
  const collect: Visitor = (path, entry, file) => {
    if (path !== file || entry !== file) linked.set(count, [path, entry]);
    count++;
    candidates.add(file);
    return true;
  };
  try {
    walk(tree, query, collect, edition);
    candidates.drain((file, index) => {
      const [path, entry] = linked.get(index) ?? [file, file];
      visit(path, entry, file);
    });
  } finally {
    candidates.close();
  }
}
