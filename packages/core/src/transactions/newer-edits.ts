// Revalidation covers the time from a read to its commit. This covers the time between two calls: a model reads a
// file, a person saves it, and a later call writes back the text that the model remembers.
import { MAX_SEEN_FILE_BYTES, MAX_SEEN_RUN_BYTES } from "../limits.js";
import type { Step } from "../model/changeset.js";
import { Pacer } from "../pacer.js";
import type { RunReport } from "../run/job.js";
import { type KnownText, knownTextsIn, type SeenFiles } from "../seen/seen-files.js";
import { linesAdded, takesBack } from "../seen/takes-back.js";
import { Contents } from "./contents.js";
import type { Context } from "./context.js";
import { type Draft, newestOf } from "./draft.js";
import { load } from "./load.js";

const isSame = (a: Uint8Array | undefined, b: Uint8Array) => a !== undefined && Buffer.compare(a, b) === 0;

/** Adds `newerEdits` to the step's facts, and brings `seen` up to date with what the run showed its caller. */
export async function newerEdits(
  context: Context,
  seen: SeenFiles,
  run: RunReport,
  step: Step | undefined,
  content: Uint8Array[],
): Promise<void> {
  const texts = knownTextsIn(seen);
  const pacer = new Pacer();
  const changes = new Map(step?.changes.map((change) => [change.path, change]));
  const contents = step && new Contents(context).with(step, content);
  const hasLanded = landedChecker(context);
  const found: string[] = [];
  for (const { path, bytes: current, isWhole, isEdited } of run.seenFiles) {
    const file = `${context.root}/${path}`;
    const known = texts.get(file);
    const believed = await believedText(known, current, hasLanded);
    if (!believed || isSame(believed, current)) {
      texts.set(file, { ...known, seen: current });
      continue;
    }
    const change = changes.get(path);
    const digest = change?.after?.digest;
    const proposed = digest ? await contents?.read(digest) : change && !isEdited && new Uint8Array();
    if (proposed && (await pacer.run(takesBack({ seen: believed, current, proposed }, { isEdit: isEdited }))))
      found.push(path);
    // A program can read a file without its caller learning anything. Only what it printed or returned counts.
    const isShown = (line: string) =>
      run.stdout.includes(line.trim()) || run.result.includes(JSON.stringify(line.trim()).slice(1, -1));
    const added = await pacer.run(linesAdded(believed, current));
    const hasLearned = added.length > 0 ? added.every(isShown) : isWhole && !change;
    if (hasLearned) texts.set(file, { seen: current });
  }
  if (step && found.length > 0) step.facts.newerEdits = found;
}

type HasLanded = (transaction: string) => Promise<boolean>;

/** Asks the store once for each transaction, however many of its files a run reads. */
function landedChecker(context: Context): HasLanded {
  const answers = new Map<string, boolean>();
  return async (id) => {
    if (!answers.has(id)) {
      const newest = await load(context, id)
        .then((transaction) => newestOf(context, transaction))
        .catch(() => undefined);
      answers.set(id, newest?.status.state === "committed");
    }
    return answers.get(id) === true;
  };
}

async function believedText({ seen, proposed }: KnownText, current: Uint8Array, hasLanded: HasLanded) {
  if (!proposed) return seen;
  return isSame(proposed.bytes, current) || (await hasLanded(proposed.transaction)) ? proposed.bytes : seen;
}

/** So that the caller's own commit is not taken for someone else's edit. */
export function rememberProposed(seen: SeenFiles, { head, contents }: Draft, step: Step): void {
  const texts = knownTextsIn(seen);
  let room = MAX_SEEN_RUN_BYTES;
  for (const { path, type, after } of head.status.state === "denied" ? [] : step.changes) {
    if (type !== "file" || !after?.digest) continue;
    const file = `${head.header.workspace}/${path}`;
    const fits = after.size <= Math.min(room, MAX_SEEN_FILE_BYTES) && contents.isKept(after.digest);
    const bytes = fits ? contents.readSync(after.digest) : undefined;
    room -= bytes?.length ?? 0;
    const proposed = bytes && { bytes: new Uint8Array(bytes), transaction: head.id };
    texts.set(file, proposed ? { ...texts.get(file), proposed } : {});
  }
}
