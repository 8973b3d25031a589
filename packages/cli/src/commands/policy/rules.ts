import { describePolicy, memoryStore } from "@vsh/core";
import { EXIT } from "../../exit-codes.js";
import type { Invocation } from "../../invocation.js";
import { effectLabel } from "../../report/sections.js";
import { visible } from "../../terminal/escapes.js";

const listed = (globs: readonly string[]) => visible(globs.join(", "));

export async function showRules(invocation: Invocation): Promise<number> {
  const { policy, scope } = await invocation.settings();
  // Refuses a workspace or a scope that the other commands would refuse.
  await invocation.open({ store: memoryStore() });
  const description = describePolicy(policy);
  const { profile, thresholds, rules, protect, unprotect, allow } = description;
  const { bold, dim } = invocation.terminal.style;

  const label = (source: string) =>
    visible(source === "policy" ? `config ${invocation.flags.config ?? "vsh.json"}` : source);
  const section = (title: string, lines: string[]) => (lines.length > 0 ? ["", bold(title), ...lines] : []);
  const rulesFrom = (from: string) =>
    rules
      .filter(({ source }) => source === from)
      .flatMap(({ rule, effect, message, paths }) => [
        `  ${effectLabel(invocation, effect)} ${bold(rule)}: ${visible(message)}`,
        ...(paths ? [dim(`         for ${listed(paths)}`)] : []),
      ]);
  const changed = Object.keys(policy.thresholds ?? {}) as (keyof typeof thresholds)[];

  invocation.terminal.report({ ...description, scope: scope ?? null }, () => [
    `${bold("Profile")} ${profile}`,
    ...changed.map((key) => `  ${key} is ${thresholds[key]} ${dim(`(${label("policy")})`)}`),
    `${bold("Scope")} ${scope ? listed(scope) || "nothing" : "the whole workspace"}`,
    ...[...new Set(rules.map(({ source }) => source))].flatMap((source) =>
      section(`Rules: ${label(source)}`, rulesFrom(source)),
    ),
    ...section(
      "Protected",
      protect.flatMap(({ paths, message, source }) => [
        `  ${listed(paths)} ${dim(`(${label(source)})`)}`,
        ...(message ? [`    ${visible(message)}`] : []),
      ]),
    ),
    ...section("Unprotected", unprotect.length > 0 ? [`  ${listed(unprotect)}`] : []),
    ...section(
      "Waived",
      allow.map(({ rule, paths }) => `  ${bold(visible(rule))} for ${listed(paths)}`),
    ),
  ]);
  return EXIT.done;
}
