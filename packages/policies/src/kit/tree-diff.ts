import { hash } from "node:crypto";
import { posix } from "node:path";
import type { Change, FileTree, NodeState } from "@vsh/core";
import { invalidArgument } from "@vsh/core/validate";

interface Node {
  type: Change["type"];
  state: NodeState;
}

const FOLDER: Node = { type: "directory", state: { digest: null, size: 0, mode: 0o755 } };

function nodesOf(tree: FileTree, contents: Map<string, Uint8Array>): Map<string, Node> {
  const nodes = new Map<string, Node>();
  const place = (path: string, node: Node) => {
    if ((nodes.get(path) ?? node) !== node) {
      throw invalidArgument(`${JSON.stringify(path)} is both a file and a folder in the tree.`);
    }
    nodes.set(path, node);
  };
  for (const [path, entry] of Object.entries(tree)) {
    if (path.split("/").some((name) => ["", ".", ".."].includes(name))) {
      throw invalidArgument(`${JSON.stringify(path)} must be a relative path such as "src/a.ts".`);
    }
    const { content, link, mode } = (
      typeof entry === "string" || entry instanceof Uint8Array ? { content: entry } : { ...entry }
    ) as { content?: unknown; link?: unknown; mode?: number };
    const data = link ?? content;
    if (typeof data !== "string" && !(data instanceof Uint8Array)) {
      const forms = "text, bytes, { content, mode } or { link }. Leave out a file that does not exist";
      throw invalidArgument(`${JSON.stringify(path)} must be ${forms}.`);
    }
    const bytes = Buffer.from(data);
    const digest = hash("sha256", bytes);
    contents.set(digest, bytes);
    const state = { digest, size: bytes.length, mode: link ? 0o777 : (mode ?? 0o644) };
    place(path, { type: link ? "symlink" : "file", state });
    for (let folder = posix.dirname(path); folder !== "."; folder = posix.dirname(folder))
      place(folder, FOLDER);
  }
  return nodes;
}

/** The changes that a runtime would report for a program that turns `before` into `after`. */
export function diffTrees(before: FileTree, after: FileTree) {
  const contents = new Map<string, Uint8Array>();
  const [old, now] = [nodesOf(before, contents), nodesOf(after, contents)];
  const gone = new Map([...old].filter(([path, { type }]) => now.get(path)?.type !== type));
  const sourceOf = (path: string, { type, state }: Node) => {
    const alike = [...gone].filter(([, node]) => node.type === type && node.state.digest === state.digest);
    const namesake = alike.find(([from]) => posix.basename(from) === posix.basename(path));
    return type === "directory" ? undefined : (namesake ?? (state.size > 0 ? alike[0] : undefined));
  };

  const changes: Change[] = [];
  for (const [path, node] of now) {
    const { type, state } = node;
    const was = old.get(path);
    if (was?.type === type) {
      const differs = was.state.digest !== state.digest || was.state.mode !== state.mode;
      if (differs) changes.push({ path, kind: "modify", type, before: was.state, after: state });
      continue;
    }
    const source = sourceOf(path, node);
    if (source) {
      gone.delete(source[0]);
      changes.push({ path, kind: "rename", from: source[0], type, before: source[1].state, after: state });
    } else changes.push({ path, kind: "create", type, before: null, after: state });
  }
  for (const [path, { type, state }] of gone)
    changes.push({ path, kind: "delete", type, before: state, after: null });

  const existing = new Set([...old.values()].map(({ state }) => state.digest));
  const copied = changes.filter(
    ({ kind, after }) => kind === "create" && after?.digest && existing.has(after.digest),
  );
  const files = [...old].filter(
    ([path, { type }]) => type !== "directory" && !/(^|\/)node_modules\//.test(path),
  );
  return {
    changes,
    read: (digest: string) => contents.get(digest),
    facts: { copied: copied.map(({ path }) => path), workspaceFiles: files.length },
  };
}
