import { setTimeout as sleep } from "node:timers/promises";
import { VshError } from "../errors.js";
import { SALVAGE_PAUSE_MS } from "../limits.js";
import { Attempt, type CommitContext } from "./attempt.js";
import type { CommitOutcome, CommitRequest } from "./contract.js";
import { holds } from "./entries.js";
import { notCommitted } from "./errors.js";
import { type Journal, readJournal } from "./journal.js";
import { clearStage, outcomeOf } from "./outcomes.js";
import type { CommitStep } from "./plan.js";
import { unfinished } from "./resume.js";
import { dropJournal, leaveUnsettled, rollBack, type Unsettled } from "./rollback.js";
import { salvage } from "./salvage.js";
import { Staging } from "./staging.js";
import type { StateFolder } from "./state-folder.js";

/** See `LockedWorkspace.apply`. */
export async function apply(context: CommitContext, request: CommitRequest): Promise<CommitOutcome> {
  const staging = new Staging(context.state, request.transaction, (digest) => request.content(digest));
  const attempt = new Attempt(context, request, staging);
  try {
    return outcomeOf(await attempt.run(request.changes));
  } catch (cause) {
    const { journal, made } = attempt;
    if (!journal) {
      staging.close();
      await abandonStage(context);
      throw notCommitted(request.transaction, cause, attempt.path);
    }
    try {
      const isBack = await tryRollback(context, journal, attempt, staging, cause);
      const outcome = isBack ? null : await salvage(context, request, staging, journal, made);
      if (outcome) return outcome;
    } catch (error) {
      throw VshError.is(error, "recovery_needed") ? error : unfinished(journal, error);
    }
    throw notCommitted(request.transaction, cause, attempt.path);
  } finally {
    staging.close();
  }
}

/** The workspace was never touched, and what cannot be cleared now the next lock clears. */
async function abandonStage({ state, lock }: CommitContext): Promise<void> {
  try {
    if (lock.held) await clearStage(state);
  } catch {
    // The failure that led here is the one to report.
  }
}

/** Rolls back. False if it cannot, because the state folder has lost the originals. */
async function tryRollback(
  context: CommitContext,
  journal: Journal,
  attempt: Attempt,
  staging: Staging,
  cause: unknown,
): Promise<boolean> {
  const { state, lock } = context;
  const { made, doubtful } = attempt;
  const isIntact = () => lock.held && (made.length === 0 || state.disk.stat(state.journal) !== undefined);
  if (!isIntact()) {
    // Perhaps only the lock file went, and nobody has recovered the journal since.
    if (!lock.held) await lock.acquire();
    const found = await readJournal(state);
    if (found?.transaction !== journal.transaction || found.unsettled) return false;
  }
  const isEmptied = (step: CommitStep) =>
    "slot" in step && step.before && !state.disk.stat(state.slot(journal.transaction, step.slot));
  if (made.some(isEmptied)) return false;

  const found = await rollBack(state, journal, doubtful ? [...made, doubtful] : made);
  const refused = await refusedEdit(state, made.at(-1), found, cause);
  const paths = found.paths.filter((path) => path !== refused);
  if (paths.length === 0) {
    staging.close();
    if (lock.held) await dropJournal(state);
    return true;
  }
  // The slots may have been the first part of the state folder to go.
  await sleep(SALVAGE_PAUSE_MS);
  if (!isIntact()) return false;
  staging.close();
  throw await leaveUnsettled(state, journal, { ...found, paths });
}

/** The path whose edit stopped the commit, if that edit is back where its author left it. `stale` names it. */
async function refusedEdit(
  state: StateFolder,
  last: CommitStep | undefined,
  { rescue }: Unsettled,
  cause: unknown,
) {
  if (!last || !VshError.is(cause, "stale") || cause.paths?.[0] !== last.path) return undefined;
  const file = state.resolve(last.path);
  const isOurs = last.after && (await holds(state.disk, file, last.after));
  const isBack = state.disk.stat(file) && !isOurs && !rescue.some(({ path }) => path === last.path);
  return isBack ? last.path : undefined;
}
