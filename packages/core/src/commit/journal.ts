import { createHash } from "node:crypto";
import { digestOf } from "../digest.js";
import { VshError } from "../errors.js";
import { INLINE_IO_BYTES } from "../limits.js";
import { Pacer } from "../pacer.js";
import { removeTree } from "./entries.js";
import type { CommitStep } from "./plan.js";
import { isChangeable } from "./preflight.js";
import { FORMAT, isTransactionName, newerFormat, type StateFolder } from "./state-folder.js";
import { SyncBatch, syncAll } from "./sync-batch.js";

// On disk: a line of JSON for the heading, one for each step, and a last line with the SHA-256 of the others.

export interface Heading {
  marker: string;
  transaction: string;
  owner: string;
  at: number;
  verifiedPaths: number;
  notices: string[];
  /** Set once all that can be done has been. The journal then stays until a person has been told. */
  unsettled?: {
    outcome: "rolled_back" | "completed";
    paths: string[];
    rescue: { slot: string; path: string }[];
  };
}

export interface Journal extends Heading {
  steps: CommitStep[];
}

const stagedFileOf = (state: StateFolder, { transaction }: Heading) => state.slot(transaction, "journal");

/** Writes the journal where recovery does not look, so that one in its place is never half-written. */
export async function stageJournal(state: StateFolder, journal: Journal, batch: SyncBatch): Promise<void> {
  const { steps, ...heading } = journal;
  const fd = await batch.create(stagedFileOf(state, journal));
  const hash = createHash("sha256");
  const pacer = new Pacer();
  let text = `${JSON.stringify({ format: FORMAT, ...heading })}\n`;
  for (const step of steps) {
    text += `${JSON.stringify(step)}\n`;
    if (text.length < INLINE_IO_BYTES / 2) continue;
    hash.update(text);
    await state.disk.write(fd, Buffer.from(text));
    text = "";
    if (pacer.due) await pacer.pause();
  }
  await state.disk.write(fd, Buffer.from(`${text}${hash.update(text).digest("hex")}\n`));
}

/** Puts a staged and synced journal in place, durably. */
export async function publishJournal(state: StateFolder, journal: Journal): Promise<void> {
  state.disk.rename(stagedFileOf(state, journal), state.journal);
  await syncAll(state.disk, [state.path, state.slot(journal.transaction)]);
}

export async function replaceJournal(state: StateFolder, journal: Journal): Promise<void> {
  state.makeFolder(state.stage);
  state.makeFolder(state.slot(journal.transaction));
  await removeTree(state.disk, stagedFileOf(state, journal));
  await SyncBatch.run(state.disk, async (batch) => {
    await stageJournal(state, journal, batch);
    for (const folder of [state.path, state.stage]) await batch.add(folder);
  });
  await publishJournal(state, journal);
}

/** Undefined if there is none. Throws `corrupt_state` for one that is damaged or newer. */
export async function readJournal(state: StateFolder): Promise<Journal | undefined> {
  if (!state.has(state.journal, "file")) return undefined;
  const text = state.disk.readText(state.journal);
  const format = parse(text.slice(0, text.indexOf("\n")))?.format;
  if (typeof format === "number" && format > FORMAT) throw newerFormat(state.journal, format);

  const heading = headingOf(text);
  if (!heading) throw damaged(state);
  const steps: CommitStep[] = [];
  const pacer = new Pacer();
  for (const line of text.split("\n").slice(1, -2)) {
    if (pacer.due) await pacer.pause();
    const step = parse(line);
    if (!isStep(step)) throw damaged(state);
    steps.push(step);
  }
  return { ...heading, steps };
}

/** Undefined unless the whole text is sound. */
export function headingOf(text: string): Heading | undefined {
  const body = text.slice(0, text.lastIndexOf("\n", text.length - 2) + 1);
  if (text !== `${body}${digestOf(body)}\n`) return undefined;
  const { format, ...heading } = parse(body.slice(0, body.indexOf("\n"))) ?? {};
  return format === FORMAT && isHeading(heading) ? heading : undefined;
}

function damaged(state: StateFolder): VshError {
  return new VshError(
    "corrupt_state",
    `${state.journal} is damaged, so an interrupted commit cannot be put right, and nothing was touched. Run \`vsh recover --discard\` to set it aside with the files that it displaced, then check the workspace.`,
  );
}

// A checksum finds damage, but anyone can compute one. What follows keeps a forged journal inside the workspace.

type Fields = Record<string, unknown>;

function parse(line: string): Fields | undefined {
  try {
    return Object(JSON.parse(line));
  } catch {
    return undefined;
  }
}

const isText = (value: unknown) => typeof value === "string";
const isSlot = (value: unknown) =>
  typeof value === "string" && /^(kept\/\d+|\d+\.(new|old))(\.out)?$/.test(value);
const isListOf = (value: unknown, test: (item: Fields) => boolean) =>
  Array.isArray(value) && value.every(test);

function isHeading(heading: Fields): heading is Fields & Heading {
  const { marker, transaction, owner, at, verifiedPaths, notices } = heading;
  const unsettled: Fields = Object(heading.unsettled ?? { outcome: "rolled_back", paths: [], rescue: [] });
  return (
    isTransactionName(transaction) &&
    [marker, owner].every(isText) &&
    [at, verifiedPaths].every(Number.isSafeInteger) &&
    isListOf(notices, isText) &&
    (unsettled.outcome === "rolled_back" || unsettled.outcome === "completed") &&
    isListOf(unsettled.paths, isChangeable) &&
    isListOf(unsettled.rescue, (item) => isSlot(item?.slot) && isChangeable(item.path))
  );
}

/** Whether each operation has a `before`, an `after` and a `slot`. */
const SHAPES = new Map<unknown, readonly boolean[]>([
  ["add", [false, true, true]],
  ["remove", [true, false, true]],
  ["swap", [true, true, true]],
  ["mkdir", [false, true, false]],
  ["rmdir", [true, false, false]],
  ["chmod", [true, true, false]],
  ["seal", [true, true, false]],
]);

function isStep(step: Fields | undefined): step is Fields & CommitStep {
  const [before, after, slot] = SHAPES.get(step?.op) ?? [];
  if (!step || before === undefined || !isChangeable(step.path)) return false;
  const fits = (entry: unknown, present?: boolean) => (present ? isEntry(Object(entry)) : entry === null);
  return (
    fits(step.before, before) && fits(step.after, after) && (slot ? isSlot(step.slot) : !("slot" in step))
  );
}

function isEntry({ type, size, mode }: Fields): boolean {
  const known = type === "file" || type === "directory" || type === "symlink";
  return known && [size, mode].every(Number.isSafeInteger);
}
