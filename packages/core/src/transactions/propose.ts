// The one way in which work is judged and stored, whatever made it.

import { randomUUID } from "node:crypto";
import { diffDigestOf, encodeStep, type RunPart, type StepJson } from "../format/parts.js";
import {
  findingsOf,
  firstIdOf,
  type Header,
  idOf,
  type Status,
  type StepHeader,
  type Transaction,
} from "../format/record.js";
import { COMPACT_CHANGES, FIRST_PATHS } from "../limits.js";
import { summarize } from "../model/canonical.js";
import { type Change, pathsOf } from "../model/change.js";
import { compose, EMPTY_CHANGESET, type ShownStep, type Step } from "../model/changeset.js";
import type { CommandResult } from "../model/command.js";
import type { Finding } from "../model/finding.js";
import { findMoves } from "../model/moves.js";
import { JudgeMemo } from "../policy/engine.js";
import { Contents } from "./contents.js";
import type { Context } from "./context.js";
import type { Draft } from "./draft.js";
import { protectionDigest } from "./exposure.js";
import { judgeChangeset } from "./judge.js";
import { markerOf } from "./load.js";
import type { OpenDraft } from "./open-drafts.js";
import { unrunChecks } from "./required-checks.js";
import { type Conditions, inheritedFindings } from "./restrictions.js";
import { termWritesFor } from "./search-terms.js";
import { supersede } from "./supersede.js";
import { eventOf, isoTime, persist, unapprovedState } from "./transition.js";

export interface Proposal {
  /** The version that the step is laid on, and that it supersedes unless it is denied. */
  base?: OpenDraft;
  step: Step;
  json?: StepJson;
  /** The parts that the step's content index refers to. */
  content: Uint8Array[];
  conditions: Conditions;
  origin: Omit<StepHeader, "number" | "summary">;
  run: RunPart;
  header: Pick<Header, "proposer" | "request" | "error" | "notices" | "truncated" | "usage" | "undoes">;
  /** What was protected when the content was made. Default: what the conditions protect. */
  protection?: string;
  idempotencyKey?: string;
  /** It expires no later than this. */
  notAfter?: number;
}

/**
 * Composes, judges and stores. `emptied`: the step took back the whole diff, and the draft has ended.
 * `raced`: nothing was stored, because the base has moved on or the idempotency key is taken.
 */
export async function propose(context: Context, proposal: Proposal): Promise<Draft | "emptied" | "raced"> {
  const { base, conditions, origin } = proposal;
  const { step, changeset, contents } = await composed(context, proposal);
  // A lost program can be run again. Nothing else can.
  const durable = origin.kind !== "program";
  if (base && changeset.changes.length === 0 && changeset.facts.refusals.length === 0) {
    const ended = await persist(context, await supersede(context, base, origin), { durable });
    return ended ? "emptied" : "raced";
  }

  const memo =
    base && (base.memo?.policy === conditions.policy ? base.memo : new JudgeMemo(conditions.policy));
  const isUndo = proposal.header.undoes !== undefined;
  const findings = await judgeChangeset(
    context,
    conditions.policy,
    { changeset, contents },
    { isUndo, memo },
  );
  const { parts, digests } = encodeStep(
    step,
    proposal.step.reads,
    proposal.run,
    proposal.content,
    proposal.json,
  );
  const header = headerOf(context, proposal, changeset.changes, digests);
  // Whoever narrows is a reviewer, from whom no finding of a call's pack should vanish.
  const judgedBy = origin.kind === "narrow" ? context.policy : conditions.policy;
  const verdict = base
    ? inheritedFindings(base, changeset, judgedBy, findings)
    : { findings, laterFindings: [] };
  const head: Transaction = {
    id: idOf(header),
    revision: 1,
    idempotencyKey: proposal.idempotencyKey ?? null,
    header,
    status: statusOf(context, proposal, verdict),
  };

  const replaces = base !== undefined && head.status.state !== "denied";
  const updates = [
    { transaction: head, parts, event: proposedEvent(head, step) },
    ...(replaces ? await supersede(context, base, origin, head.id) : []),
  ];
  const draft = { head, versions: [...(base?.versions ?? []), head], changeset, contents };
  if (!(await persist(context, updates, { durable, terms: termWritesFor(draft, base) }))) return "raced";
  // A denied step leaves the draft as it was, with the packs that it had.
  if (replaces || !base) context.drafts.keepPacks(firstIdOf(head), conditions.packs);
  if (replaces) context.drafts.keep(firstIdOf(head), { ...draft, memo });
  return draft;
}

