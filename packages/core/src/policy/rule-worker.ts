// The entry point of the thread in which slow rules run.
import { parentPort } from "node:worker_threads";
import { messageOf } from "../errors.js";
import { Inspector } from "./inspector.js";
import type { RuleSource } from "./off-thread.js";
import type { Pack, Rule } from "./pack.js";
import { ChangeView } from "./rule-change.js";
import type { RuleAnswer, RuleQuestion } from "./rule-thread.js";
import { textRules } from "./rules/text.js";
import { tryRule } from "./try-rule.js";

const modules = new Map<string, Promise<Record<string, Pack | undefined>>>();

async function load({ module, pack, id }: RuleSource): Promise<Rule | undefined> {
  if (module === null) return textRules.find((rule) => rule.id === id);
  if (!modules.has(module))
    modules.set(
      module,
      import(module).catch(() => ({})),
    );
  const exported = Object.values((await modules.get(module)) ?? {});
  return exported.find((it) => it?.name === pack && it.rules)?.rules?.find((rule) => rule.id === id);
}

parentPort?.on("message", async ({ rules, change, names, isLargeCopy, content }: RuleQuestion) => {
  const inspector = new Inspector({ pieces: (digest) => content.get(digest) }, () => false);
  const view = new ChangeView(change, names, isLargeCopy, inspector);
  const answer: RuleAnswer = (await Promise.all(rules.map(load))).map((rule) => {
    if (!rule?.check) return null;
    const outcome = tryRule(inspector, () => rule.check(view));
    // Not everything that can be thrown can be sent.
    const { failure } = outcome;
    return failure
      ? { ...outcome, failure: { ...failure, error: new Error(messageOf(failure.error)) } }
      : outcome;
  });
  parentPort?.postMessage(answer);
});
