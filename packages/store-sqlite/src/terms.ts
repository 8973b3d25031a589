// Search terms. A set has an id of its own, so handing it to a draft's next version writes one row.
import type { StoreBatch } from "@vsh/core";
import type { Database } from "./database.js";

const SEQUENCE_OF = "(SELECT sequence FROM transactions WHERE id = ?)";
const NEW_SET = `INSERT OR IGNORE INTO term_sets (owner)
  SELECT sequence FROM transactions WHERE id = ? AND revision = ?`;
const MOVE_SET = `UPDATE term_sets SET owner = ${SEQUENCE_OF} WHERE owner = ${SEQUENCE_OF} RETURNING id`;
const REMOVE_SET = `DELETE FROM term_sets WHERE owner = ${SEQUENCE_OF} RETURNING id`;
const ADD_TERM = "INSERT OR IGNORE INTO terms VALUES (?, ?)";
const REMOVE_TERM = "DELETE FROM terms WHERE term_set = ? AND term = ?";

/** Conditions on a row of `transactions`. */
export const HAS_FRAGMENT = `EXISTS (SELECT 1 FROM term_sets JOIN terms ON term_set = term_sets.id
  WHERE owner = sequence AND instr(term, ?))`;
export const LACKS_TERMS = "NOT EXISTS (SELECT 1 FROM term_sets WHERE owner = sequence)";

export function writeTerms(database: Database, { setTerms = [], editTerms = [] }: StoreBatch): void {
  for (const { id, revision, terms } of setTerms) {
    const set = database.insert(NEW_SET, id, revision);
    if (set !== undefined) for (const term of terms) database.run(ADD_TERM, set, term);
  }
  for (const { id, from, remove, add } of editTerms) {
    const set = database.get<{ id: number }>(MOVE_SET, id, from);
    if (!set) continue;
    for (const term of remove) database.run(REMOVE_TERM, set.id, term);
    for (const term of add) database.run(ADD_TERM, set.id, term);
  }
}

export function removeTerms(database: Database, id: string): void {
  const set = database.get<{ id: number }>(REMOVE_SET, id);
  if (set) database.run("DELETE FROM terms WHERE term_set = ?", set.id);
}
