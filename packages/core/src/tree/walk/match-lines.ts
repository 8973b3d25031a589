import { MATCH_TEXT_CHARS } from "../../limits.js";
import type { Match } from "../../model/functions.js";
import { decodeBody } from "../../text/encoding.js";
import { type Prefilter, prefilterFor, type TextNeedle } from "./prefilter.js";
import type { Piece } from "./scan-file.js";

/** Makes a line fit to be part of a result, which outlives the file's text. */
export type KeepLine = (line: string) => string;

/** Gives the first `limit` matching lines of one file. */
export type LineMatcher = (path: string, pieces: Iterable<Piece>, limit: number) => Match[];

const NO_PREFILTER: Prefilter = { mayHold: () => true, nextIn: (_, from) => from };

export function lineMatcher(needle: TextNeedle, context: number, keep: KeepLine): LineMatcher {
  const literal = "text" in needle ? needle.text : undefined;
  const expression = "source" in needle ? new RegExp(needle.source, needle.flags) : undefined;
  const { mayHold, nextIn } = prefilterFor(needle) ?? NO_PREFILTER;
  const asContext = (line: string) => keep(clip(line, 0, 0));

  return (path, pieces, limit) => {
    const matches: Match[] = [];
    /** At least the last `context` lines. */
    let recent: string[] = [];
    /** The matches from here on still lack some of the lines after them. */
    let unfinished = 0;
    const isDone = () => matches.length >= limit && (context === 0 || unfinished === matches.length);
    let line = 1;

    for (const { body, bom, isLast } of pieces) {
      const isRuledOut = bom.length !== 2 && !mayHold(body);
      if (isRuledOut && isLast && (context === 0 || unfinished === matches.length)) break;
      const { text } = decodeBody(body, bom);
      let nextHit = isRuledOut ? -1 : nextIn(text, 0);

      for (let start = 0, next = 0; start < text.length && !isDone(); start = next, line++) {
        if (nextHit < 0 && isLast && context === 0) break;
        next = endOfLine(text, start);
        // Most lines are only counted, so that has a loop of its own.
        for (; context === 0 && next <= nextHit && next < text.length; line++) {
          start = next;
          next = endOfLine(text, start);
        }
        const mayMatch = nextHit >= 0 && nextHit < next && matches.length < limit;
        if (!mayMatch && context === 0) continue;
        const content = withoutEnding(text.slice(start, next));
        if (context > 0) {
          for (let at = unfinished; at < matches.length; at++) matches[at]?.after?.push(asContext(content));
          if (matches[unfinished]?.after?.length === context) unfinished++;
        }
        const hit =
          mayMatch && (expression ? expression.exec(content) : { index: nextHit - start, 0: literal ?? "" });
        if (hit) {
          const match: Match = {
            path,
            line,
            column: hit.index + 1,
            text: keep(clip(content, hit.index, hit[0].length)),
          };
          if (context > 0) Object.assign(match, { before: recent.slice(-context).map(asContext), after: [] });
          matches.push(match);
        }
        if (mayMatch) nextHit = nextIn(text, next);
        if (context > 0 && recent.push(content) > 2 * context) recent = recent.slice(-context);
      }
      if (isDone()) break;
    }
    return matches;
  };
}

const endOfLine = (text: string, start: number) => text.indexOf("\n", start) + 1 || text.length;

export function withoutEnding(line: string): string {
  if (!line.endsWith("\n")) return line;
  return line.slice(0, line.endsWith("\r\n") ? -2 : -1);
}

/** The part of a long line round its match, never cutting a character in two. */
export function clip(line: string, at: number, length: number, most = MATCH_TEXT_CHARS): string {
  if (line.length <= most) return line;
  const margin = Math.max(0, Math.floor((most - length) / 2));
  const start = Math.max(0, Math.min(at - margin, line.length - most));
  return line.slice(start, start + most).replace(/^\p{Surrogate}|\p{Surrogate}$/gu, "");
}
