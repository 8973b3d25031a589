import type { ReadSet, Shape, WalkRead } from "../../model/read-set.js";
import { childOf, nameOf } from "../../paths.js";
import { FileError } from "../disk/file-error.js";
import { list } from "../listing.js";
import { IGNORE_FILE } from "../overlay.js";
import { OverlayEntry } from "../overlay-entry.js";
import type { TreeState } from "../state.js";
import { fileSearcher } from "../walk/file-searcher.js";
import { markOf } from "../walk/search.js";
import { type Visitor, walk } from "../walk/walk.js";
import { walkToSearch } from "../walk/walk-to-search.js";

/** Runs each recorded walk again, over the overlay as it was then, and gives the paths that it answers otherwise. */
export function* changedYields(tree: TreeState, { walks, shapes }: ReadSet): Generator<string> {
  let restored = 0;
  for (const read of walks) {
    for (const shape of shapes.slice(restored, read.shapes)) restoreShape(tree, shape);
    restored = read.shapes;
    const yielded = yieldOf(tree, read);
    for (const [index, path] of read.paths.entries()) {
      if (yielded.get(path) !== (read.marks?.[index] ?? "")) yield path;
      yielded.delete(path);
    }
    yield* yielded.keys();
  }
}

/** Lays a recorded shape over the tree again. Of its files, only ignore files need their content. */
function restoreShape({ overlay }: TreeState, [path, type, text]: Shape): void {
  // Format 1 kept no ignore file's text, since its walks went by the one on disk.
  const onDisk = text === undefined && nameOf(path) === IGNORE_FILE ? overlay.snapshot.node(path) : null;
  const content = onDisk?.type === "file" ? onDisk : Buffer.from(text ?? "");
  overlay.set(path, type && new OverlayEntry(type, 0o777, content));
}

/** What the disk contributes to the answer now, with each path's mark. */
function yieldOf(tree: TreeState, { query, edition = 1, stop }: WalkRead): Map<string, string> {
  const { overlay } = tree;
  const yielded = new Map<string, string>();
  if (query.kind === "list") {
    try {
      for (const { name, type } of list(tree, query.folder)) {
        const path = childOf(query.folder, name);
        if (!overlay.covers(path)) yielded.set(path, type);
      }
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      yielded.set(query.folder || ".", "unreadable");
    }
    return yielded;
  }
  const matchesIn = query.kind === "search" ? fileSearcher(tree, query) : undefined;
  const visit: Visitor = (path, entry, file) => {
    if (stop && path > stop.path) return false;
    if (!matchesIn) {
      if (!overlay.covers(entry)) yielded.set(path, "");
    } else if (!overlay.covers(file)) {
      const matches = matchesIn(path, file, path === stop?.path ? stop.taken : Number.POSITIVE_INFINITY);
      if (matches.length > 0) yielded.set(path, markOf(matches));
    }
    return true;
  };
  if (query.kind === "search" && !stop) walkToSearch(tree, query, visit, edition);
  else walk(tree, query, visit, edition);
  return yielded;
}