async function composed(context: Context, { base, step: given, content, conditions, header }: Proposal) {
  const shown: ShownStep = {
    drops: given.drops,
    changes: given.changes,
    content: given.content,
    facts: { ...given.facts },
    known: given.known,
    restrictions: conditions.added,
  };
  const changeset = compose<ShownStep>(base?.changeset ?? EMPTY_CHANGESET, [shown]);
  const contents = (base?.contents ?? new Contents(context, { undoes: header.undoes })).with(shown, content);
  // The step may bring back content that an earlier one stored, and that has not been needed since.
  if (base) await contents.load(shown.changes);
  const moves = await findMoves(changeset.changes, contents.read, base?.changeset);
  shown.facts.moves = moves;
  changeset.facts.moves = moves;
  return { step: shown, changeset, contents };
}

function headerOf(context: Context, proposal: Proposal, changes: Change[], parts: Header["parts"]): Header {
  const { base, origin, step, conditions } = proposal;
  const previous = base?.head;
  return {
    workspace: context.root,
    nonce: randomUUID(),
    createdAt: isoTime(Date.now()),
    intent: origin.intent ?? previous?.header.intent ?? null,
    protection: proposal.protection ?? protectionDigest(conditions.policy.protection),
    parts,
    summary: summarize(changes),
    firstPaths: firstPathsOf(changes),
    ...proposal.header,
    narrows: origin.kind === "narrow" ? previous?.id : undefined,
    step: { number: (base?.versions.length ?? 0) + 1, summary: summarize(step.changes), ...origin },
    chain: previous && {
      previous: previous.id,
      first: firstIdOf(previous),
      diffDigest: diffDigestOf(changes),
    },
  };
}

export function firstPathsOf(changes: readonly Change[]): string[] {
  const files = changes.filter(({ type }) => type !== "directory");
  return (files.length > 0 ? files : changes).slice(0, FIRST_PATHS).map(({ path }) => path);
}

function statusOf(
  context: Context,
  { base, origin, conditions, header, notAfter = Number.POSITIVE_INFINITY }: Proposal,
  verdict: Pick<Status, "findings" | "laterFindings">,
): Status {
  const earlier = base?.head;
  // Format 1 did not store what a call restricted, so a person has to stand in for that too.
  const isInherited = earlier !== undefined && (earlier.status.needsReview || !earlier.header.step);
  const status: Status = {
    state: "denied",
    findings: verdict.findings,
    laterFindings: verdict.laterFindings,
    needsReview: isInherited || conditions.lacksPack || origin.kind === "narrow",
    // A rebase answers nobody's comments.
    changesRequested: origin.kind === "rebase" ? earlier?.status.changesRequested : undefined,
    checks: header.undoes ? undefined : unrunChecks(context, earlier),
    failedCommand: origin.command ? failureOf(origin.command) : earlier?.status.failedCommand,
    review: null,
    commit: null,
    until: "",
    marker: markerOf(context),
  };
  status.state = unapprovedState(status);
  const { waitingMs, undoMs } = context.retention;
  const expiry = Math.min(Date.now() + waitingMs, notAfter);
  status.until = isoTime(status.state === "denied" ? Math.max(expiry, Date.now() + undoMs) : expiry);
  return status;
}

const failureOf = ({ name, exitCode }: CommandResult) => (exitCode === 0 ? undefined : name);

/** A later step does not repeat a long list of paths, or the trail would grow as steps times size. */
function proposedEvent(head: Transaction, step: ShownStep) {
  const { intent, summary, parts, chain, undoes } = head.header;
  const own = chain && new Set(pathsOf(step.changes));
  const ofThisStep = (finding: Finding) =>
    own && finding.paths.length > COMPACT_CHANGES
      ? { ...finding, paths: finding.paths.filter((path) => own.has(path)) }
      : finding;
  return eventOf(head, "proposed", head.header.step?.by ?? null, {
    intent: intent ?? undefined,
    summary,
    diffDigest: chain?.diffDigest ?? parts.changes,
    findings: findingsOf(head).map(ofThisStep),
    ...predecessorOf(head.header),
    undoes,
  });
}

/** The version before, under the name that says how this one came from it. */
export function predecessorOf({ chain, step, narrows }: Header) {
  if (narrows) return { narrows };
  if (!chain) return {};
  return step?.kind === "rebase" ? { rebases: chain.previous } : { base: chain.previous };
}
