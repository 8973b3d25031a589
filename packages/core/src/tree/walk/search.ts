import { createHash } from "node:crypto";
import { digestOf } from "../../digest.js";
import { MATCH_TEXT_CHARS, PACED_ITEMS, WHOLE_SEARCH_BYTES } from "../../limits.js";
import { Activity } from "../../meter/meter.js";
import type { Finder, Match } from "../../model/functions.js";
import type { SearchQuery } from "../../model/query.js";
import type { WalkRead } from "../../model/read-set.js";
import { resolve } from "../resolve.js";
import type { TreeState } from "../state.js";
import { CrossLineProbe } from "./cross-line-probe.js";
import { fileSearcher } from "./file-searcher.js";
import { WALK_EDITION, walk } from "./walk.js";
import { walkToSearch } from "./walk-to-search.js";

const TOO_MANY = "A search's results count too. Pass a limit or less context, or narrow it with glob or cwd.";

/** `find` is for a function that the host added. */
export function search(tree: TreeState, query: SearchQuery, limit: number, find?: Finder): Match[] {
  if (limit === 0) return [];
  const { overlay, recorder, meter } = tree;
  const found: Match[] = [];
  const probe = CrossLineProbe.of(query);
  let held = 0;
  const matchesIn = fileSearcher(tree, query, {
    find,
    onKept(bytes) {
      held += bytes;
      meter.hold(held, TOO_MANY);
    },
    onMiss({ read, size }) {
      if (found.length === 0) probe?.add(read(0, Math.min(size, WHOLE_SEARCH_BYTES)));
    },
  });
  const [paths, matchesOnDisk]: [string[], Match[][]] = [[], []];
  let stop: WalkRead["stop"];

  const visit = (path: string, _entry: string, file: string) => {
    const matches = matchesIn(path, file, limit - found.length);
    if (matches.length === 0) return true;
    for (const match of matches) found.push(match);
    recorder.exposed.add(path).add(file);
    if (!overlay.covers(file)) {
      paths.push(path);
      matchesOnDisk.push(matches);
    } else if (path !== file) {
      // Asking again skips the program's own files, so a link that led to one is recorded by itself.
      resolve(tree, path, { follow: true });
    }
    if (found.length === limit) stop = { path, taken: matches.length };
    return stop === undefined;
  };
  meter.doing(Activity.searching, () =>
    (limit === Number.POSITIVE_INFINITY ? walkToSearch : walk)(tree, query, visit),
  );

  if (found.length === 0 && probe?.mayMatch())
    tree.notices.add("searchAcrossLines", probe.source.slice(0, MATCH_TEXT_CHARS));

  const read = { query, edition: WALK_EDITION, shapes: overlay.shapes.length, stop, paths };
  // A function that the host added may change the matches that it is given.
  recorder.walked(withMarks(read, matchesOnDisk), find ? Number.POSITIVE_INFINITY : held);
  return found;
}

/** Made here, since a closure inside `search` would keep all that `search` has read. */
function withMarks(read: WalkRead, matches: Match[][]): () => WalkRead {
  return () => ({ ...read, marks: matches.map(markOf) });
}

/** The digest of the matches as JSON. Many of them are never one string. */
export function markOf(matches: Match[]): string {
  if (matches.length <= PACED_ITEMS) return digestOf(JSON.stringify(matches));
  const hash = createHash("sha256");
  for (let at = 0; at < matches.length; at += PACED_ITEMS) {
    hash.update((at === 0 ? "[" : ",") + JSON.stringify(matches.slice(at, at + PACED_ITEMS)).slice(1, -1));
  }
  return hash.update("]").digest("hex");
}
