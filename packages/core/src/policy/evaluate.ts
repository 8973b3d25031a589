import type { Change } from "../model/change.js";
import { emptyFacts, type RunFacts } from "../model/facts.js";
import type { Finding } from "../model/finding.js";
import { findMoves } from "../model/moves.js";
import { requireList, requireObject } from "../validate.js";
import { judge } from "./engine.js";
import { type PolicyOptions, type ProfileName, resolvePolicy } from "./policy.js";

export interface EvaluationSubject {
  changes: readonly Change[];
  /** Content by digest. A rule that asks for content which this does not give sends the change to review. */
  read?(digest: string): Uint8Array | undefined;
  /** What is known of the run. Default: nothing of note. */
  facts?: Partial<RunFacts>;
}

export interface EvaluateOptions {
  policy?: PolicyOptions | ProfileName | undefined;
  scope?: readonly string[] | undefined;
  /** Gets what a rule threw. The finding gives only its kind, since an error's message can quote a file. */
  onRuleError?(rule: string, error: unknown): void;
}

/** The findings that a runtime with this policy and scope would give these changes. Needs no workspace. */
export async function evaluate(
  subject: EvaluationSubject,
  options: EvaluateOptions = {},
): Promise<Finding[]> {
  requireObject("What to evaluate", subject, ["changes", "read", "facts"]);
  requireObject("The options argument of evaluate", options, ["policy", "scope", "onRuleError"]);
  requireList("changes", subject.changes);
  const moves = await findMoves(subject.changes, async (digest) => subject.read?.(digest));
  const facts = { ...emptyFacts(), moves, ...subject.facts };
  const pieces = (digest: string) => {
    const bytes = subject.read?.(digest);
    return bytes && [bytes];
  };
  return judge(
    resolvePolicy(options.policy, options.scope),
    { changes: subject.changes, facts, content: { pieces } },
    { onRuleError: options.onRuleError },
  );
}
