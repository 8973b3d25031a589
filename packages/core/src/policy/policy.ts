import { exactPaths, type PathSet, pathsInAnySpelling } from "../glob/globs.js";
import { compileProtection, type ProtectionSpec } from "../glob/protection.js";
import { invalidArgument, requireList, requireObject, requireText } from "../validate.js";
import { type RuleSource, sourceOf } from "./off-thread.js";
import { POLICY_KEYS, type PolicyOptions, resolveProfile, resolveThresholds } from "./options.js";
import { definePack, type Pack, pathGroups, type Rule, requireProtectGlobs } from "./pack.js";
import { listedPaths, outOfScope, outsideWorkspace, protectedPath } from "./rules/boundaries.js";
import { driftRules } from "./rules/drift.js";
import { runsCode } from "./rules/runs-code.js";
import { sizeRules } from "./rules/size.js";
import { strayPath } from "./rules/stray-path.js";
import { everyChange, structureRules } from "./rules/structure.js";
import { textRules } from "./rules/text.js";
import type { ProfileName, Thresholds } from "./thresholds.js";

export type { Pack, PolicyOptions, ProfileName };

/** A rule as one policy applies it. */
export interface ActiveRule {
  /** As findings give it. */
  name: string;
  rule: Rule;
  /** Null for core's own rules. */
  pack: Pack | null;
  isSizeRule: boolean;
  /** Where a worker finds it, if it may run in one. */
  source: RuleSource | undefined;
  sees: PathSet | undefined;
  isWaived: ((path: string) => boolean) | undefined;
}

/** Checked and compiled once, then used for every judgement. */
export interface Policy {
  readonly options: PolicyOptions;
  readonly profile: ProfileName;
  readonly thresholds: Thresholds;
  readonly scopes: readonly (readonly string[])[];
  readonly protection: ProtectionSpec;
  readonly isProtected: (path: string) => boolean;
  readonly rules: readonly ActiveRule[];
}

function distinctPacks(packs: readonly Pack[]): Pack[] {
  const byName = new Map<string, Pack>();
  for (const pack of packs) {
    if (typeof pack === "string") {
      throw invalidArgument(
        `The pack ${JSON.stringify(pack)} must be given as an object: import it and pass that.`,
      );
    }
    if ((byName.get(definePack(pack).name) ?? pack) !== pack) {
      throw invalidArgument(`Two different packs are named "${pack.name}".`);
    }
    byName.set(pack.name, pack);
  }
  return [...byName.values()];
}

/** The rules that a setting names. It may loosen them, so none may be a deny. */
function rulesNamed(
  where: string,
  name: string,
  verb: string,
  rules: ActiveRule[],
  packs: Pack[],
): ActiveRule[] {
  const named = rules.filter((rule) => rule.name === name);
  // It may be a rule that is only sometimes on, such as one in a pack that a call adds.
  const mayComeLater = name.includes("/")
    ? !packs.some((pack) => name.startsWith(`${pack.name}/`))
    : name === everyChange.id || name === "reviewed-path";
  if (named.length === 0 && !mayComeLater)
    throw invalidArgument(`${where} names the unknown rule "${name}".`);
  if (named.some(({ rule }) => rule.effect === "deny"))
    throw invalidArgument(`${where} cannot ${verb} "${name}": nothing waives a deny.`);
  return named;
}

function applyRevise(rules: ActiveRule[], revise: PolicyOptions["revise"], packs: Pack[]): void {
  for (const [index, name] of requireList("policy.revise", revise ?? [], requireText).entries())
    for (const { rule } of rulesNamed(`policy.revise[${index}]`, name, "soften", rules, packs))
      rule.effect = "revise";
}

function applyWaivers(rules: ActiveRule[], allow: PolicyOptions["allow"], packs: Pack[]): void {
  for (const [index, waiver] of requireList("policy.allow", allow ?? []).entries()) {
    const where = `policy.allow[${index}]`;
    requireObject(where, waiver, ["rule", "paths"]);
    const name = requireText(`${where}.rule`, waiver.rule);
    const paths = exactPaths(requireList(`${where}.paths`, waiver.paths, requireText));
    for (const active of rulesNamed(where, name, "waive", rules, packs)) {
      const earlier = active.isWaived;
      active.isWaived = (path) => paths.has(path) || !!earlier?.(path);
    }
  }
}

