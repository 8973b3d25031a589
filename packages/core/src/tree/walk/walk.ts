import type { Selection } from "../../model/query.js";
import { childOf } from "../../paths.js";
import { FileError } from "../disk/file-error.js";
import { isVisible } from "../listing.js";
import { type NoticeKind, Notices } from "../notices.js";
import type { TreeState } from "../state.js";
import { hasOnDisk, IgnoreRules } from "./ignore-rules.js";
import { type Item, itemsIn } from "./items.js";
import { compilePattern } from "./pattern.js";
import { PatternState } from "./pattern-state.js";
import { CHECKOUT_MARKS, isLinkedCheckout } from "./repository.js";

/**
 * Called for each file, in the order of `path`; it returns false to end the walk. `entry` is the same path with
 * no link in its folders, and `file` is where the content is: they differ only where links are involved.
 */
export type Visitor = (path: string, entry: string, file: string) => boolean;

/** Stored with each walk, so that it is repeated by the rules that it ran under. Format 1 has none. */
export const WALK_EDITION = 2;

interface Walk {
  tree: TreeState;
  visit: Visitor;
  entersOtherCheckouts: boolean;
  /** Each folder's rules, which are costly to make. */
  rulesIn: Map<string, IgnoreRules | undefined>;
  /** The names of one path, if the walk is to look at no other. */
  only?: string[];
}

interface Position {
  /** The folder as the patterns reached it. */
  shown: string;
  folder: string;
  depth: number;
  wanted: PatternState;
  excluded: PatternState;
  /** Undefined when ignored paths are wanted too. */
  rules: IgnoreRules | undefined;
}

/** Visits the files that `selection` picks, once each. It lists only the folders in which a wildcard has to be tried. */
export function walk(tree: TreeState, selection: Selection, visit: Visitor, edition = WALK_EDITION): void {
  const { cwd, patterns, includeIgnored } = selection;
  const isExclusion = (pattern: string) => pattern.startsWith("!") && !pattern.startsWith("!(");
  const compile = (texts: string[]) =>
    new PatternState(texts.flatMap((text) => compilePattern(tree, cwd, text)));
  const wanted = patterns.filter((pattern) => !isExclusion(pattern));
  const isFormat1 = edition < WALK_EDITION;
  const rulesAtRoot = isFormat1 ? IgnoreRules.asInFormat1 : IgnoreRules.ofRepository;
  const start: Position = {
    shown: "",
    folder: "",
    depth: 0,
    wanted: compile(wanted.length > 0 || patterns.length === 0 ? wanted : ["**"]),
    excluded: compile(patterns.filter(isExclusion).map((pattern) => pattern.slice(1))),
    rules: includeIgnored ? undefined : rulesAtRoot(tree.overlay),
  };
  const context: Walk = { tree, visit, entersOtherCheckouts: isFormat1, rulesIn: new Map() };
  const visitFile = isFormat1 ? visit : oncePerFile(context, start);
  let hasFound = false;
  const noting: Visitor = (path, entry, file) => {
    hasFound = true;
    return visitFile(path, entry, file);
  };
  walkFolder({ ...context, visit: noting }, start);
  if (!hasFound)
    for (const text of wanted) if (text.includes("\\")) tree.notices.add("backslashInGlob", text);
}

/** A program that edits each path would edit a file twice. Its own name wins over a link, and the first link over others. */
function oncePerFile(context: Walk, start: Position): Visitor {
  const { tree, visit } = context;
  const linked = new Set<string>();
  const isPickedByOwnName = (file: string) => {
    const quiet = { ...tree, notices: new Notices(tree.notices.say) };
    return !walkFolder({ ...context, tree: quiet, only: file.split("/"), visit: () => false }, start);
  };
  return (path, entry, file) => {
    if (path === file) return visit(path, entry, file);
    const isRepeat = linked.has(file) || isPickedByOwnName(file);
    linked.add(file);
    if (isRepeat) tree.notices.add("sameFile", path);
    return isRepeat || visit(path, entry, file);
  };
}

