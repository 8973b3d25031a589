import { homedir } from "node:os";
import path from "node:path";
import type { Command, Runner } from "@vsh/core";
import { invalidArgument } from "@vsh/core/validate";
import { isWithin, spellingsOf } from "./own-files.js";

export const RUNNER_NAMES = ["bubblewrap", "copy"] as const;

export async function createRunner(name: string): Promise<Runner> {
  const { bubblewrap, scratchCopy } = await import("@vsh/runner");
  if (name === "bubblewrap") return bubblewrap();
  if (name === "copy") return scratchCopy();
  throw invalidArgument(`The runner ${JSON.stringify(name)} is unknown. Give ${RUNNER_NAMES.join(" or ")}.`);
}

/**
 * Makes the path of each mount absolute. A command that could write one of `guarded`, the files that set the policy, would
 * choose its own judge, so a writable mount must not reach them.
 */
export function resolveCommand(command: Command, baseDir: string, guarded: readonly string[]): Command {
  const mounts = command.mounts?.map((mount) => {
    const absolute = path.resolve(baseDir, mount.path.replace(/^~(?=\/|$)/, homedir));
    const overlaps = (file: string) =>
      spellingsOf(file).some((one) =>
        spellingsOf(absolute).some((other) => isWithin(one, other) || isWithin(other, one)),
      );
    const reached = mount.writable ? guarded.find(overlaps) : undefined;
    if (reached === undefined) return { ...mount, path: absolute };
    throw invalidArgument(
      `The writable mount ${JSON.stringify(absolute)} would let a command change ${JSON.stringify(reached)}, ` +
        "on which the policy rests. Mount only the folders that the command needs, or mount this one read-only.",
    );
  });
  return mounts ? { ...command, mounts } : command;
}
