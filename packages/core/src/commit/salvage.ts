import { setTimeout as sleep } from "node:timers/promises";
import { VshError } from "../errors.js";
import { SALVAGE_PAUSE_MS, STATE_FOLDER_ATTEMPTS } from "../limits.js";
import type { Change } from "../model/change.js";
import { comparePaths } from "../paths.js";
import { Attempt, type CommitContext } from "./attempt.js";
import type { CommitOutcome, CommitRequest } from "./contract.js";
import { type Entry, modeOf, typeOf } from "./entries.js";
import { editedNotices } from "./finish.js";
import { type Journal, readJournal } from "./journal.js";
import { acknowledge, outcomeOf, readOutcomes } from "./outcomes.js";
import { type CommitStep, statesOf } from "./plan.js";
import { recover } from "./resume.js";
import { dropJournal, leaveUnsettled } from "./rollback.js";
import type { Staging } from "./staging.js";
import type { StateFolder } from "./state-folder.js";
import { Survey } from "./survey.js";

const NOTICE = "The state folder was removed during the commit, and with it the means to undo it.";

/**
 * The state folder was removed in mid-commit, and the displaced originals with it, so the only whole state
 * left is the one after. Commits what remains. Null if the workspace turns out to be wholly before.
 */
export async function salvage(
  context: CommitContext,
  request: CommitRequest,
  staging: Staging,
  journal: Journal,
  made: readonly CommitStep[],
): Promise<CommitOutcome | null> {
  const { state, lock } = context;
  const { transaction, owner } = request;
  const reached = new Set(made.map((step) => step.path));
  let lost = [...statesOf(journal.steps, "after").keys()];

  for (let round = 1; round <= STATE_FOLDER_ATTEMPTS; round++) {
    // Whatever is removing the folder may not have finished.
    await sleep(round * SALVAGE_PAUSE_MS);
    const attempt = new Attempt(context, { ...request, signal: undefined }, staging);
    try {
      if (!lock.held) await lock.acquire();
      const found = await readJournal(state);
      if (found?.transaction === transaction && !found.unsettled) await dropJournal(state);
      else await recover(state, lock);
      // Another process may have found the journal meanwhile, and completed it.
      const landed = readOutcomes(state, owner).find((outcome) => outcome.transaction === transaction);
      if (landed) return landed;

      const rest = await remainder(state, journal.steps, reached, staging);
      if (!rest) return null;
      const finished = await attempt.run(rest.changes, {
        notices: [NOTICE, ...journal.notices, ...editedNotices(rest.edited)],
        verifiedPaths: journal.verifiedPaths - rest.edited.length,
        firstIndex: request.changes.length,
      });
      if (rest.lost.length === 0) return outcomeOf(finished);
      // Not all of it landed, so no store may record that it did.
      acknowledge(state, transaction);
      lost = rest.lost;
      break;
    } catch (error) {
      if (VshError.is(error, "recovery_needed")) throw error;
      for (const step of attempt.made) reached.add(step.path);
    }
  }

  if (!lock.held) await lock.acquire();
  const unsettled = { outcome: "completed" as const, paths: lost.sort(comparePaths), rescue: [] };
  throw await leaveUnsettled(state, { ...journal, marker: state.ensure(), notices: [NOTICE] }, unsettled);
}

/** The changes that lead from what is on the disk now to the state after. Null if nothing has changed yet. */
async function remainder(state: StateFolder, steps: CommitStep[], reached: Set<string>, staging: Staging) {
  const [before, after] = [statesOf(steps, "before"), statesOf(steps, "after")];
  const survey = await Survey.of(state, before.keys());
  const [edited, lost]: [string[], string[]] = [[], []];
  const toDo: [path: string, present: Entry | null, wanted: Entry | null][] = [];
  let untouched = true;

  for (const [path, wanted] of after) {
    const isDone = await survey.finds(path, wanted);
    const old = before.get(path) ?? null;
    const present = isDone ? wanted : (await survey.finds(path, old)) ? old : await halfWay(survey, path);
    if (reached.has(path) && present !== old) untouched = false;
    if (present?.digest) staging.offer(present.digest, state.resolve(path));
    if (present === undefined) (reached.has(path) ? edited : lost).push(path);
    else if (!isDone) toDo.push([path, present, wanted]);
  }
  if (untouched) return null;

  const changes: Change[] = [];
  for (const [path, present, wanted] of toDo.sort(([a], [b]) => comparePaths(a, b))) {
    const hasContent = !wanted || wanted.digest === present?.digest || (await staging.isAtHand(wanted));
    if (!hasContent) lost.push(path);
    else if (present && present.type === wanted?.type) {
      changes.push({ path, kind: "modify", type: present.type, before: present, after: wanted });
    } else {
      if (present) changes.push({ path, kind: "delete", type: present.type, before: present, after: null });
      if (wanted) changes.push({ path, kind: "create", type: wanted.type, before: null, after: wanted });
    }
  }
  return { changes, edited, lost };
}

/** Between two steps a path can be empty, or a folder open to its owner. Undefined is someone else's work. */
async function halfWay(survey: Survey, path: string): Promise<Entry | null | undefined> {
  const stats = await survey.stat(path);
  if (!stats) return null;
  if (typeOf(stats) !== "directory") return undefined;
  return { type: "directory", digest: null, size: 0, mode: modeOf(stats) };
}
