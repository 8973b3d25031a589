import type { Change } from "../model/change.js";
import type { Finding } from "../model/finding.js";
import type { Hit } from "./answers.js";
import type { Inspector } from "./inspector.js";
import type { RuleFacts, RuleHit } from "./pack.js";
import type { ActiveRule } from "./policy.js";
import type { RuleChange } from "./rule-change.js";
import { askRuleWorker } from "./rule-thread.js";
import { PASSED, type RuleOutcome, tryRule } from "./try-rule.js";

/** One change for `check`, and all that the rule sees for `checkAll`. */
type Seen = RuleChange | readonly RuleChange[];

interface RuleContext {
  inspector: Inspector;
  facts: RuleFacts;
  onRuleError?: ((rule: string, error: unknown) => void) | undefined;
}

/** Runs one rule on this thread. */
export function applyRule(active: ActiveRule, seen: Seen, context: RuleContext): Hit[] {
  return hitsFrom(active, seen, call(active, seen, context), context);
}

/** Runs the `check` rules that see a change. It gives a promise only if some of them went on in the worker. */
export function applyToChange(
  rules: ActiveRule[],
  change: Change,
  seen: RuleChange,
  context: RuleContext,
): Hit[] | Promise<Hit[]> {
  const hits: Hit[] = [];
  const deferred: ActiveRule[] = [];
  for (const active of rules) {
    if (active.sees && !seen.names.some(active.sees.has)) continue;
    const outcome = call(active, seen, context, active.source?.aboveBytes);
    if (outcome === PASSED) continue;
    if (outcome.refusal === "for a worker") deferred.push(active);
    else for (const hit of hitsFrom(active, seen, outcome, context)) hits.push(hit);
  }
  if (deferred.length === 0) return hits;
  return askRuleWorker({
    rules: deferred.flatMap(({ source }) => source ?? []),
    change,
    names: [...seen.names],
    isLargeCopy: !seen.hasNewContent,
    content: context.inspector.contentOf(change),
  }).then((answer) =>
    hits.concat(
      deferred.flatMap((active, at) =>
        hitsFrom(active, seen, answer[at] ?? call(active, seen, context), context),
      ),
    ),
  );
}

function call(
  { rule }: ActiveRule,
  seen: Seen,
  { inspector, facts }: RuleContext,
  inPlaceBytes = Number.POSITIVE_INFINITY,
): RuleOutcome {
  inspector.inPlaceBytes = inPlaceBytes;
  return tryRule(inspector, () =>
    rule.check ? rule.check(seen as RuleChange) : rule.checkAll(seen as RuleChange[], facts),
  );
}

function hitsFrom(
  active: ActiveRule,
  seen: Seen,
  { hits, refusal, failure }: RuleOutcome,
  { onRuleError }: RuleContext,
): Hit[] {
  const found: Hit[] = [];
  const add = (hit: Hit | undefined) => hit && found.push(hit);
  for (const hit of hits) add(unlessWaived(active, active.rule.effect, hit, seen));
  if (failure) {
    onRuleError?.(active.name, failure.error);
    const message = `The rule ${failure.summary}, so nothing can pass it.`;
    add({ rule: active.name, effect: "deny", message, paths: namesIn(seen) });
  }
  // A protected path is denied already.
  if (refusal && refusal !== "protected")
    add(unlessWaived(active, "review", { message: `Not checked: content is ${refusal}.` }, seen));
  return found;
}

function unlessWaived(
  { name, rule, isWaived }: ActiveRule,
  effect: Finding["effect"],
  hit: RuleHit,
  seen: Seen,
): Hit | undefined {
  let paths = hit.paths ?? namesIn(seen);
  if (isWaived && effect !== "deny") {
    // A hit without paths is about all that the rule saw.
    if ((paths.length > 0 ? paths : namesIn(seen)).every(isWaived)) return undefined;
    paths = paths.filter((path) => !isWaived(path));
  }
  return { rule: name, effect, message: hit.message ?? rule.message, paths };
}

function namesIn(seen: Seen): readonly string[] {
  return "names" in seen ? seen.names : seen.flatMap(({ names }) => names);
}
