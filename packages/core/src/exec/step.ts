// Turns what a command changed into the same plain data that a program's run gives.
import { readlinkSync } from "node:fs";
import type { LandingPlan } from "../commands/changes/landing.js";
import type { CommandWrites } from "../commands/changes/writes.js";
import { digestOf } from "../digest.js";
import type { ProtectionSpec } from "../glob/protection.js";
import { MAX_MERGED_BYTES, MAX_STORED_COMMAND_BYTES, MAX_STORED_FILE_BYTES } from "../limits.js";
import { canonicalDiff, transitionsOf } from "../model/canonical.js";
import type { Change } from "../model/change.js";
import type { Step } from "../model/changeset.js";
import { ContentWriter } from "../model/content.js";
import { emptyFacts, type Refusal } from "../model/facts.js";
import { EMPTY_READ_SET } from "../model/read-set.js";
import { Pacer } from "../pacer.js";
import { readIfIntactSync } from "../read-intact.js";
import { looksBinary } from "../text/encoding.js";
import type { Context } from "../transactions/context.js";
import type { Draft } from "../transactions/draft.js";
import { FileError, refusedLinks } from "../tree/index.js";
import type { CommandFiles } from "./command-files.js";
import { layerOf } from "./prepare.js";

interface Source {
  writes: CommandWrites;
  files: CommandFiles;
  /** What was hidden from the command. */
  protection: ProtectionSpec;
  base: Draft | undefined;
}

export async function stepOf(
  context: Context,
  plan: LandingPlan,
  source: Source,
): Promise<{ step: Step; content: Uint8Array[] }> {
  const { writes, protection, base } = source;
  const changes = canonicalDiff([...plan.transitions.values()]);
  const content = await contentOf(context, changes, source);

  const began = Date.parse(base?.versions[0]?.header.createdAt ?? "");
  const onDisk = [...plan.transitions.values()].flatMap(({ path, after }) => {
    const stamp = writes.scan.stamps.get(path);
    return stamp?.type === "file" ? { path, stamp, after } : [];
  });
  const facts = {
    ...emptyFacts(),
    refusals: linkRefusals(context, changes, source),
    hardLinked: onDisk
      .filter(({ stamp, after }) => stamp.nlink > 1 && after?.type === "file")
      .map(({ path }) => path),
    // The command may have been written for the older text. For a path in the draft, the commit finds the conflict.
    newerEdits: onDisk
      .filter(({ path, stamp }) => Math.floor(stamp.ctimeMs) > began && writes.draft.get(path) === undefined)
      .map(({ path }) => path),
    leftOut: plan.named,
    hiddenFromCommands: [protection],
  };
  const reads = JSON.stringify({ ...EMPTY_READ_SET, protection });
  return { step: { changes, content: content.index, reads, facts }, content: content.parts() };
}

/** The new content, and as for a program the old text of what was edited, so that it can be shown and merged later. */
async function contentOf({ root }: Context, changes: readonly Change[], { writes, files, base }: Source) {
  const [content, pacer] = [new ContentWriter(), new Pacer()];
  const isHeld = (digest: string) => content.has(digest) || base?.contents.isKept(digest);
  const fits = (size: number, most: number) =>
    size <= most && content.size + size <= MAX_STORED_COMMAND_BYTES;
  for (const { path, from = path, kind, type, before, after } of changes) {
    if (pacer.due) await pacer.pause();
    if (type === "symlink") {
      const links = [
        before?.digest && !isHeld(before.digest) && `${root}/${from}`,
        after && `${writes.folder}/${path}`,
      ];
      for (const bytes of links.flatMap((link) => (link ? [readlinkSync(link, "buffer")] : [])))
        content.addBytes({ digest: digestOf(bytes), bytes });
    }
    if (type !== "file" || !after?.digest) continue;
    const { digest, size } = after;
    const isNew = !isHeld(digest);
    const bytes =
      isNew && fits(size, MAX_STORED_FILE_BYTES)
        ? readIfIntactSync(`${writes.folder}/${path}`, size, digest)
        : undefined;
    if (bytes) content.addBytes({ digest, bytes });
    else if (isNew) content.addLocation(digest, { spooled: await files.spool(path, digest) });

    if (kind !== "modify" || !before?.digest || isHeld(before.digest) || !fits(before.size, MAX_MERGED_BYTES))
      continue;
    const old = readIfIntactSync(`${root}/${path}`, before.size, before.digest);
    if (old && !looksBinary(old))
      content.addBytes({ digest: before.digest, bytes: old }, bytes && { digest, bytes });
  }
  return content;
}

function linkRefusals(
  context: Context,
  changes: readonly Change[],
  { writes, protection, base }: Source,
): Refusal[] {
  const [layer, own] = [layerOf(base), new Set<string>()];
  for (const { path, after } of transitionsOf(changes)) {
    layer.set(path, after);
    own.add(path);
  }
  const load = (path: string, digest: string) => {
    const bytes = own.has(path)
      ? readlinkSync(`${writes.folder}/${path}`, "buffer")
      : base?.contents.readSync(digest);
    if (!bytes) throw new FileError("ENOENT", path);
    return { bytes: Buffer.from(bytes), canSplice: false };
  };
  return refusedLinks({ ...context.workspace, protection }, { layer, load }, changes);
}
