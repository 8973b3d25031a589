import {
  type Change,
  type PreviewOptions,
  type Receipt,
  type SeenFiles,
  type TransactionReceipt,
  VshError,
} from "@vsh/core";
import { Declaration } from "../asked/declaration.js";
import type { PersonMessages } from "../asked/follow-up.js";
import { packFor } from "../asked/pack.js";
import { MAX_TASK_CHARS, MAX_WILDCARDS } from "../limits.js";
import type { Settings } from "../options.js";
import { namePaths } from "../quoted.js";
import type { Action } from "../record/action.js";
import type { TurnLog } from "../record/log.js";
import { actionOf, changeAction } from "./change-actions.js";

/** What a draft takes from its turn. */
export interface DraftContext {
  settings: Settings;
  words: PersonMessages;
  log: TurnLog;
  seen: SeenFiles;
  /** In a host's own loop nothing says when the task is over, so there each step is submitted at once. */
  submitsEachStep: boolean;
}

/** A draft that has not ended: its newest version, and all that its steps declared. */
export interface OpenDraft {
  head: TransactionReceipt;
  declared: readonly string[];
}

type StepOptions = Pick<
  PreviewOptions,
  "base" | "intent" | "task" | "packs" | "detail" | "principal" | "scope" | "seen" | "signal"
>;

export interface StepRequest {
  paths: readonly string[];
  intent: string | null | undefined;
  signal: AbortSignal | undefined;
}

/** The one draft in which a task's changes gather. The model never learns its id. */
export class Draft {
  readonly #context: DraftContext;
  #open: OpenDraft | undefined;
  /** What a reviewer has narrowed away. */
  #leftOut: Action[] = [];

  constructor(context: DraftContext) {
    this.#context = context;
  }

  get open(): OpenDraft | undefined {
    return this.#open;
  }

  /** Takes up the draft of a turn that was interrupted, unless someone has dealt with it since. */
  async resume(earlier: OpenDraft): Promise<void> {
    const head = await this.#get(earlier.head.transaction).catch(() => undefined);
    if (!head?.previewRetained) return;
    this.#open = { ...earlier, head };
    this.#context.log.record({ ...changeAction(head, "done", ""), state: "drafted" });
  }

  /** Runs a program that changes nothing, on the workspace as the draft would leave it. */
  read(code: string, input: unknown, signal: AbortSignal | undefined): Promise<Receipt> {
    const {
      settings: { runtime, principal },
      seen,
    } = this.#context;
    const run = () =>
      runtime.preview(code, { input, principal, seen, signal, base: this.#open?.head.transaction });
    return run().catch((error) => this.#endedElsewhere(error).then(run));
  }

  /** Adds what a program or a command changes. The receipt's `changes` are the step's own, whether or not it was taken. */
  async step(
    { paths, intent, signal }: StepRequest,
    run: (options: StepOptions) => Promise<Receipt>,
  ): Promise<Receipt> {
    const {
      settings: { principal, scope },
      words: { request },
      log,
      seen,
    } = this.#context;
    const before = this.#open?.head;
    const declared = [...(this.#open?.declared ?? []), ...paths];
    const receipt = await run({
      base: before?.transaction,
      intent: intent ?? undefined,
      task: request.length > MAX_TASK_CHARS ? `${request.slice(0, MAX_TASK_CHARS)}… (cut)` : request,
      packs: [this.#packFor(declared)],
      detail: "full",
      principal,
      scope,
      seen,
      signal,
    }).catch(async (error) => {
      await this.#endedElsewhere(error);
      throw new Error("Someone else has committed or ended the draft, so this step was not taken.");
    });
    const own = { ...receipt, changes: changesSince(before, receipt) };
    if (receipt.transaction !== null && receipt.previewRetained) {
      this.#open = { head: receipt, declared };
      log.record({ ...changeAction(own, "done", ""), state: "drafted" });
    } else if (receipt.state === "no_changes" && receipt.draft === null) {
      this.#open = undefined;
    }
    return own;
  }

  /** The newest version as the store has it: a reviewer may have decided on it, narrowed it or rebased it. */
  async refresh(): Promise<TransactionReceipt> {
    const open = this.#open as OpenDraft;
    let head = await this.#get(open.head.transaction);
    while (head.supersededBy) {
      const next = await this.#get(head.supersededBy);
      const changes = next.narrows ? changesSince(next, head) : [];
      if (changes.length > 0)
        this.#leftOut.push(changeAction({ ...head, changes }, "rejected", "was left out by the reviewer"));
      head = next;
    }
    this.#open = { ...open, head };
    return head;
  }

  /** Moves it onto today's files. Gives what was lost on the way, for the model to redo. */
  async rebase(signal: AbortSignal | undefined): Promise<Action[]> {
    const {
      settings: { runtime, principal },
      log,
    } = this.#context;
    const { head, declared } = this.#open as OpenDraft;
    const options = { principal, signal, detail: "full", packs: [this.#packFor(declared)] } as const;
    let drop: readonly string[] = [];
    const rebased = await runtime.rebase(head.transaction, options).catch((error) => {
      if (!VshError.is(error, "stale")) throw error;
      drop = error.paths ?? [];
      return runtime.rebase(head.transaction, { ...options, drop });
    });
    if (rebased.state === "denied") return this.end(actionOf(rebased));
    this.#open = rebased.transaction === null ? undefined : { head: rebased, declared };
    if (drop.length === 0) return [];
    const kept = new Set(rebased.changes.map(({ path }) => path));
    const changes = head.changes.filter(({ path }) => !kept.has(path));
    const lost = actionOf({ ...head, changes, state: "stale", commit: null, stalePaths: [...drop] });
    log.record(lost);
    return [lost];
  }

  async discard(): Promise<void> {
    const { runtime, principal } = this.#context.settings;
    const head = await this.refresh();
    if (head.previewRetained) await runtime.discard(head.transaction, { principal });
    this.end(...(head.previewRetained ? [] : [actionOf(head)]));
  }

  /** Records how it ended for this turn. The next step starts another. */
  end(...ending: Action[]): Action[] {
    const actions = [...ending, ...this.#leftOut.splice(0)];
    this.#open = undefined;
    for (const action of actions) this.#context.log.record(action);
    return actions;
  }

  /** A draft is open to reviewers all along. Rethrows an error that has any other cause. */
  async #endedElsewhere(error: unknown): Promise<void> {
    const head = this.#open && VshError.is(error, "wrong_state") ? await this.refresh() : undefined;
    if (!head || head.previewRetained) throw error;
    this.end(actionOf(head));
  }

  #get(id: string): Promise<TransactionReceipt> {
    return this.#context.settings.runtime.get(id, { detail: "full" });
  }

  #packFor(declared: readonly string[]) {
    const {
      settings: { runtime, autoApprove, reviewer },
      words: { request },
    } = this.#context;
    const declaration = new Declaration(declared, runtime.root);
    if (declaration.vague.length > 0) {
      throw new Error(
        `${namePaths(declaration.vague)} could mean any path. Declare files, folders, or patterns with at most ` +
          `${MAX_WILDCARDS} wildcards that start with a folder or end with an extension.`,
      );
    }
    return packFor({ request, declaration, needsApproval: !autoApprove?.changes, hasReviewer: !!reviewer });
  }
}

/** The changes that one version has and another does not. */
function changesSince(other: Receipt | undefined, { changes }: Receipt): Change[] {
  const keyOf = ({ path, from, after }: Change) => JSON.stringify([path, from, after]);
  const known = new Set(other?.changes.map(keyOf));
  return changes.filter((change) => !known.has(keyOf(change)));
}
