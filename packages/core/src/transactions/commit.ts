import type { CommitOutcome, LockedWorkspace } from "../commit/contract.js";
import { nameOfTransaction, VshError } from "../errors.js";
import { findingsOf, firstIdOf, type Transaction } from "../format/record.js";
import { newFindings } from "../model/finding.js";
import type { CommittedReceipt, TransactionReceipt } from "../model/receipt.js";
import { decide, isWaiting, TRANSITIONS } from "../model/states.js";
import { principalOf } from "../option-values.js";
import type { CommitOptions } from "../options.js";
import type { Context } from "./context.js";
import { applied, loadDraft } from "./draft.js";
import { staleError, wrongState } from "./errors.js";
import { revalidate } from "./inspect.js";
import { judgeChangeset } from "./judge.js";
import { load } from "./load.js";
import { receiptOf, summaryOf } from "./present.js";
import { requireChecksRun } from "./required-checks.js";
import { type SearchesHold, searchAhead } from "./search-ahead.js";
import { abandonedUpdate, committedUpdate, persistCommitted, settle } from "./settle.js";
import { persist, transition, unapprovedState } from "./transition.js";

export async function commit(
  context: Context,
  id: string,
  options: CommitOptions,
): Promise<CommittedReceipt> {
  const principal = principalOf(options);
  const first = await load(context, id, options);
  // What can be refused without the lock is, so that it neither waits nor makes others wait.
  if (first.status.state !== "committing" && !isCommitted(first)) checkCleared(context, first);
  const searchesHold = isWaiting(first.status.state)
    ? await searchAhead(context, first, options.signal)
    : () => false;

  const receipt = isCommitted(first)
    ? await receiptOf(context, first, options)
    : await context.committer.withLock(async (locked) => {
        await settle(context, locked);
        for (;;) {
          const done = await attempt(context, locked, await load(context, id, options), {
            ...options,
            principal,
            searchesHold,
          });
          if (done) return done;
        }
      }, options.signal);
  return receipt as CommittedReceipt;
}

function isCommitted({ status }: Transaction): boolean {
  return status.state === "committed";
}

/** Throws unless the recorded decision allows a commit. */
function checkCleared(context: Context, transaction: Transaction): void {
  const { id, status } = transaction;
  if (isWaiting(status.state)) requireChecksRun(context, transaction);
  if (TRANSITIONS.commit_started.from.includes(status.state)) return;
  if (status.state === "stale") throw staleError(id, status.stalePaths ?? []);
  if (status.state !== "denied" && !isWaiting(status.state)) throw wrongState(transaction, "committed");
  const isDenied = status.state === "denied";
  const findings = findingsOf(transaction).filter(({ effect }) => !isDenied || effect === "deny");
  const rules = findings.length > 0 ? ` (${[...new Set(findings.map(({ rule }) => rule))].join(", ")})` : "";
  const wanted =
    status.state === "needs_revision"
      ? "a step that mends it, or a reviewer's approval"
      : "a reviewer's approval";
  const problem = isDenied ? `is denied by the policy${rules}` : `needs ${wanted}${rules}`;
  throw new VshError(isDenied ? "denied" : "approval_required", `${nameOfTransaction(id)} ${problem}.`, {
    transaction: id,
  });
}

/** Undefined when the transaction's state has changed, so that it has to be loaded and looked at again. */
async function attempt(
  context: Context,
  locked: LockedWorkspace,
  transaction: Transaction,
  options: CommitOptions & { principal: string; searchesHold: SearchesHold },
): Promise<TransactionReceipt | undefined> {
  if (isCommitted(transaction)) return receiptOf(context, transaction, options);
  checkCleared(context, transaction);
  const { id, header, status } = transaction;
  const { principal, signal, onProgress } = options;
  const draft = await loadDraft(context, transaction);
  const { changes } = draft.changeset;
  const contents = await draft.contents.load(changes);
  // Made now, since nothing may fail once the workspace has changed.
  const shown = await receiptOf(context, draft, options);

  const asking = { signal, holdsLock: true };
  const { paths, existingFolders } = await revalidate(context, draft, {
    ...asking,
    skipsSearches: options.searchesHold(),
  });
  const judged = await judgeChangeset(context, context.policy, draft, {
    isUndo: header.undoes !== undefined,
    ...asking,
  });
  const findings = newFindings(findingsOf(transaction), judged);
  if (paths.length > 0 && decide(findings) !== "denied") {
    await persist(context, [wentStale(context, transaction, principal, paths)]);
    return undefined;
  }
  if (findings.length > 0) {
    const change = { review: null, laterFindings: [...status.laterFindings, ...findings] };
    const update = { ...change, state: unapprovedState({ ...status, ...change }) };
    await persist(context, [
      transition(context, transaction, "judged_again", principal, update, { findings }),
    ]);
    return undefined;
  }

  // Checking may have taken long enough for a grant to lapse.
  if ((await load(context, id)).revision !== transaction.revision) return undefined;
  const reserved = transition(context, transaction, "commit_started", principal, {
    state: "committing",
    existingFolders: existingFolders.length > 0 ? existingFolders : undefined,
  });
  if (!(await persist(context, [reserved]))) return undefined;
  const request = {
    transaction: id,
    owner: context.store.owner,
    changes: applied(changes, { existingFolders }),
    content: contents.source,
    signal,
    onProgress,
  };
  const outcome = await locked.apply(request).catch(async (error: unknown) => {
    // If the store fails too, the next holder of the lock settles the reservation.
    await release(context, reserved.transaction, principal, error).catch(() => {});
    throw error;
  });
  context.drafts.close(firstIdOf(transaction));
  const { notices, ...summary } = summaryOf(
    await record(context, locked, reserved.transaction, outcome, principal),
  );
  return {
    ...shown,
    ...summary,
    firstPaths: shown.firstPaths,
    checks: shown.checks,
    truncated: shown.truncated,
    notices: [...new Set([...shown.notices, ...notices])],
  };
}

/** After a commit that did not land. One that needs recovery stays reserved until the journal has decided. */
async function release(
  context: Context,
  reserved: Transaction,
  principal: string,
  error: unknown,
): Promise<void> {
  if (VshError.is(error, "recovery_needed")) return;
  const abandoned = abandonedUpdate(context, reserved, principal);
  if (!(await persist(context, [abandoned])) || !VshError.is(error, "stale")) return;
  await persist(context, [wentStale(context, abandoned.transaction, principal, [...(error.paths ?? [])])]);
}

function wentStale(context: Context, transaction: Transaction, principal: string, paths: string[]) {
  const update = { state: "stale", stalePaths: paths } as const;
  return transition(context, transaction, "went_stale", principal, update, { paths });
}

/** The commit has landed, so the caller is told so even if the store cannot be. */
async function record(
  context: Context,
  locked: LockedWorkspace,
  reserved: Transaction,
  outcome: CommitOutcome,
  principal: string,
): Promise<Transaction> {
  const committed = committedUpdate(context, reserved, outcome, principal);
  if (await persistCommitted(context, committed).catch(() => false)) {
    locked.acknowledge(reserved.id);
    return committed.transaction;
  }
  const notices = [...outcome.notices, "The commit landed, but the store could not record it yet."];
  return committedUpdate(context, reserved, { ...outcome, notices }, principal).transaction;
}