function compile(options: PolicyOptions, scopes: Policy["scopes"]): Policy {
  const profile = resolveProfile(options.profile);
  const thresholds = resolveThresholds(profile, options.thresholds);
  const packs = distinctPacks(requireList("policy.packs", options.packs ?? []));
  const guarded = [options, ...packs].flatMap(({ protect }) => pathGroups(protect, "policy.protect"));
  const protection = {
    protect: [...new Set(guarded.flatMap(({ paths }) => paths))].sort(),
    unprotect: requireList("policy.unprotect", options.unprotect ?? [], requireText),
  };
  requireProtectGlobs(protection.protect, "policy.protect");
  requireProtectGlobs(protection.unprotect, "policy.unprotect");
  if (protection.unprotect.some((glob) => /(?:^|\/)\.vsh(?:\/|$)/i.test(glob))) {
    throw invalidArgument("policy.unprotect cannot open .vsh, which holds the record of what was approved.");
  }
  const compiled = compileProtection(protection);

  const bySize = sizeRules(thresholds);
  const builtIn = definePack({
    name: "built-in",
    rules: [
      protectedPath(compiled, guarded),
      outsideWorkspace,
      outOfScope(scopes),
      ...bySize,
      ...structureRules,
      ...driftRules,
      ...textRules,
      strayPath,
      runsCode,
      ...(thresholds.everyChange ? [everyChange] : []),
    ],
  });
  const listed = (["deny", "review"] as const).flatMap((effect) =>
    listedPaths(effect, pathGroups(options[effect], `policy.${effect}`)),
  );
  const activate = (rule: Rule, pack: Pack | null): ActiveRule => ({
    name: pack ? `${pack.name}/${rule.id}` : rule.id,
    rule: { ...rule },
    pack,
    isSizeRule: bySize.includes(rule),
    source: sourceOf(rule),
    sees: rule.paths && pathsInAnySpelling(rule.paths, { andBelow: pack === null }),
    isWaived: undefined,
  });
  const rules = [
    ...[...(builtIn.rules ?? []), ...listed].map((rule) => activate(rule, null)),
    ...packs.flatMap((pack) => (pack.rules ?? []).map((rule) => activate(rule, pack))),
  ];
  applyRevise(rules, options.revise, packs);
  applyWaivers(rules, options.allow, packs);
  return { options, profile, thresholds, scopes, protection, isProtected: compiled.covers, rules };
}

/** Throws `invalid_argument` for anything that it does not understand. */
export function resolvePolicy(options: PolicyOptions | ProfileName = {}, scope?: readonly string[]): Policy {
  if (typeof options === "string") return resolvePolicy({ profile: options }, scope);
  requireObject("policy", options, POLICY_KEYS);
  // A copy, since the policy is compiled again from it whenever a call tightens it.
  const { packs, ...data } = options;
  const own = { ...JSON.parse(JSON.stringify(data)), packs: [...requireList("policy.packs", packs ?? [])] };
  return compile(own, scope === undefined ? [] : [requireList("scope", scope, requireText)]);
}

/** The last scopes that each policy was tightened by. A tool gives the same ones with every call. */
const lastScoped = new WeakMap<Policy, { key: string; policy: Policy }>();

/** Adds a call's packs and scopes. Every scope must hold, so a call cannot widen one. */
export function tightenPolicy(
  policy: Policy,
  { packs = [], scopes = [] }: { packs?: readonly Pack[]; scopes?: Policy["scopes"] },
): Policy {
  const distinct = new Map([...policy.scopes, ...scopes].map((scope) => [JSON.stringify(scope), scope]));
  if (packs.length === 0 && distinct.size === policy.scopes.length) return policy;
  const options = { ...policy.options, packs: [...(policy.options.packs ?? []), ...packs] };
  const key = [...distinct.keys()].join();
  const last = lastScoped.get(policy);
  // A pack is an object that its owner may have changed since.
  if (packs.length === 0 && last?.key === key) return last.policy;
  const tighter = compile(options, [...distinct.values()]);
  if (packs.length === 0) lastScoped.set(policy, { key, policy: tighter });
  return tighter;
}
