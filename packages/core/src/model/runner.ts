/** Runs a real program in a view of the workspace, and reports what it wrote there. */
export interface Runner {
  readonly name: string;
  /** Whether a command is kept from everything that its job does not show. */
  readonly confined: boolean;
  /** How many commands run at once, over all runtimes that share this object. Default 4. */
  readonly concurrency?: number;
  /** How many more may wait before a call is `busy`. Default 64. */
  readonly maxQueue?: number;
  /** An existing folder outside the workspace, private to this user, for layers, copies and scratch. */
  folderFor(root: string): string;
  /** Tries an empty command. Throws `runner_unavailable`, with the cause and the cure, if none can run. */
  probe(root: string): Promise<{ description: string; warnings: string[] }>;
  /** Resolves once no process of the command is left. It throws only if the command never started. */
  run(job: RunnerJob): Promise<RunnerResult>;
}

/**
 * Changes to a folder, held on disk: take away the `removed` paths, then lay the content of `folder` over the rest.
 * `folder` also has every folder above a removed path. Its modes are the ones that show.
 */
export interface RunnerLayer {
  folder: string;
  /** Relative and separated by "/". A folder goes with all that is in it. */
  removed: readonly string[];
}

export interface RunnerJob {
  /** The workspace, which must not be written. */
  root: string;
  /** The view is the workspace with these laid over it, in order. They must not be written either. */
  layers: readonly RunnerLayer[];
  /** The program, which is looked for on `env.PATH`, and its arguments. */
  argv: readonly string[];
  /** All of the environment, but for `HOME` and what else describes the runner's own set-up. */
  env: Readonly<Record<string, string>>;
  network: boolean;
  /** Shows `source` at `path`. Both are absolute. One inside the workspace is read-only, and no part of `written`. */
  mounts: readonly { path: string; source: string; writable: boolean }[];
  limits: { timeoutMs: number | null; maxMemoryBytes: number; maxProcesses: number; maxDiskBytes: number };
  /** Takes stdout and stderr as one stream. With `"terminal"` the command has this process's own three streams. */
  output: ((bytes: Uint8Array) => void) | "terminal";
  signal: AbortSignal;
  /** An empty folder below `folderFor(root)`, which the caller removes. */
  temporary: string;
  /** A folder beside it that no other job has meanwhile. A later job on this workspace may find it as it was left. */
  cache: string;
  /**
   * To be called for each `folder` that the runner makes to stand for the view's `path`, which is "" for the top.
   * It gives it the workspace's default ACL there, so that what the command makes gets the modes that it would on disk.
   */
  prepareFolder?(path: string, folder: string): void;
}

export interface RunnerResult {
  /** Null if the runner stopped it. As in a shell, 127 is a missing program, and 128 + N is signal N. */
  exitCode: number | null;
  signal: string | null;
  stopped: "timeout" | "cancelled" | "memory" | "processes" | "disk" | null;
  /** What turns the view before into the view after, in `temporary`. It may hold files that did not change. */
  written: RunnerLayer;
  /** What the caller should know, in sentences. */
  notices: string[];
}
