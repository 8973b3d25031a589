// What a transaction is found by. Terms are folded to one case, so a store only has to compare characters.
import type { Transaction } from "../format/record.js";
import { PATHS_IN_A_TERM } from "../limits.js";
import type { AuditEvent } from "../model/audit.js";
import { type Change, pathsOf } from "../model/change.js";
import type { StoreBatch } from "../store/store.js";
import type { Draft } from "./draft.js";

export type TermWrites = Pick<StoreBatch, "setTerms" | "editTerms">;

/** Upper case, which unlike lower case does not depend on a letter's place in its word. */
export function fold(text: string): string {
  const isPlain = !/[^ -~]/.test(text);
  return (isPlain ? text : text.replace(/[\p{Cc}\p{Cs}]/gu, " ").normalize()).toUpperCase();
}

/** Folding leaves no control character, so a folder's term is part of no terms but those of the paths in it. */
export function pathTerm(path: string): string {
  return `\u0001${fold(path)}/`;
}

/** The intent of one version, and its people. */
function wordsOf({ header, status }: Transaction): string[] {
  const { review, changesRequested, lastAction } = status;
  const people = [header.proposer, header.step?.by, review?.by, changesRequested?.by, lastAction?.by];
  return [header.intent, ...people].flatMap((text) => (text ? fold(text) : []));
}

/** Most work has one version, and many paths in one term are cheaper to store. A draft's must be removable one by one. */
export function termsOf(versions: readonly Transaction[], changes: readonly Change[]): string[] {
  const terms = [...new Set(versions.flatMap(wordsOf))];
  const paths = pathsOf(changes).map(pathTerm);
  if (versions.length > 1) return terms.concat(paths);
  for (let at = 0; at < paths.length; at += PATHS_IN_A_TERM)
    terms.push(paths.slice(at, at + PATHS_IN_A_TERM).join("\n"));
  return terms;
}

/** A denied step is found by its own changes. Its draft's would be stored again for each such step. */
export function termsOfDraft({ head, versions, changeset }: Draft): string[] {
  const isDeniedStep = head.status.state === "denied" && !head.status.lastAction;
  return isDeniedStep
    ? termsOf([head], changeset.steps.at(-1)?.changes ?? [])
    : termsOf(versions, changeset.changes);
}

/** A version that takes the place of `base` in lists also takes its terms, and stores only the difference. */
export function termWritesFor(draft: Draft, base: Draft | undefined): TermWrites {
  const { head, changeset } = draft;
  const isDenied = [head, base?.head].some((version) => version?.status.state === "denied");
  if (!base || isDenied || head.header.narrows)
    return { setTerms: [{ id: head.id, revision: head.revision, terms: termsOfDraft(draft) }] };
  const handedOn = (remove: string[], add: string[]) => ({
    editTerms: [{ id: head.id, from: base.head.id, remove, add }],
  });
  if (base.versions.length === 1) return handedOn(termsOfDraft(base), termsOfDraft(draft));

  const { drops = [], changes = [] } = changeset.steps.at(-1) ?? {};
  const touched = [...drops, ...pathsOf(changes)];
  const changed = new Set(pathsOf(changeset.changes));
  const gone = touched.filter((path) => !changed.has(path)).map(pathTerm);
  // Paths that differ only in case share a term.
  const needed = new Set(gone.length > 0 ? Array.from(changed, pathTerm) : []);
  const add = [...wordsOf(head), ...touched.filter((path) => changed.has(path)).map(pathTerm)];
  return handedOn(
    gone.filter((term) => !needed.has(term)),
    add,
  );
}

/** Whoever acts on a transaction can be searched for afterwards. */
export function actorTerms({ event }: { event?: AuditEvent }): NonNullable<TermWrites["editTerms"]> {
  if (!event?.principal || event.principal === event.proposer) return [];
  return [{ id: event.transaction, from: event.transaction, remove: [], add: [fold(event.principal)] }];
}
