import { isAscii } from "node:buffer";
import type { SearchQuery } from "../../model/query.js";
import { escapeRegExp } from "../../text/escape-regexp.js";
import { requiredTexts } from "./required-text.js";

export type TextNeedle = Exclude<SearchQuery["needle"], { functions: string }>;

/** Quick ways to pass over what cannot match. */
export interface Prefilter {
  /** For UTF-8 or Latin-1, in which ASCII has the same bytes. Most files are ruled out without being decoded. */
  mayHold(bytes: Buffer): boolean;
  /** A place in the next line that may match, or -1. */
  nextIn(text: string, from: number): number;
}

/** Undefined if any line may match. */
export function prefilterFor(needle: TextNeedle): Prefilter | undefined {
  if ("text" in needle) {
    const { text: wanted } = needle;
    // Of text with other letters, its longest ASCII part can still rule a file out.
    const [part = ""] = wanted.split(/[\x80-\uffff]+/).sort((a, b) => b.length - a.length);
    return { mayHold: finderOf(part), nextIn: textFinderOf(wanted) };
  }
  const texts = requiredTexts(needle.source, needle.flags);
  if (!texts) return undefined;
  const anyText = new RegExp(texts.map(escapeRegExp).join("|"), `${needle.flags}g`);
  const nextIn = (text: string, from: number) => {
    anyText.lastIndex = from;
    return anyText.exec(text)?.index ?? -1;
  };
  // Outside ASCII, "K" and "s" have other capitals.
  if (anyText.ignoreCase)
    return { mayHold: (bytes) => !isAscii(bytes) || nextIn(bytes.toString("latin1"), 0) >= 0, nextIn };
  const finders = texts.map(finderOf);
  return { mayHold: (bytes) => finders.some((holds) => holds(bytes)), nextIn };
}

/** Roughly by how often each occurs in source code. Any other character is rarer. */
const COMMON = " etrsnoiacl\tpd.um,_f()h=g/;\"'-b:ywv*0x";

/** Where a part of the text is found this often without the rest, it is quicker to look for the whole. */
const PROBE_TRIES = 16;

/** Node scans for the first byte of short text with SIMD, and stops at each find. So that should be a rare one. */
function probeOf(text: string): { probe: string; rarest: number } {
  const rarity = text
    .slice(0, -2)
    .split("")
    .map((character) => COMMON.indexOf(character) >>> 0);
  const rarest = Math.max(0, rarity.indexOf(rarity.reduce((most, it) => Math.max(most, it), 0)));
  return { probe: text.slice(rarest, rarest + 6), rarest };
}

function textFinderOf(whole: string): Prefilter["nextIn"] {
  const { probe, rarest } = probeOf(whole);
  return (text, from) => {
    let at = text.indexOf(probe, from + rarest);
    for (let tries = 0; at !== -1 && tries < PROBE_TRIES; tries++) {
      if (text.startsWith(whole, at - rarest)) return at - rarest;
      at = text.indexOf(probe, at + 1);
    }
    return at === -1 ? -1 : text.indexOf(whole, at - rarest);
  };
}

/** For ASCII. */
function finderOf(text: string): (bytes: Buffer) => boolean {
  const { probe: part, rarest } = probeOf(text);
  const [whole, probe] = [Buffer.from(text), Buffer.from(part)];
  return (bytes) => {
    let at = bytes.indexOf(probe, rarest);
    for (let tries = 0; at !== -1 && tries < PROBE_TRIES; tries++) {
      if (whole.every((byte, offset) => bytes[at - rarest + offset] === byte)) return true;
      at = bytes.indexOf(probe, at + 1);
    }
    return at !== -1 && bytes.includes(whole, at - rarest);
  };
}
