import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import type { Runner, RunnerJob, RunnerLayer } from "@vsh/core";
import { onTestFinished } from "vitest";
import { temporaryFolder, write } from "./workspace.js";

type Files = Record<string, string>;

const LIMITS = { timeoutMs: 60_000, maxMemoryBytes: 2 ** 30, maxProcesses: 256, maxDiskBytes: 2 ** 30 };

/** A workspace, and the means to run jobs on it as a runtime would. All is removed when the test ends. */
export function jobsOn(runner: Runner, files: Files = {}) {
  const parent = jobFolder();
  const root = write(path.join(parent, "work space"), files);
  const own = jobFolder(runner.folderFor(root));
  const fresh = () => fs.mkdtempSync(path.join(own, "part-"));
  const cache = fresh();

  const layer = (content: Files, removed: string[] = []): RunnerLayer => {
    const folder = write(fresh(), content);
    fs.chmodSync(folder, fs.statSync(root).mode);
    for (const gone of removed) fs.mkdirSync(path.join(folder, path.dirname(gone)), { recursive: true });
    return { folder, removed };
  };

  type Overrides = Partial<Omit<RunnerJob, "limits">> & { limits?: Partial<RunnerJob["limits"]> };
  const sh = async (
    script: string,
    { onText, ...more }: Overrides & { onText?(text: string): void } = {},
  ) => {
    let output = "";
    const result = await runner.run({
      root,
      layers: [],
      argv: ["sh", "-c", script],
      env: { PATH: process.env.PATH ?? "" },
      network: false,
      mounts: [],
      output(bytes) {
        output += Buffer.from(bytes).toString();
        onText?.(output);
      },
      signal: new AbortController().signal,
      temporary: fresh(),
      cache,
      ...more,
      limits: { ...LIMITS, ...more.limits },
    });
    return { ...result, output };
  };
  return { parent, root, layer, sh };
}

/** A command may leave folders that are closed to their own user. */
function jobFolder(parent?: string): string {
  const folder = temporaryFolder(parent);
  onTestFinished(() => void execFileSync("sh", ["-c", 'chmod -R u+rwx "$0"; rm -rf "$0"', folder]));
  return folder;
}

/** What a folder holds with a layer over it: by path, each file's text, "folder", or "-> " and a link's target. */
export function contentOf(root: string, layer?: RunnerLayer): Files {
  const content = new Map<string, string>();
  const drop = (top: string) => {
    for (const name of content.keys()) if (name === top || name.startsWith(`${top}/`)) content.delete(name);
  };
  const read = (base: string, folder = "") => {
    for (const entry of fs.readdirSync(path.join(base, folder), { withFileTypes: true })) {
      const name = path.join(folder, entry.name);
      const file = path.join(base, name);
      if (entry.isDirectory()) {
        content.set(name, "folder");
        read(base, name);
        continue;
      }
      drop(name);
      content.set(
        name,
        entry.isSymbolicLink() ? `-> ${fs.readlinkSync(file)}` : fs.readFileSync(file, "utf8"),
      );
    }
  };
  read(root);
  for (const gone of layer?.removed ?? []) drop(gone);
  if (layer) read(layer.folder);
  return Object.fromEntries(content);
}

/** The command lines of this machine's processes that contain `word`. */
export function processesWith(word: string): string[] {
  const lines = execFileSync("ps", ["-A", "-ww", "-o", "args="], { encoding: "utf8" }).split("\n");
  return lines.filter((line) => line.includes(word));
}
