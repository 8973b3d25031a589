// A workspace's own vsh.json can run code, through packs and commands. It is read only once its user has trusted it.

import fs from "node:fs";
import path from "node:path";
import { invalidArgument } from "@vsh/core/validate";
import { parseConfigText, readConfigText } from "./config-file.js";
import { realPath } from "./own-files.js";
import type { Config } from "./schema.js";
import {
  readTrustRecord,
  removeTrustRecord,
  sha256,
  type TrustRecord,
  writeTrustRecord,
} from "./trust-record.js";

const FILE_NAME = "vsh.json";

/** A workspace's `vsh.json` as it was at one moment. Reading it has run none of its packs. */
export interface WorkspaceConfig {
  file: string;
  text: string;
  /** The modules and installed packages that it loads as packs. */
  packs: string[];
  /** Whether exactly this text and these packs are trusted. */
  trusted: boolean;
  /** Trusts what was read, even if the files have changed since. */
  trust(): void;
}

function digestOf(location: string): string {
  const stats = fs.statSync(location, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats?.isFile() ? sha256(fs.readFileSync(location)) : "";
  const entries = fs.readdirSync(location, { withFileTypes: true }).map((entry) => {
    const inner = path.join(location, entry.name);
    return JSON.stringify([entry.name, entry.isSymbolicLink() ? fs.readlinkSync(inner) : digestOf(inner)]);
  });
  return sha256(entries.sort().join());
}

async function examine(file: string, text: string): Promise<{ config: Config; record: TrustRecord }> {
  const { parseConfig } = await import("./parse-config.js");
  const config = parseConfig(await parseConfigText(text, file), JSON.stringify(file));
  const packs: TrustRecord["packs"] = {};
  for (const specifier of (typeof config.policy === "object" && config.policy.packs) || []) {
    const module = await (await import("./packs.js")).locatePack(specifier, path.dirname(file));
    if (module) packs[module.location] = digestOf(module.location);
  }
  return { config, record: { config: sha256(text), packs } };
}

function changedPack(now: TrustRecord, trusted: TrustRecord): string | undefined {
  return Object.keys(now.packs).find((location) => now.packs[location] !== trusted.packs[location]);
}

/** The workspace's `vsh.json`, for a person to read and trust. Undefined if there is none. Throws if it is invalid. */
export async function readWorkspaceConfig(root: string): Promise<WorkspaceConfig | undefined> {
  const real = realPath(root);
  const file = path.join(real, FILE_NAME);
  if (!fs.existsSync(file)) return undefined;
  const text = await readConfigText(file);
  const { record } = await examine(file, text);
  let earlier: TrustRecord | undefined;
  try {
    earlier = readTrustRecord(real);
  } catch {
    // Trusting again is the cure for a damaged record.
  }
  return {
    file,
    text,
    packs: Object.keys(record.packs),
    trusted: earlier?.config === record.config && !changedPack(record, earlier),
    trust: () => writeTrustRecord(real, record),
  };
}

/** Ends the trust in a workspace's `vsh.json`. False if there was none. */
export function revokeTrust(root: string): boolean {
  return removeTrustRecord(realPath(root));
}

/** The config is parsed from the very text that was compared with the record. */
export async function readTrustedConfig(
  root: string,
  { required, onUntrusted }: { required?: boolean | undefined; onUntrusted?(file: string): void },
): Promise<{ file: string; config: Config } | undefined> {
  const real = realPath(root);
  const file = path.join(real, FILE_NAME);
  const refusal = (subject: string, problem: string) =>
    invalidArgument(`${JSON.stringify(subject)} ${problem}.`);
  const trusted = readTrustRecord(real);
  if (!fs.existsSync(file)) {
    if (trusted) throw refusal(file, "was trusted and is gone. Put it back, or run `vsh trust --revoke`");
    if (required) throw refusal(file, "does not exist. Run `vsh init` to write it");
    return undefined;
  }
  if (!trusted) {
    if (required) throw refusal(file, "is not trusted. Read it, then run `vsh trust`");
    onUntrusted?.(file);
    return undefined;
  }
  const changed = "has changed since it was trusted. Read it, then run `vsh trust`";
  const text = await readConfigText(file);
  if (sha256(text) !== trusted.config) throw refusal(file, changed);
  const { config, record } = await examine(file, text);
  const pack = changedPack(record, trusted);
  if (pack) throw refusal(pack, changed);
  return { file, config };
}
