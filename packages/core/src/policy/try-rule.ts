import { hitsOf, InvalidAnswer } from "./answers.js";
import { type Inspector, type Refusal, Uninspectable } from "./inspector.js";
import type { RuleHit } from "./pack.js";

/** What came of one call of a rule. Plain data, so that a worker can give it. */
export interface RuleOutcome {
  hits: readonly RuleHit[];
  /** Why it could not have content that it asked for. */
  refusal?: Refusal | undefined;
  /** `summary` gives only the kind of error, since a message can quote a file. */
  failure?: { summary: string; error: unknown };
}

export const PASSED: RuleOutcome = { hits: [] };

/** Never throws for what the rule does. */
export function tryRule(inspector: Inspector, call: () => unknown): RuleOutcome {
  inspector.refusal = undefined;
  try {
    const result = call();
    if (result === false && inspector.refusal === undefined) return PASSED;
    return { hits: hitsOf(result), refusal: inspector.refusal };
  } catch (error) {
    const { refusal } = inspector;
    if (error instanceof Uninspectable && refusal) return { hits: [], refusal };
    return { hits: [], refusal, failure: { summary: summaryOf(error), error } };
  }
}

function summaryOf(error: unknown): string {
  if (error instanceof InvalidAnswer) return error.message;
  return `threw ${error instanceof Error && /^\w{0,40}Error$/.test(error.name) ? error.name : "an error"}`;
}
