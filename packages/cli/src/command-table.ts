import type { Subcommand } from "./subcommand.js";

interface Entry {
  summary: string;
  load(): Promise<{ default: Subcommand }>;
}

const entry = (summary: string, load: Entry["load"]): Entry => ({ summary, load });

/** Every command, in the order of the help. Each is loaded only when it is used, which keeps start-up short. */
export const COMMANDS: Readonly<Record<string, Entry>> = {
  init: entry("Set a project up, and a coding agent with --client", () => import("./commands/init.js")),
  doctor: entry("Try the set-up, and give the cure for what fails", () => import("./commands/doctor.js")),
  trust: entry("Have every command read the workspace's vsh.json", () => import("./commands/trust.js")),
  preview: entry("Show what a program would change", () => import("./commands/preview.js")),
  run: entry("Preview a program, and commit if the policy allows", () => import("./commands/run.js")),
  exec: entry("Run a real command, and treat its changes likewise", () => import("./commands/exec.js")),
  test: entry("Run the checks on a transaction", () => import("./commands/test.js")),
  list: entry("List the work that is waiting", () => import("./commands/list.js")),
  show: entry("Show a transaction and its diff", () => import("./commands/show.js")),
  review: entry("Step through waiting work on a terminal", () => import("./commands/review.js")),
  approve: entry("Allow a transaction to be committed", () => import("./commands/approve.js")),
  reject: entry("Turn a transaction down, with a comment", () => import("./commands/reject.js")),
  "request-changes": entry(
    "Send a transaction back to its proposer",
    () => import("./commands/request-changes.js"),
  ),
  narrow: entry("Keep only some of a transaction's changes", () => import("./commands/narrow.js")),
  check: entry("Say whether a transaction has gone stale", () => import("./commands/check.js")),
  rebase: entry(
    "Redo a transaction's edits on the files as they are now",
    () => import("./commands/rebase.js"),
  ),
  commit: entry("Apply a transaction to the workspace", () => import("./commands/commit.js")),
  discard: entry("Drop a transaction", () => import("./commands/discard.js")),
  undo: entry("Reverse a commit", () => import("./commands/undo.js")),
  log: entry("Show the audit trail", () => import("./commands/log.js")),
  gc: entry("Remove what is past retention", () => import("./commands/gc.js")),
  recover: entry("Settle a commit that was interrupted", () => import("./commands/recover.js")),
  policy: entry("Show the rules, explain a path or test a pack", () => import("./commands/policy.js")),
  mcp: entry("Serve the tools to an MCP client on stdio", () => import("./commands/mcp.js")),
  agent: entry("Have a model do a task, or talk to one", () => import("./commands/agent.js")),
};