/** False once the visitor has ended the walk. */
function walkFolder(walk: Walk, position: Position): boolean {
  const { tree, rulesIn } = walk;
  const { shown, folder } = position;
  const items = itemsOrNotice(walk, position);
  if (items.length === 0) return true;
  const exists = (name: string) => tree.overlay.node(childOf(folder, name)) !== null;
  if (!rulesIn.has(shown)) rulesIn.set(shown, position.rules?.entering(tree.overlay, folder));
  const here: Position = {
    ...position,
    wanted: position.wanted.among(exists),
    excluded: position.excluded.among(exists),
    rules: rulesIn.get(shown),
  };
  for (const item of items) if (!walkItem(walk, here, item)) return false;
  return true;
}

function itemsOrNotice({ tree, only }: Walk, { shown, folder, depth, wanted }: Position): readonly Item[] {
  try {
    return itemsIn(tree, folder, wanted, only?.slice(depth, depth + 1) ?? wanted.names());
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    tree.notices.add("unreadable", shown || ".");
    return [];
  }
}

function walkItem(walk: Walk, position: Position, entry: Item): boolean {
  const { tree } = walk;
  const { shown, folder, wanted, excluded, rules } = position;
  const { name, link } = entry;
  const { type } = link?.node ?? entry;
  const inside = type === "directory" ? wanted.into(name) : undefined;
  if (inside ? inside.segments.length === 0 : !wanted.accepts(name)) {
    if (inside && wanted.spellsOut(name)) tree.notices.add("namesFolder", childOf(shown, name));
    return true;
  }
  const path = childOf(folder, name);
  if (excluded.accepts(name) || !isVisible(tree, path, entry)) return true;
  const shownPath = shown === folder ? path : childOf(shown, name);

  const isFolder = entry.type === "directory";
  const isIgnored = rules !== undefined && (name === "node_modules" || rules.ignores(path, isFolder));
  if (isIgnored && !wanted.mentions(name) && (name === "node_modules" || !rules.tracks(path, isFolder))) {
    return passOver(tree, "ignored", inside ? `${shownPath}/` : shownPath);
  }
  if (link === null) return passOver(tree, "linkOut", shownPath);
  if (!inside) return type !== "file" || walk.visit(shownPath, path, link?.path ?? path);

  const isNamed = wanted.mentions(name);
  if (link && !isNamed) return passOver(tree, "linkToFolder", shownPath);
  if (!link) tree.overlay.listed(path, entry);
  if (!isNamed && !walk.entersOtherCheckouts && isOtherCheckout(tree, path, inside))
    return passOver(tree, "otherCheckout", `${shownPath}/`);
  return walkFolder(walk, {
    shown: shownPath,
    folder: link?.path ?? path,
    depth: position.depth + 1,
    wanted: inside,
    excluded: excluded.into(name),
    // Everything in an ignored folder is ignored, so naming it sets aside the rules above it.
    rules: link || (isIgnored && isNamed) ? rules?.setAside() : rules,
  });
}

function passOver({ notices }: TreeState, kind: NoticeKind, path: string): true {
  notices.add(kind, path);
  return true;
}

function isOtherCheckout({ overlay }: TreeState, folder: string, wanted: PatternState): boolean {
  try {
    // The walk is about to list it, and the listing saves asking the disk for each mark.
    const listed = wanted.names() ? undefined : overlay.snapshot.pinned(folder)?.entries;
    if (listed?.every(({ name }) => name[0] !== ".")) return false;
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
  }
  const onDisk = `${overlay.snapshot.disk.root}/${folder}`;
  return CHECKOUT_MARKS.some((mark) => hasOnDisk(overlay, folder, mark) && isLinkedCheckout(onDisk, mark));
}
