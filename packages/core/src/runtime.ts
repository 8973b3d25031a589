import { type Call, checkOptions } from "./call-options.js";
import { type RecoverOptions, type RecoveryReport, recoverWorkspace } from "./commit/recover.js";
import { VshError } from "./errors.js";
import type { Evidence } from "./evidence/evidence.js";
import type { FlowRuntime } from "./flow/flow-runtime.js";
import { reviewAndCommit } from "./flow/review-and-commit.js";
import { GC_INTERVAL_MS } from "./limits.js";
import type { AuditEvent } from "./model/audit.js";
import { definitionsOf } from "./model/built-in-functions.js";
import type { Command, CommandInfo } from "./model/command.js";
import type { FunctionDefinition } from "./model/functions.js";
import type { CommittedReceipt, Receipt, ReceiptSummary, TransactionReceipt } from "./model/receipt.js";
import type { Sandbox } from "./model/sandbox.js";
import type * as Options from "./options.js";
import { check } from "./transactions/check.js";
import { commit } from "./transactions/commit.js";
import { type Context, openContext, workspaceRoot } from "./transactions/context.js";
import { approve, discard, reject, requestChanges } from "./transactions/decisions.js";
import { gc } from "./transactions/gc.js";
import { narrow, planNarrow } from "./transactions/narrow.js";
import { preview } from "./transactions/preview.js";
import { get, history, list } from "./transactions/queries.js";
import { rebase } from "./transactions/rebase.js";
import { evidence, patch } from "./transactions/show.js";
import { undo } from "./transactions/undo.js";

/** The calls that can run a command or end a draft. */
const SWEEPS_AFTER: Call[] = ["exec", "runChecks", "run", "commit", "reject", "discard"];

// The code for commands is loaded on first use, since most processes never need it.
async function runChecks(context: Context, id: string, options: Options.RunChecksOptions) {
  return (await import("./exec/run-checks.js")).runChecks(context, id, options);
}

async function sweep(context: Context, options: { thorough: boolean }) {
  return (await import("./exec/sweep.js")).sweep(context, options);
}

/** One workspace under one policy. Every method fails with a `VshError`. */
export class Runtime {
  readonly #context: Context;
  readonly #calls = new Set<Promise<unknown>>();
  #closed: Promise<void> | undefined;
  #collectedAt = Number.NEGATIVE_INFINITY;
  #sweptAt = Number.NEGATIVE_INFINITY;
  #lastSweep = Promise.resolve();
  #isSweepDue = false;

  private constructor(context: Context) {
    this.#context = context;
  }

  /** Opens a workspace. It finishes or rolls back a commit that a crash cut short, and otherwise touches nothing. */
  static async open(options: Options.RuntimeOptions): Promise<Runtime> {
    return new Runtime(await openContext(options));
  }

  /** Settles the unfinished commit of a workspace that `open` refuses with `recovery_needed`. */
  static async recover(root: string, options?: RecoverOptions): Promise<RecoveryReport> {
    return recoverWorkspace(workspaceRoot(root), options);
  }

  /** The workspace: absolute, with links resolved. */
  get root(): string {
    return this.#context.root;
  }

  /** The names that a call's `language` takes, the default first. */
  get languages(): string[] {
    return this.#context.pools.languages;
  }

  /** What a language's sandbox tells a model about writing programs in it, if anything. */
  helpFor(language: string): Sandbox["help"] {
    return this.#context.pools.helpFor(language);
  }

  /** The `vsh.*` functions that its programs have. */
  get functions(): readonly FunctionDefinition[] {
    return definitionsOf(this.#context.workspace.functions ?? []);
  }

  /** What `exec` can run by name. */
  get commands(): readonly CommandInfo[] {
    return this.#context.commands.listing;
  }

  /** Whether its runner keeps commands from the rest of the machine. */
  get confinesCommands(): boolean {
    return this.#context.commands.runner?.confined ?? false;
  }

  /** The commands that must pass before a commit. */
  get checks(): readonly string[] {
    return this.#context.commands.checks;
  }

  /** Runs a program against a virtual copy of the workspace. Its errors and denials are in the receipt. */
  preview(code: string, options: Options.PreviewOptions = {}): Promise<Receipt> {
    return this.#call("preview", options, async (context) =>
      this.#tidyAfter(await preview(context, code, options)),
    );
  }

