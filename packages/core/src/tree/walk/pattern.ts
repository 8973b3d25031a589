import { expandBraces } from "../../glob/braces.js";
import { matchesName, namePattern } from "../../glob/name-pattern.js";
import { isLiteral } from "../../glob/sequence.js";
import { relativeTo } from "../absolute.js";
import { refuse } from "../resolve.js";
import type { TreeState } from "../state.js";

/** One segment of a pattern, linked to the rest. */
export interface Segment {
  /** `**`: any number of folders. */
  deep: boolean;
  /** The segment's own text, if it has no `*` or `?`. An entry of that name is then the only match. */
  literal?: string;
  /** Every name that can match, if they can be spelled out. The folder then need not be listed. */
  names?: readonly string[];
  matches(name: string): boolean;
  next: Segment | null;
}

/** The first segment of each alternative of `pattern`, counted from the workspace's root. */
export function compilePattern(tree: TreeState, cwd: string, pattern: string): Segment[] {
  // Braces that span segments are opened first; the others are left to their own segment.
  const alternatives = /\{[^}]*(\/|\*\*)/.test(pattern) ? expandBraces(pattern) : [pattern];
  return alternatives.flatMap((alternative) => compileAlternative(tree, cwd, alternative) ?? []);
}

function compileAlternative(tree: TreeState, cwd: string, pattern: string): Segment | null {
  const isAbsolute = pattern.startsWith("/");
  const relative = isAbsolute ? relativeTo(tree, pattern) : pattern;
  if (relative === undefined) refuse(tree, "outside-workspace", pattern);
  const segments = isAbsolute || cwd === "" ? [] : cwd.split("/").map(exactly);
  for (const text of relative.split("/")) {
    if (text === "..") {
      if (!segments.pop()) refuse(tree, "outside-workspace", pattern);
    } else if (text !== "" && text !== "." && !(text === "**" && segments.at(-1)?.deep)) {
      segments.push(compileSegment(text));
    }
  }
  if (relative.endsWith("/") && !segments.at(-1)?.deep) segments.push(compileSegment("**"));
  if (segments.at(-1)?.deep) segments.push(compileSegment("*"));
  return segments.reduceRight<Segment | null>(
    // Spelled out, so that all segments have one shape for V8: a walk asks them about every entry.
    (next, { deep, literal, names, matches }) => ({ deep, literal, names, matches, next }),
    null,
  );
}

type Unlinked = Omit<Segment, "next">;

function exactly(name: string): Unlinked {
  return { deep: false, literal: name, names: [name], matches: (other) => other === name };
}

function compileSegment(text: string): Unlinked {
  if (text === "**" || text === "*") return { deep: text === "**", matches: () => true };
  const patterns = expandBraces(text).map((alternative) => namePattern(alternative));
  const [first] = patterns;
  if (patterns.length === 1 && first === text) return exactly(text);
  const isSpelledOut = patterns.every(isLiteral) && !patterns.some((name) => /^\.{0,2}$/.test(name));
  return {
    deep: false,
    literal: /[*?]/.test(text) ? undefined : text,
    names: isSpelledOut ? [text, ...patterns] : undefined,
    matches:
      patterns.length === 1 && typeof first === "function"
        ? first
        : (name) => patterns.some((pattern) => matchesName(pattern, name)),
  };
}
