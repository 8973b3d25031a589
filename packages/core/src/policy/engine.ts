import { MAX_INSPECTED_BYTES } from "../limits.js";
import type { Change } from "../model/change.js";
import type { RunFacts } from "../model/facts.js";
import type { Finding } from "../model/finding.js";
import { withMoves } from "../model/moves.js";
import { Pacer } from "../pacer.js";
import { comparePaths } from "../paths.js";
import { FindingSet, type Hit } from "./answers.js";
import { applyRule, applyToChange } from "./apply-rules.js";
import { type ContentReader, Inspector } from "./inspector.js";
import type { RuleFacts } from "./pack.js";
import type { Policy } from "./policy.js";
import { ChangeView, type RuleChange } from "./rule-change.js";

export interface Subject {
  changes: readonly Change[];
  facts: RunFacts;
  /** Read only when a rule asks. */
  content: ContentReader;
}

export interface JudgeOptions {
  /** For an undo, which is as large as what was already accepted. */
  skipSizeRules?: boolean;
  /** Gets what a rule threw. The finding gives only its kind, since an error's message can quote a file. */
  onRuleError?: ((rule: string, error: unknown) => void) | undefined;
  memo?: JudgeMemo | undefined;
}

/** One change as rules see it, with what those that judge each change alone said: core's, and the packs'. */
interface Judged {
  change: Change;
  view: RuleChange;
  core: readonly Hit[] | undefined;
  packs: readonly Hit[] | undefined;
}

type Viewer = (change: Change, names: string[]) => Judged;

/** Rules are pure, so a draft's changes that a step left alone need not be read and judged again. */
export class JudgeMemo {
  readonly inspector: Inspector;
  /** Composing keeps the states of the paths that a step leaves alone, so those identify a change. */
  readonly #judged = new WeakMap<object, Judged>();

  constructor(readonly policy: Policy) {
    this.inspector = new Inspector({ pieces: () => undefined }, policy.isProtected);
  }

  /** Begins a judgement. Gives a change with its earlier verdict if it has one. */
  recall(content: ContentReader, afresh: Viewer): Viewer {
    this.inspector.content = content;
    return (change, names) => {
      const state = change.after ?? change.before ?? change;
      const known = this.#judged.get(state);
      if (known && isSame(known, change, names)) return known;
      const judged = afresh(change, names);
      this.#judged.set(state, judged);
      return judged;
    };
  }
}

/** The names count, since a later step can give a path another and leave one of its two changes as it was. */
function isSame({ change, view }: Judged, { before, after }: Change, names: readonly string[]): boolean {
  return (
    change.before === before &&
    change.after === after &&
    view.names.length === names.length &&
    names.every((name, at) => name === view.names[at])
  );
}

function frozenFacts(facts: RunFacts): RuleFacts {
  const names = (list: string[] = []) => Object.freeze([...list]);
  const records = <T>(list: T[]) => Object.freeze(list.map((item) => Object.freeze({ ...item })));
  return Object.freeze({
    refusals: records(facts.refusals),
    read: names(facts.read),
    aliases: records(facts.aliases),
    blindlyReplaced: names(facts.blindlyReplaced),
    hardLinked: names(facts.hardLinked),
    copied: names(facts.copied),
    moves: records(facts.moves ?? []),
    newerEdits: names(facts.newerEdits),
    changedAnswers: names(facts.changedAnswers),
    leftOut: records(facts.leftOut ?? []),
    reportedError: facts.reportedError,
    workspaceFiles: facts.workspaceFiles,
  });
}

/** In one order whatever the caller's, with a deletion before the creation of the same path. */
const byPath = (a: Change, b: Change) => comparePaths(a.path, b.path) || comparePaths(b.kind, a.kind);

/** Gives a change's own paths, and then the names by which links led there. */
function namer(facts: RunFacts): (change: Change) => string[] {
  const aliases = new Map<string, string[]>();
  for (const { path, name } of facts.aliases) aliases.set(path, [...(aliases.get(path) ?? []), name].sort());
  return ({ path, from }) => {
    const ends = from === undefined ? [path] : [path, from];
    return aliases.size === 0
      ? ends
      : [...new Set([...ends, ...ends.flatMap((end) => aliases.get(end) ?? [])])];
  };
}

function viewer(facts: RunFacts, inspector: Inspector): Viewer {
  const copied = new Set(facts.copied);
  return (change, names) => {
    const { path, after } = change;
    const isLargeCopy = !!after && after.size > MAX_INSPECTED_BYTES && copied.has(path);
    return {
      change,
      view: new ChangeView(change, names, isLargeCopy, inspector),
      core: undefined,
      packs: undefined,
    };
  };
}

/** Never throws for what a rule does. */
export async function judge(
  policy: Policy,
  subject: Subject,
  options: JudgeOptions = {},
): Promise<Finding[]> {
  const pacer = new Pacer();
  const { memo, onRuleError } = options;
  const inspector = memo?.inspector ?? new Inspector(subject.content, policy.isProtected);
  const run = { inspector, facts: frozenFacts(subject.facts), onRuleError };
  const namesOf = namer(subject.facts);
  const afresh = viewer(subject.facts, inspector);
  const view = memo?.recall(subject.content, afresh) ?? afresh;
  const findings = new FindingSet();
  const record = (hits: readonly Hit[]) => {
    for (const hit of hits) findings.add(hit);
  };

  for (const owner of ["core", "packs"] as const) {
    const rules = policy.rules.filter(
      ({ pack, isSizeRule }) => !pack === (owner === "core") && !(isSizeRule && options.skipSizeRules),
    );
    if (rules.length === 0) continue;
    // To core's rules a file that is moved and edited is a rename. A pack may pass over renames, so it sees both ends.
    const given = owner === "core" ? withMoves(subject.changes, subject.facts.moves) : subject.changes;
    const eachChange = rules.filter(({ rule }) => rule.check);
    const changes: RuleChange[] = [];
    for (const change of given.toSorted(byPath)) {
      const judged = view(change, namesOf(change));
      changes.push(judged.view);
      let hits = judged[owner];
      if (!hits) {
        const applied = applyToChange(eachChange, change, judged.view, run);
        hits = Array.isArray(applied) ? applied : await applied;
        judged[owner] = hits;
        if (pacer.due) await pacer.pause();
      }
      record(hits);
    }

    Object.freeze(changes);
    for (const active of rules) {
      if (active.rule.check) continue;
      const { sees } = active;
      const seen = sees ? Object.freeze(changes.filter(({ names }) => names.some(sees.has))) : changes;
      // Core's own rules also judge a run that changed nothing, for what it was refused.
      if (seen.length > 0 || owner === "core") record(applyRule(active, seen, run));
      if (pacer.due) await pacer.pause();
    }
  }
  return findings.sorted();
}
