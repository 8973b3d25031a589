import { accessSync, constants, existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { CommandTable } from "../commands/definitions.js";
import { openCommitter } from "../commit/committer.js";
import type { Committer } from "../commit/contract.js";
import type { Disk } from "../commit/disk.js";
import { codeOf, VshError } from "../errors.js";
import { isTighter, type ProtectionSpec } from "../glob/protection.js";
import {
  type Budget,
  DEFAULT_BUDGET,
  DEFAULT_RETENTION,
  MAX_LIFETIME_MS,
  type Retention,
} from "../limits.js";
import { budgetOf } from "../option-values.js";
import type { RuntimeOptions } from "../options.js";
import { type Policy, resolvePolicy } from "../policy/policy.js";
import { checkedFunctionSets } from "../pool/function-sets.js";
import { Pools, sandboxesOf } from "../pool/languages.js";
import { memoryStore } from "../store/memory-store.js";
import type { StoreConnection } from "../store/store.js";
import type { WorkspaceSpec } from "../tree/index.js";
import { invalid, requireFunction, requireObject, withIntegers } from "../validate.js";
import { OpenDrafts } from "./open-drafts.js";

/** What one runtime has, and every stage of a transaction's life needs. */
export interface Context {
  readonly root: string;
  readonly workspace: WorkspaceSpec;
  readonly policy: Policy;
  readonly budget: Budget;
  readonly retention: Retention;
  readonly pools: Pools;
  readonly store: StoreConnection;
  readonly committer: Committer;
  readonly drafts: OpenDrafts;
  readonly commands: CommandTable;
  readonly onEvent: RuntimeOptions["onEvent"];
  /** Each ends a run or a wait that is under way, when the runtime closes. */
  readonly interrupts: Set<() => void>;
  isClosing: boolean;
}

const OPTIONS = [
  "root",
  "sandbox",
  "languages",
  "functions",
  "runner",
  "commands",
  "checks",
  "store",
  "policy",
  "scope",
  "budget",
  "retention",
  "onEvent",
];

export async function openContext(options: RuntimeOptions, disk?: Disk): Promise<Context> {
  // A misspelt `policy` or `scope` must not quietly leave the default in force.
  requireObject("The argument of Runtime.open", options, OPTIONS);
  const { store = memoryStore(), onEvent } = options;
  const root = workspaceRoot(options.root);
  const sandboxes = sandboxesOf(options.sandbox, options.languages);
  const functions = checkedFunctionSets(options.functions);
  if (typeof store?.connect !== "function") throw invalid("store", "a store, such as sqliteStore()", store);
  if (onEvent !== undefined && onEvent !== null) requireFunction("onEvent", onEvent);
  const commands = new CommandTable(options);
  const policy = resolvePolicy(options.policy, options.scope);
  const budget = budgetOf(DEFAULT_BUDGET, options.budget);
  const retention = withIntegers("retention", DEFAULT_RETENTION, options.retention, () => [
    1,
    MAX_LIFETIME_MS,
  ]);

  const committer = await openCommitter(root, disk);
  return {
    root,
    workspace: {
      root,
      givenRoot: resolve(options.root),
      umask: umask(),
      protection: policy.protection,
      functions,
    },
    policy,
    budget,
    retention,
    committer,
    store: await store.connect({ root, stateFolder: committer.stateFolder }),
    pools: new Pools(sandboxes),
    drafts: new OpenDrafts(),
    commands,
    onEvent,
    interrupts: new Set(),
    isClosing: false,
  };
}

/** The very same value unless a call protects more, so that a worker need not be sent it again. */
export function workspaceUnder({ workspace }: Context, protection: ProtectionSpec): WorkspaceSpec {
  return isTighter(protection, workspace.protection) ? { ...workspace, protection } : workspace;
}

export function workspaceRoot(given: unknown): string {
  if (typeof given !== "string" || given === "") throw invalid("root", "the path of a folder", given);
  const refuse = (problem: string, cause?: unknown) =>
    new VshError("invalid_argument", `The workspace ${JSON.stringify(given)} ${problem}.`, { cause });
  let root: string;
  try {
    root = realpathSync.native(given);
    if (statSync(root).isDirectory()) accessSync(root, constants.X_OK);
  } catch (cause) {
    throw refuse(
      codeOf(cause) === "ENOENT" ? "does not exist" : `cannot be opened (${codeOf(cause)})`,
      cause,
    );
  }
  if (!statSync(root).isDirectory()) throw refuse("is not a folder");
  return root;
}

export function hasWorkspace({ root }: Context): boolean {
  return existsSync(`${root}/.`);
}

/** A folder that has gone reads as empty, so no answer about the workspace is used without this. */
export function requireWorkspace(context: Context): void {
  if (hasWorkspace(context)) return;
  const message = `The workspace ${JSON.stringify(context.root)} has been removed or moved. Put it back, or open the folder where it is now.`;
  throw new VshError("storage_failed", message);
}

/** `process.umask()` clears the mask for a moment in order to read it, which other threads could notice. */
function umask(): number {
  try {
    const octal = /^Umask:\s*(\d+)/m.exec(readFileSync("/proc/self/status", "latin1"))?.[1];
    if (octal) return Number.parseInt(octal, 8);
  } catch {
    // Only Linux publishes it.
  }
  return process.umask();
}

/** Calls `interrupt` if the caller aborts or the runtime closes before `work` settles. */
export async function interruptible<T>(
  context: Context,
  signal: AbortSignal | undefined,
  work: Promise<T>,
  interrupt: () => void,
): Promise<T> {
  context.interrupts.add(interrupt);
  signal?.addEventListener("abort", interrupt);
  if (context.isClosing || signal?.aborted) interrupt();
  try {
    return await work;
  } finally {
    context.interrupts.delete(interrupt);
    signal?.removeEventListener("abort", interrupt);
  }
}
