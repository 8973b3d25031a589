// What a user has trusted, kept where no repository can bring its own: one file for each workspace.
import { hash, randomUUID } from "node:crypto";
import fs from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { VshError } from "@vsh/core";

const FORMAT = 1;

export interface TrustRecord {
  /** The SHA-256 of the config's text. */
  config: string;
  /** The SHA-256 of each pack's module or installed folder, by its absolute path. */
  packs: Record<string, string>;
}

export const sha256 = (data: string | Uint8Array) => hash("sha256", data);

/**
 * Not moved by `XDG_STATE_HOME`: MCP clients start their servers with `HOME` and little else, and a server
 * must find the same record as the user's shell. Undefined for a user with no home, who has trusted nothing.
 */
export function trustFolder(): string | undefined {
  try {
    return path.isAbsolute(homedir()) ? path.join(homedir(), ".local", "state", "vsh", "trust") : undefined;
  } catch {
    return undefined;
  }
}

function recordFile(root: string): string | undefined {
  const folder = trustFolder();
  return folder && path.join(folder, `${sha256(root)}.json`);
}

/** `root` has its links resolved, here and below. */
export function readTrustRecord(root: string): TrustRecord | undefined {
  const file = recordFile(root);
  if (!file || !fs.existsSync(file)) return undefined;
  const unusable = (problem: string, cause?: unknown) =>
    new VshError(
      "corrupt_state",
      `The trust record ${JSON.stringify(file)} ${problem}. Run \`vsh trust\` to write it again.`,
      { cause },
    );
  let stored: Partial<TrustRecord & { format: number }> | null;
  try {
    stored = JSON.parse(fs.readFileSync(file, "utf8"));
  } catch (cause) {
    throw unusable("cannot be read", cause);
  }
  const { format = 0, config, packs } = stored ?? {};
  if (format > FORMAT) throw unusable("was written by a newer release of VSH");
  if (format !== FORMAT || typeof config !== "string" || !packs) throw unusable("is damaged");
  return { config, packs };
}

export function writeTrustRecord(root: string, record: TrustRecord): void {
  const file = recordFile(root);
  if (!file) throw new VshError("storage_failed", "Trust is recorded in the home folder. Set HOME to one.");
  const temporary = `${file}.${randomUUID()}`;
  const text = `${JSON.stringify({ format: FORMAT, workspace: root, ...record }, null, 2)}\n`;
  try {
    fs.mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
    fs.writeFileSync(temporary, text, { mode: 0o600, flush: true });
    fs.renameSync(temporary, file);
  } catch (cause) {
    if (fs.existsSync(temporary)) fs.rmSync(temporary);
    const message = `Trust cannot be recorded: ${(cause as Error).message}. Name the file with --config instead.`;
    throw new VshError("storage_failed", message, { cause });
  }
}

/** False if there was none. */
export function removeTrustRecord(root: string): boolean {
  const file = recordFile(root);
  if (!file || !fs.existsSync(file)) return false;
  fs.rmSync(file);
  return true;
}
