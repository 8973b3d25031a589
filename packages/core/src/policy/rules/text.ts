import { IN_PLACE_TEXT_BYTES } from "../../limits.js";
import type { DecodedText } from "../../text/encoding.js";
import { encodingDamage } from "../../text/encoding-damage.js";
import { findHidden } from "../../text/hidden-characters.js";
import { lineEndingsOf } from "../../text/line-endings.js";
import type { Line } from "../hunks.js";
import { withSource } from "../off-thread.js";
import type { Rule } from "../pack.js";
import { ChangeView, type RuleChange, type RuleNode } from "../rule-change.js";

/** An edit from plain text to plain text can neither damage nor hide anything. */
const needsReading = (change: RuleChange) => change.hasNewContent && !ChangeView.isPlain(change);

function replacementsIn(text: string): number {
  let found = 0;
  for (let at = text.indexOf("\ufffd"); at !== -1; at = text.indexOf("\ufffd", at + 1)) found++;
  return found;
}

const textDamage: Rule = {
  id: "text-damage",
  effect: "review",
  message:
    "A text file gains U+FFFD, loses its BOM, has its encoding or line endings changed, or becomes binary.",
  check(change) {
    if (!needsReading(change)) return false;
    const { before, after } = change;
    const text = after?.text ?? null;
    const old = before ? before.text : "";
    if (old === null) return false;
    if (text === null) return old !== "" && "A text file becomes binary.";
    const [was, is] = [lineEndingsOf(old), lineEndingsOf(text)];
    return [
      replacementsIn(text) > replacementsIn(old) &&
        "A file gains U+FFFD, the mark of text that was read in the wrong encoding.",
      before?.bom && !after?.bom && "A file loses its byte order mark.",
      was === "crlf" && is === "lf" && "Line endings change from CRLF to LF.",
      was === "lf" && is === "crlf" && "Line endings change from LF to CRLF.",
      before && encodingDamage(before as DecodedText, after as DecodedText),
    ];
  },
};

/** A carriage return ends a line in some files, and a form feed at the start of a line is a page break. */
function* hiddenIn(text: string): Generator<string> {
  for (const { character, index } of findHidden(text, { layout: true })) {
    if (character !== "\r" && !(character === "\f" && index === 0)) yield character;
  }
}

/** A hidden character that `after` has more of than `before`, so that removing one cannot pay for adding another. */
function gained(before: Iterable<string>, after: Iterable<string>): string | undefined {
  const allowed = new Map<string, number>();
  for (const character of before) allowed.set(character, (allowed.get(character) ?? 0) + 1);
  for (const character of after) {
    const left = allowed.get(character) ?? 0;
    if (left === 0) return character;
    allowed.set(character, left - 1);
  }
  return undefined;
}

/** One stray byte makes a file Latin-1 here, while editors and compilers still read the rest as UTF-8. */
function asOthersRead(text: string, node: RuleNode | null): string {
  return node?.encoding === "latin1" ? Buffer.from(text, "latin1").toString() : text;
}

function* hiddenInLines(lines: readonly Line[], node: RuleNode | null): Generator<string> {
  for (const { text } of lines) yield* hiddenIn(asOthersRead(text, node));
}

function gainedInText(change: RuleChange): string | undefined {
  const { before, after } = change;
  if (hiddenIn(asOthersRead(after?.text ?? "", after)).next().done) return undefined;
  for (const { added, removed } of change.hunks) {
    const character = gained(hiddenInLines(removed, before), hiddenInLines(added, after));
    if (character !== undefined) return character;
  }
  return undefined;
}

/** A name has no layout: a tab or a line break in one is hidden too. */
const hiddenInName = (name = "") => [...findHidden(name)].map(({ character }) => character);

function gainedInName({ kind, from, path }: RuleChange): string | undefined {
  if (kind === "modify" || findHidden(path).next().done) return undefined;
  return gained(hiddenInName(from), hiddenInName(path));
}

/** What an escape in a program's string becomes when its backslash was meant literally. */
const ESCAPES: Record<string, string> = { "\b": "\\b", "\f": "\\f", "\v": "\\v", "\0": "\\0" };

const hiddenCharacters: Rule = {
  id: "hidden-characters",
  effect: "review",
  message: "Invisible or control characters are added, so the text is not what it looks like.",
  check(change) {
    if (change.kind === "delete") return false;
    const character = gainedInName(change) ?? (needsReading(change) ? gainedInText(change) : undefined);
    if (character === undefined) return false;
    const slip = ESCAPES[character];
    return slip
      ? `A control character is added: ${slip} in a string makes one. For a backslash, write \\${slip}.`
      : true;
  },
};

export const textRules: Rule[] = [textDamage, hiddenCharacters].map((rule) =>
  withSource(rule, { module: null, pack: "built-in", aboveBytes: IN_PLACE_TEXT_BYTES }),
);
