import { DEFAULT_BUDGET, describePolicy } from "@vsh/core";
import { invalid, requireList, requireObject, requireText, withIntegers } from "@vsh/core/validate";
import type { ProposalOptions } from "./call.js";

const OPTIONS = [
  "principal",
  "task",
  "scope",
  "budget",
  "packs",
  "reviewHint",
  "maxReplyBytes",
  "maxReplyLines",
  "maxConcurrentCalls",
  "memory",
  "offers",
];

/** A host's slip is found when the tool is made. At a call it would leave a guard off, or be blamed on the model. */
export function validateProposal(options: ProposalOptions): void {
  requireObject("The options argument", options, OPTIONS);
  const { principal, task = "", scope = [], budget, packs } = options;
  requireText("principal", principal);
  if (typeof task !== "string") throw invalid("task", "text", task);
  requireList("scope", scope, requireText);
  withIntegers("budget", DEFAULT_BUDGET, budget);
  if (packs !== undefined) describePolicy({ packs });
}
