import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { onTestFinished } from "vitest";

export type Files = Record<string, string | Uint8Array>;

export function temporaryFolder(parent = os.tmpdir()): string {
  return fs.realpathSync(fs.mkdtempSync(path.join(parent, "vsh-contract-")));
}

/** A new folder that holds `files`, removed when the test ends. */
export function workspace(files: Files = {}): string {
  const root = temporaryFolder();
  onTestFinished(() => fs.rmSync(root, { recursive: true, force: true, maxRetries: 3 }));
  return write(root, files);
}

export function write(folder: string, files: Files): string {
  fs.mkdirSync(folder, { recursive: true });
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), content);
  }
  return folder;
}
