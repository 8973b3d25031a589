import { posix } from "node:path";
import { MATCH_TEXT_CHARS, MAX_CONTEXT_LINES } from "../../limits.js";
import type { OptionsOf } from "../../model/built-in-functions.js";
import type { Finder, Match } from "../../model/functions.js";
import type { SearchQuery } from "../../model/query.js";
import { escapeRegExp } from "../../text/escape-regexp.js";
import type { Tree } from "../../tree/index.js";
import { FileError } from "../../tree/index.js";
import * as check from "./arguments.js";

export function glob(tree: Tree, pattern: unknown, options: OptionsOf<"glob">): string[] {
  const { cwd, limit, includeIgnored } = options;
  const query = {
    kind: "glob",
    patterns: check.texts("pattern", pattern),
    cwd: folderOf(tree, cwd),
    includeIgnored: check.flag("includeIgnored", includeIgnored),
  } as const;
  return tree.glob(query, check.count("limit", limit, 0) ?? Number.POSITIVE_INFINITY);
}

export function search(tree: Tree, pattern: unknown, options: OptionsOf<"search">): Match[] {
  const matches = searchWith(tree, needleOf(tree, pattern, options), options);
  if (matches.length === 0) explainNoMatch(tree, pattern, options);
  return matches;
}

/** `find` is for a function that the host added. */
export function searchWith(
  tree: Tree,
  needle: SearchQuery["needle"],
  given: OptionsOf<"search">,
  find?: Finder,
): Match[] {
  const context = check.count("context", given.context, 0) ?? 0;
  if (context > MAX_CONTEXT_LINES) throw check.wrong("context", `at most ${MAX_CONTEXT_LINES}`, context);
  const query: SearchQuery = {
    kind: "search",
    needle,
    context,
    patterns: check.texts("glob", given.glob ?? "**"),
    cwd: folderOf(tree, given.cwd),
    includeIgnored: check.flag("includeIgnored", given.includeIgnored),
  };
  // To ripgrep such a glob means any depth, and whoever expects that would miss matches without knowing.
  for (const pattern of query.patterns)
    if (/^\*[^*/][^/]*$/.test(pattern)) tree.notices.add("shallowGlob", pattern);
  return tree.search(query, check.count("limit", given.limit, 0) ?? Number.POSITIVE_INFINITY, find);
}

/** An empty answer reads as "there are none", so it gets a notice where the question was probably another. */
function explainNoMatch({ notices }: Tree, needle: unknown, { multiline }: OptionsOf<"search">): void {
  if (typeof needle === "string" && /\w\|\w|\\[bdsw(.]|\.[*+]/.test(needle))
    notices.add("literalSearch", needle.slice(0, MATCH_TEXT_CHARS));
  // An escape and a class are each one token, so that the line feed in [^\n] does not count.
  else if (
    needle instanceof RegExp &&
    !multiline &&
    needle.source.match(/\\.|\[(?:\\.|[^\]\\])*\]/g)?.includes("\\n")
  )
    notices.add("searchAcrossLines", needle.source.slice(0, MATCH_TEXT_CHARS));
}

function needleOf({ say }: Tree, pattern: unknown, options: OptionsOf<"search">): SearchQuery["needle"] {
  const ignoreCase = check.flag("ignoreCase", options.ignoreCase);
  const multiline = check.flag("multiline", options.multiline) || undefined;
  if (pattern instanceof RegExp) {
    const flags = pattern.flags.replace(/[gyd]/g, "") + (ignoreCase && !pattern.ignoreCase ? "i" : "");
    return { source: pattern.source, flags, multiline };
  }
  if (typeof pattern !== "string" || pattern === "")
    throw check.wrong("What to find", `some text or ${say.notation.regExp}`, pattern);
  if (!multiline && /[\r\n]/.test(pattern)) {
    throw new check.ArgumentError(
      `A search looks at one line at a time, unless you pass ${say.options({ multiline: true })}.`,
    );
  }
  if (!ignoreCase && !multiline) return { text: pattern };
  const source = escapeRegExp(pattern.replaceAll("\r\n", "\n"));
  return { source, flags: ignoreCase ? "iu" : "u", multiline };
}

/** The folder as a workspace path, under the name that the program used if that was a link's. */
function folderOf(tree: Tree, cwd: unknown): string {
  if (cwd === undefined || cwd === null || cwd === "") return "";
  const { given, path, node, aliases } = tree.existing(check.text("cwd", cwd), { follow: true });
  if (node.type !== "directory")
    throw new FileError("ENOTDIR", given, "cwd is a folder. Name a file with a glob.");
  if (aliases.length === 0 || given.includes("..")) return path;
  return posix.normalize(tree.relative(given) ?? given).replace(/\/$/, "");
}
