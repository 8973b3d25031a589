// What binds a draft's first step binds every later version, whether a step, a narrowing or a rebase makes it.

import { nameOfTransaction, VshError } from "../errors.js";
import { firstIdOf, type Status } from "../format/record.js";
import { pathsOf } from "../model/change.js";
import type { Changeset, Restrictions, ShownStep } from "../model/changeset.js";
import { type Finding, newFindings } from "../model/finding.js";
import type { Pack } from "../policy/pack.js";
import { type Policy, tightenPolicy } from "../policy/policy.js";
import { requireList, requireText } from "../validate.js";
import type { Context } from "./context.js";
import type { Draft } from "./draft.js";
import { isExposed } from "./exposure.js";
import type { OpenDraft } from "./open-drafts.js";

export interface CallRestrictions {
  scope?: readonly string[];
  packs?: readonly Pack[];
}

/** How one step is judged. */
export interface Conditions {
  policy: Policy;
  /** This call's and earlier calls', as opposed to the runtime's. */
  packs: readonly Pack[];
  /** What is stored with the step, being new to the draft. */
  added: Restrictions | undefined;
  /** A pack that judged an earlier step is not at hand, so a person has to stand in for it. */
  lacksPack: boolean;
}

const sameScope = (a: readonly string[], b: readonly string[]) =>
  a.length === b.length && a.every((glob, index) => glob === b[index]);

const denies = ({ protect = [], rules = [] }: Pack) =>
  protect.length > 0 || rules.some(({ effect }) => effect === "deny");

/**
 * For a step that runs something. It is refused if an earlier step read what is protected by now, since any file
 * of the draft may hold that.
 */
export function conditionsOf(
  context: Context,
  base: OpenDraft | undefined,
  call: CallRestrictions = {},
): Conditions {
  const conditions = inheritedConditions(context, base, call);
  if (base) requireUnexposed(conditions.policy, base);
  return conditions;
}

export function requireUnexposed(policy: Policy, base: Draft): void {
  if (!isExposed(policy, base)) return;
  const message = `${nameOfTransaction(base.head.id)} read a path that is protected by now, so nothing can run on it. Discard it, and start a new draft.`;
  throw new VshError("denied", message, { transaction: base.head.id });
}

/** Throws `invalid_argument` for a bad scope or pack, and if a pack that could deny the draft is not at hand. */
export function inheritedConditions(
  context: Context,
  base: OpenDraft | undefined,
  call: CallRestrictions = {},
): Conditions {
  if (!base && call.packs === undefined && call.scope === undefined)
    return { policy: context.policy, packs: [], added: undefined, lacksPack: false };
  const earlier = base?.changeset.restrictions ?? { scopes: [], packs: [] };
  const given = requireList("packs", call.packs ?? []);
  const remembered = base ? context.drafts.packsOf(firstIdOf(base.head)) : [];
  const packs = [...remembered.filter(({ name }) => !given.some((pack) => pack?.name === name)), ...given];
  const scopes = [...earlier.scopes];
  if (call.scope !== undefined) scopes.push(requireList("scope", call.scope, requireText));

  const isAsBefore =
    packs.length === remembered.length &&
    packs.every((pack) => remembered.includes(pack)) &&
    scopes.every((scope) => earlier.scopes.some((other) => sameScope(scope, other)));
  const policy = (isAsBefore && base?.memo?.policy) || tightenPolicy(context.policy, { packs, scopes });

  const missing = earlier.packs.filter(({ name }) => !policy.options.packs?.some((it) => it.name === name));
  const denying = missing.find((pack) => pack.denies);
  if (base && denying) {
    const message = `${nameOfTransaction(base.head.id)} was judged by the pack "${denying.name}", which can deny changes and is not at hand. Pass it in packs, or go on where the work was proposed.`;
    throw new VshError("invalid_argument", message, { transaction: base.head.id });
  }
  const added = {
    scopes: policy.scopes.filter((scope) => !earlier.scopes.some((other) => sameScope(scope, other))),
    packs: given
      .map((pack) => ({ name: pack.name, denies: denies(pack) }))
      .filter((pack) => !earlier.packs.some((it) => it.name === pack.name && it.denies === pack.denies)),
  };
  const hasAdded = added.scopes.length + added.packs.length > 0;
  return { policy, packs, added: hasAdded ? added : undefined, lacksPack: missing.length > 0 };
}

/**
 * The base's findings that judging afresh under `policy` would lose: those of a rule that it lacks, and those that
 * were added later. Each lasts while one of its paths is in the diff.
 */
export function inheritedFindings(
  { head: { header, status } }: Draft,
  { changes, facts }: Changeset<ShownStep>,
  policy: Policy,
  fresh: readonly Finding[],
): Pick<Status, "findings" | "laterFindings"> {
  const isAtHand = ({ rule }: Finding) => policy.rules.some(({ name }) => name === rule);
  let names: Set<string> | undefined;
  const stillAbout = (finding: Finding): Finding | never[] => {
    // Only its own rule could tell that it has been mended.
    if (finding.effect === "revise" && isAtHand(finding)) return [];
    const effect = finding.effect === "revise" ? "review" : finding.effect;
    if (finding.paths.length === 0)
      return effect === "deny" && isAtHand(finding) ? [] : { ...finding, effect };
    names ??= new Set([...pathsOf(changes), ...facts.aliases.map(({ name }) => name)]);
    const paths = finding.paths.filter((path) => names?.has(path));
    return paths.length > 0 ? { ...finding, effect, paths } : [];
  };
  // Format 1 did not store a call's scope, so what it denied stays denied.
  const isLost = (finding: Finding) => !isAtHand(finding) || (!header.step && finding.effect === "deny");
  const unrepeated = (findings: Finding[]) =>
    newFindings(fresh, findings.flatMap(stillAbout)).filter(
      ({ rule, effect }) => effect !== "deny" || !fresh.some((it) => it.rule === rule),
    );
  return {
    findings: [...fresh, ...unrepeated(status.findings.filter(isLost))],
    laterFindings: unrepeated(status.laterFindings),
  };
}