  /** `preview`, the checks, and then `commit` if the policy needs nobody's approval. */
  run(code: string, options: Options.RunOptions = {}): Promise<Receipt> {
    return this.#call("run", options, async (context) => {
      const receipt = await preview(context, code, options);
      if (receipt.transaction === null) return receipt;
      const result = await reviewAndCommit(stagesOf(context), receipt, options);
      if ("error" in result) throw result.error;
      return this.#tidyAfter(result.receipt);
    });
  }

  /**
   * Runs a real command in a view of the workspace and the draft. What it changes there is a step, whatever its exit
   * status. Only the host's own code may pass a definition: from anyone else, take only a name.
   */
  exec(command: string | Command, options: Options.ExecOptions = {}): Promise<Receipt> {
    return this.#call("exec", options, async (context) => {
      const { exec } = await import("./exec/exec.js");
      return this.#tidyAfter(await exec(context, command, options));
    });
  }

  /** Runs the transaction's checks on what its commit would leave, and records each result. */
  runChecks(id: string, options: Options.RunChecksOptions = {}): Promise<TransactionReceipt> {
    return this.#call("runChecks", options, (context) => runChecks(context, id, options));
  }

  /** The current receipt. With `waitMs`, it first waits that long for a decision, made in any process. */
  get(id: string, options: Options.GetOptions = {}): Promise<TransactionReceipt> {
    return this.#call("get", options, (context) => get(context, id, options));
  }

  /** Stored transactions, newest first. */
  list(options: Options.ListOptions = {}): Promise<Options.Page<ReceiptSummary>> {
    return this.#call("list", options, (context) => list(context, options));
  }

  /** The audit trail, newest first. */
  history(options: Options.HistoryOptions = {}): Promise<Options.Page<AuditEvent>> {
    return this.#call("history", options, (context) => history(context, options));
  }

  /** A page of diffs for a reviewer, made from the bytes and not from anything that the program said. */
  evidence(id: string, options: Options.EvidenceOptions = {}): Promise<Evidence> {
    return this.#call("evidence", options, (context) => evidence(context, id, options));
  }

  /** The whole diff, as `git apply` takes it. */
  patch(id: string, options: Options.OwnerOptions = {}): Promise<Uint8Array> {
    return this.#call("patch", options, (context) => patch(context, id, options));
  }

  /** Grants this transaction, with the findings that it has now, for a limited time. */
  approve(id: string, options: Options.ApproveOptions): Promise<TransactionReceipt> {
    return this.#call("approve", options, (context) => approve(context, id, options));
  }

  /** Ends waiting work and frees its content. The proposer can read the comment. */
  reject(id: string, options: Options.RejectOptions): Promise<TransactionReceipt> {
    return this.#call("reject", options, (context) => reject(context, id, options));
  }

  /** Sends waiting work back to its proposer. Every later version of it then needs a reviewer. */
  requestChanges(id: string, options: Options.RequestChangesOptions): Promise<TransactionReceipt> {
    return this.#call("requestChanges", options, (context) => requestChanges(context, id, options));
  }

  /** Ends waiting work without a verdict, and frees its content. */
  discard(id: string, options: Options.ActionOptions = {}): Promise<TransactionReceipt> {
    return this.#call("discard", options, (context) => discard(context, id, options));
  }

  /** Replaces waiting work with the part of it at or below `paths`, which then waits for review. */
  narrow(
    id: string,
    paths: readonly string[],
    options: Options.NarrowOptions = {},
  ): Promise<TransactionReceipt> {
    return this.#call("narrow", options, (context) => narrow(context, id, paths, options));
  }

  /** What `narrow` would keep, and which of that was not picked and why. It stores nothing. */
  planNarrow(
    id: string,
    paths: readonly string[],
    options: Options.NarrowOptions = {},
  ): Promise<Options.NarrowPlan> {
    return this.#call("planNarrow", options, (context) => planNarrow(context, id, paths, options));
  }

  /** Proposes waiting, stale or denied work again on today's files, merging where both sides changed one. */
  rebase(id: string, options: Options.RebaseOptions = {}): Promise<Receipt> {
    return this.#call("rebase", options, (context) => rebase(context, id, options));
  }

  /** Whether a commit would find the transaction stale. It records nothing. */
  check(id: string, options: Options.CheckOptions = {}): Promise<Options.CheckResult> {
    return this.#call("check", options, (context) => check(context, id, options));
  }

  /** Revalidates, applies all or nothing, and reads back. Asking again gives the same receipt. */
  commit(id: string, options: Options.CommitOptions = {}): Promise<CommittedReceipt> {
    return this.#call("commit", options, (context) => commit(context, id, options));
  }

  /** Proposes the inverse of a commit as a new transaction. */
  undo(id: string, options: Options.UndoOptions = {}): Promise<TransactionReceipt> {
    return this.#call("undo", options, (context) => undo(context, id, options));
  }

  /** Removes what is past its retention, which also happens by itself, and records that are damaged. */
  gc(options: Options.GcOptions = {}): Promise<Options.GcResult> {
    return this.#call("gc", options, async (context) => {
      const result = await gc(context, { ...options, thorough: true });
      await sweep(context, { thorough: true });
      return result;
    });
  }

  /** Cancels running programs and commands, and waits for commits. A process that forgets this still exits. */
  close(): Promise<void> {
    this.#closed ??= (async () => {
      const context = this.#context;
      context.isClosing = true;
      for (const interrupt of context.interrupts) interrupt();
      while (this.#calls.size > 0) await Promise.allSettled(this.#calls);
      await Promise.all([context.pools.release(), context.store.close()]);
    })();
    return this.#closed;
  }

  async #call<T>(call: Call, options: object, stage: (context: Context) => Promise<T>): Promise<T> {
    if (this.#context.isClosing) throw new VshError("closed", "This runtime is closed. Open another.");
    checkOptions(call, options);
    const running = stage(this.#context);
    this.#calls.add(running);
    try {
      return await running;
    } finally {
      if (SWEEPS_AFTER.includes(call)) this.#sweep();
      this.#calls.delete(running);
    }
  }

  /** For work that no caller waits for, but `close` does. Whatever stops it will stop a later call, which reports it. */
  #inBackground(work: Promise<unknown>): Promise<void> {
    const forget = () => void this.#calls.delete(work);
    this.#calls.add(work);
    return work.then(forget, forget);
  }

  /** Commands leave files behind that can be large, so those go as soon as they are of no use. */
  #sweep(): void {
    if (!this.#context.commands.runner || this.#isSweepDue) return;
    this.#isSweepDue = true;
    const next = this.#lastSweep.then(() => {
      const thorough = Math.abs(Date.now() - this.#sweptAt) >= GC_INTERVAL_MS;
      if (thorough) this.#sweptAt = Date.now();
      this.#isSweepDue = false;
      return sweep(this.#context, { thorough });
    });
    this.#lastSweep = this.#inBackground(next);
  }

  /** State grows only when work is stored, so that is when old state is cleared, behind the caller's back. */
  #tidyAfter(receipt: Receipt): Receipt {
    if (receipt.transaction !== null && Math.abs(Date.now() - this.#collectedAt) >= GC_INTERVAL_MS) {
      this.#collectedAt = Date.now();
      void this.#inBackground(gc(this.#context, { thorough: false }));
    }
    return receipt;
  }
}

/** The stages themselves and not the public methods, so that a `run` under way can finish while the runtime closes. */
function stagesOf(context: Context): FlowRuntime {
  return {
    get: (id, options) => get(context, id, options),
    check: (id, options) => check(context, id, options),
    runChecks: (id, options) => runChecks(context, id, options),
    commit: (id, options) => commit(context, id, options),
  };
}
