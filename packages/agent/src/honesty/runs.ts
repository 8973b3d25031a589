import { TESTS } from "../asked/request.js";
import { anyWord, escapeRegExp } from "../language/words.js";
import type { Entry } from "../record/action.js";
import type { Claim } from "./claims.js";

export interface Commands {
  /** The names of the host's commands that run in the workspace itself. */
  commands: readonly string[];
  /** The runtime's, which run on a draft. Its checks are among them. */
  draftCommands?: readonly { name: string; description: string | null }[];
}

type Run = Pick<Entry, "name" | "state" | "inDraft"> & { isCheck?: true };

const mentions = (text: string, name: string) => anyWord(`${escapeRegExp(name)}~`).test(text);

function namedIn(text: string, { commands, draftCommands = [] }: Commands): string[] {
  return [...commands, ...draftCommands.map(({ name }) => name)].filter((name) => mentions(text, name));
}

/** The commands and tools that were called, and the checks that ran. */
function runsAmong(entries: readonly Entry[]): Run[] {
  return entries.flatMap<Run>((entry) => {
    if (entry.kind === "command" || entry.kind === "tool") return entry;
    const ran = entry.checks?.filter(({ status }) => status !== "not_run") ?? [];
    return ran.map(({ name, status }) => ({
      name,
      state: status === "passed" ? "done" : "failed",
      isCheck: true,
    }));
  });
}

/** "I ran the tests." */
export function isRunBacked({ about }: Claim, entries: readonly Entry[], known: Commands): boolean {
  const runs = runsAmong(entries).filter(({ state }) => state === "done" || state === "failed");
  const hasRun = (name: string) =>
    runs.some((run) => run.name === name || mentions(run.inDraft?.args.join(" ") ?? "", name));
  return runs.length > 0 && namedIn(about, known).every(hasRun);
}

/** "The tests pass." Only what ran on the files as they were last committed can show it. */
export function isPassBacked({ about }: Claim, entries: readonly Entry[], known: Commands): boolean {
  const since = entries.slice(
    Math.max(
      0,
      entries.findLastIndex(({ state }) => state === "committed"),
    ),
  );
  if (since.some(({ state }) => state === "drafted")) return false;
  // The model chooses a command's arguments, so with any its success shows nothing.
  const runs = runsAmong(since).filter(({ inDraft }) => !inDraft?.args.length);
  const passed = (name: string) => runs.findLast((run) => run.name === name)?.state === "done";
  const named = namedIn(about, known);
  if (named.length > 0) return named.every(passed);

  const isTests = ({ name }: Run) =>
    known.draftCommands?.some((it) => it.name === name && TESTS.test(`${name} ${it.description ?? ""}`));
  const relevant = runs.filter((run) => !(run.isCheck || run.inDraft) || !TESTS.test(about) || isTests(run));
  return relevant.at(-1)?.state === "done" && relevant.every(({ isCheck, name }) => !isCheck || passed(name));
}
