// What a run and its parser thread say to each other.
import type { MessagePort } from "node:worker_threads";
import type { LanguageName } from "./languages.js";

export interface ThreadSetup {
  port: MessagePort;
  /** Set to 1 once an answer is on the port. */
  answered: Int32Array;
  maxMemoryBytes: number;
}

export interface Question {
  language: LanguageName;
  text: string;
  /** Without one, the text is only checked. */
  pattern?: string;
}

export interface Span {
  start: number;
  end: number;
}

export interface Capture extends Span {
  /** After the last item of a list come perhaps a comma and comments. This is where those end, if there are comments. */
  commentsEnd?: number;
  hasComma?: boolean;
}

export interface SyntaxMatch extends Span {
  /** By the variable as it is written. */
  captures: Record<string, Capture>;
}

export interface Analysis {
  /** In the order of their starts, and one that holds others first. Undefined if the pattern does not parse. */
  matches: SyntaxMatch[] | undefined;
  /** What the grammar could not make sense of. */
  errors: Span[];
  comments: Span[];
  /** Only those that span lines. */
  strings: Span[];
  /** The start of a notice about code that looks like a match and is none. */
  lookalikes: string | undefined;
}

export type Answer =
  { analysis: Analysis; memoryBytes: number } | { failure: string; isOutOfMemory: boolean };
