import { namePaths } from "../quoted.js";
import { type Action, type Entry, isAction, isFinal } from "./action.js";

/**
 * How a turn ended. `ran` means that no file was committed, but a command, git or a host's tool did its work.
 * `error` is the model's provider failing, or a limit. Later releases may add more.
 */
export type Outcome =
  | "committed"
  | "ran"
  | "no_changes"
  | "pending_approval"
  | "denied"
  | "rejected"
  | "stale"
  | "failed"
  | "cancelled"
  | "error";

export interface Interruption {
  outcome: "cancelled" | "error";
  reason: string;
}

export interface Report {
  outcome: Outcome;
  /** One line for the person, made by the host from its own records. */
  status: string;
  actions: Action[];
}

const succeeded = ({ state }: Entry) => state === "committed" || state === "done";

const pathsOf = (action: Entry) => (action.changes ?? []).map(({ path }) => path);

/** Whether a failed run on the draft has stopped saying anything about the work. */
function isOutdated({ name, inDraft }: Action, later: Entry): boolean {
  if (later.state === "drafted") return true;
  // The tool's own name stands for a call that could not start.
  if (name === "run_in_draft") return later.inDraft !== undefined;
  // What a command line of the model's was for is unknown, so there the checks have the last word.
  const checks = later.checks?.filter((check) => check.name === name || inDraft?.args.length) ?? [];
  return checks.length > 0 && checks.every(({ status }) => status === "passed");
}

/** The states in which a change is a new try, as opposed to a verdict on the steps before it. */
const TRIES: readonly Entry["state"][] = ["drafted", "failed", "denied", "stale"];

/** A failure is made good by a later try at the same thing. Committing something else does not hide it. */
function isRetried(failure: Action, later: Entry): boolean {
  if (failure.inDraft && !isFinal(failure) && isOutdated(failure, later)) return true;
  if (later.name !== failure.name || (later.kind !== failure.kind && failure.kind !== "read")) return false;
  if (failure.state === "returned") return later.state !== "drafted";
  if (later.kind === "change" && !TRIES.includes(later.state)) return false;
  const paths = new Set(pathsOf(failure));
  return paths.size === 0 || pathsOf(later).some((path) => paths.has(path));
}

/** What went wrong and was not put right. */
export function openProblems(entries: readonly Entry[]): Action[] {
  // A look that fails, at a file that is not there for instance, is part of searching. A program's failure is not.
  const acts = entries.filter((it) => it.kind !== "read" || it.name === "change_files" || isFinal(it));
  return acts.flatMap((entry, at) =>
    isAction(entry) && !succeeded(entry) && !acts.slice(at + 1).some((later) => isRetried(entry, later))
      ? entry
      : [],
  );
}

/** A commit is verified against its diff, which must not be taken for a test of what it does. */
export function describeChecks(checks: Action["checks"] = []): string {
  const failed = checks.filter(({ status }) => status !== "passed");
  const names = (failed.length > 0 ? failed : checks).map(({ name }) => name);
  if (names.length === 0) return "Not tested: no checks are configured";
  const subject = `The ${names.length === 1 ? "check" : "checks"} ${namePaths(names)}`;
  return `${subject} ${failed.length > 0 ? "FAILED" : "passed"} on the committed diff`;
}

function subjectOf(action: Action): string {
  if (action.kind === "command") return `the command "${action.name}"`;
  if (action.kind !== "change") return action.name === "change_files" ? "the program" : action.name;
  return action.changes?.length ? `the change to ${namePaths(pathsOf(action))}` : "the change";
}

function describeSuccess(action: Action): string {
  if (action.kind === "change") return `committed and verified ${namePaths(pathsOf(action))}`;
  return action.detail || `ran ${subjectOf(action)}${action.inDraft ? " on a copy" : ""}`;
}

function outcomeOf(done: readonly Action[], open: readonly Action[]): Outcome {
  const problem = open.find(isFinal) ?? open.at(-1);
  if (problem?.state === "unconfirmed") return "error";
  if (problem) return problem.state === "returned" ? "failed" : (problem.state as Outcome);
  if (done.some(({ kind }) => kind === "change")) return "committed";
  return done.length > 0 ? "ran" : "no_changes";
}

export function reportOn(entries: readonly Entry[], interruption?: Interruption): Report {
  const actions = entries.filter(isAction);
  const commitAt = actions.findLastIndex(({ state }) => state === "committed");
  const commit = actions[commitAt];
  // Beside a commit, a run on some earlier version of its draft would read as a test of it.
  const done = actions.filter(
    (it, at) => it.kind !== "read" && succeeded(it) && !(it.inDraft && at < commitAt),
  );
  const open = openProblems(entries);
  const problems = open.map((action) => `${subjectOf(action)} ${action.detail}`);
  if (interruption) problems.push(interruption.reason);

  const sentences = [];
  if (problems.length > 0) sentences.push(`NOT done: ${problems.join("; ")}`);
  if (done.length > 0) sentences.push(`Done: ${[...new Set(done.map(describeSuccess))].join("; ")}`);
  const hasRunSince = actions.slice(commitAt + 1).some((it) => it.kind === "command" && !isFinal(it));
  if (commit && (commit.checks || !hasRunSince)) sentences.push(describeChecks(commit.checks));
  // A command in the workspace or a host's tool may have written anything, whatever its exit status.
  const mayHaveWritten = actions.some(
    (it) =>
      it.state === "unconfirmed" ||
      ((it.kind === "command" || it.kind === "tool") && !it.inDraft && !isFinal(it)),
  );
  if (!commit && !mayHaveWritten) sentences.push("No files were changed");
  return {
    outcome: interruption?.outcome ?? outcomeOf(done, open),
    status: sentences.map((text) => `${text.replace(/\s+/g, " ").replace(/[. ]+$/, "")}.`).join(" "),
    actions,
  };
}
