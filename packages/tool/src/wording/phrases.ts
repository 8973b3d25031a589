// The first and last lines of a reply are made of these. Only the host's words go there: never a program's or a file's.
import type { Finding, Receipt } from "@vsh/core";
import { clipPhrase } from "../clip.js";
import { PHRASE_BYTES } from "../limits.js";
import { oneLine, quotePath, shortLine } from "../quote.js";
import type { ToolRequest } from "../request.js";

export interface Wording {
  status: string;
  next: string;
}

export interface ReplyContext {
  /** None if it could not be read. */
  request?: ToolRequest;
  hasExec: boolean;
  canRebase?: boolean;
  reviewHint?(transaction: string): string;
}

export const UNKNOWN = "Workspace state UNKNOWN";
export const TELL = "Tell the user that it was NOT done, and why.";
export const PLAN_AGAIN = "Read the files as they are now and plan again, with a new program.";

export function unchanged(why: string, next: string): Wording {
  return { status: `Workspace NOT changed: ${why}.`, next };
}

/** A state's name, with what it means where the name alone could be taken for a commit. */
export function explained(state: Receipt["state"]): string {
  return state === "auto_approved" || state === "approved"
    ? `${state}, which means ready to commit, NOT committed`
    : state;
}

/** Arguments for the model to send as they are. With two tools on offer, it must be told to which. */
export function callWith({ hasExec }: Pick<ReplyContext, "hasExec">, args: object): string {
  return `call ${hasExec ? "vsh_run " : ""}with ${oneLine(JSON.stringify(args))}`;
}

export function withBase(draft: string): string {
  return `"base": "${draft}"`;
}

export function names(items: Iterable<string>): string {
  return shortLine([...new Set(items)].join(", "), PHRASE_BYTES / 2);
}

export function rulesOf({ findings }: Receipt, ...effects: Finding["effect"][]): string {
  return (
    names(findings.filter(({ effect }) => effects.includes(effect)).map(({ rule }) => rule)) ||
    "no rule named"
  );
}

/** The first few, for a note. */
export function somePaths(paths: readonly string[]): string {
  return clipPhrase(paths.slice(0, PHRASE_BYTES).map(quotePath).join(", "), PHRASE_BYTES);
}
