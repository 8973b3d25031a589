import { type EvaluateOptions, evaluate, type FileTree, type Finding, type Pack } from "@vsh/core";
import { diffTrees } from "./tree-diff.js";

/** A workspace before and after a change. A path that is only in `before` is deleted. */
export interface Trees {
  before?: FileTree | undefined;
  after?: FileTree | undefined;
}

/** Every finding, built-in rules included, that a runtime with this policy and scope would give. */
export async function judgeTrees(
  { before = {}, after = {} }: Trees,
  options?: EvaluateOptions,
): Promise<Finding[]> {
  return evaluate(diffTrees(before, after), options);
}

/** The findings that `pack` adds. If one of its rules throws, so does this, with the rule's own error. */
export async function testPack(pack: Pack, trees: Trees): Promise<Finding[]> {
  const findings = await judgeTrees(trees, {
    policy: { packs: [pack] },
    onRuleError(_, error) {
      throw error;
    },
  });
  const anyway = new Set((await judgeTrees(trees)).map((finding) => JSON.stringify(finding)));
  return findings.filter((finding) => !anyway.has(JSON.stringify(finding)));
}
