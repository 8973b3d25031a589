import type { Line, RuleChange } from "@vsh/core";

/** The first added line that matches, in a hunk that gains matches. Editing round an old match is not one. */
function firstGain(change: RuleChange, pattern: RegExp): Line | undefined {
  if (!change.hasNewContent) return undefined;
  const matching = (lines: readonly Line[]) => lines.filter(({ text }) => pattern.test(text));
  for (const { added, removed } of change.hunks) {
    const gained = matching(added);
    if (gained.length === 0) continue;
    const lost = matching(removed).map(({ text }) => text);
    if (gained.length <= lost.length) continue;
    const old = new Set(lost);
    return gained.find(({ text }) => !old.has(text)) ?? gained[0];
  }
  return undefined;
}

/** "Line 3 skips a test.", if the change gains a line that matches. */
export function reportGain(change: RuleChange, pattern: RegExp, predicate: string): string | false {
  const line = firstGain(change, pattern);
  return line !== undefined && `Line ${line.number} ${predicate}.`;
}

/** One expression that matches what any of `patterns` does. */
export function anyOf(patterns: readonly RegExp[], flags = ""): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join("|"), flags);
}
