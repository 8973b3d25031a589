export type NodeType = "file" | "directory" | "symlink";

/** `other` is a pipe, a socket or a device. */
export type EntryType = NodeType | "other";

export interface NodeState {
  /** SHA-256, in hex, of a file's bytes or a link's target. Null for a folder. */
  digest: string | null;
  /** In bytes. 0 for a folder. */
  size: number;
  /** Permission bits: `0o7777` of a file's, `0o777` of a folder's, and always `0o777` for a link. */
  mode: number;
}

/**
 * One line of a diff. A diff is sorted by path. A change of type is a deletion and then a creation of the
 * same path. Every entry of a created or deleted folder has its own change. A folder is never renamed,
 * and is modified only in its mode.
 */
export interface Change {
  path: string;
  kind: "create" | "modify" | "delete" | "rename";
  /** Where a renamed file or link was. `before` describes that path. */
  from?: string;
  type: NodeType;
  before: NodeState | null;
  after: NodeState | null;
}

export interface TypedState {
  type: NodeType;
  state: NodeState;
}

/** What one path holds before and after. */
export interface Transition {
  path: string;
  before: TypedState | null;
  after: TypedState | null;
}

/** A deletion and a creation in one diff that are one file, moved and edited. */
export interface Move {
  from: string;
  to: string;
}

export interface Summary {
  created: number;
  modified: number;
  deleted: number;
  renamed: number;
}

/** Every path that the changes touch, with both ends of a rename. One may come twice. */
export function pathsOf(changes: readonly Pick<Change, "path" | "from">[]): string[] {
  const paths: string[] = [];
  for (const { path, from } of changes) {
    if (from !== undefined) paths.push(from);
    paths.push(path);
  }
  return paths;
}
