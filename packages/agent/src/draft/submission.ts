import {
  type Approver,
  type ChangeRequest,
  type Decision,
  reviewAndCommit,
  type TransactionReceipt,
  type TransactionState,
} from "@vsh/core";
import { withAnswer } from "../asked/follow-up.js";
import { extrasAmong } from "../asked/pack.js";
import { secondOpinion } from "../asked/reviewer.js";
import { messageOf } from "../error-message.js";
import { quoteReason } from "../quoted.js";
import type { Action } from "../record/action.js";
import { actionOf, changeAction, describeFindings, revisionsWanted } from "./change-actions.js";
import type { Draft, DraftContext } from "./draft.js";
import { describeActions, feedbackOn } from "./feedback.js";

export interface SubmitOptions {
  signal: AbortSignal | undefined;
  /** Part of the task is missing, so nothing is committed without a person. */
  isUnfinished: boolean;
  onCheck?: ((name: string) => void) | undefined;
}

export interface SubmitResult {
  /** `sent_back`: the model has something to mend, and may then submit again. */
  ending: "committed" | "sent_back" | "stopped";
  /** For the model. */
  text: string;
}

/** Takes a draft to its end: back to the model, to the person, or into the workspace. */
export class Submission {
  readonly #context: DraftContext;
  readonly #draft: Draft;
  /** The versions that went back, by who sent them. Each cause has its own bound. */
  readonly #sentBack = { extras: new Set<string>(), rules: new Set<string>(), person: new Set<string>() };
  /** The reviewing model's objection, while it is on its way to the model. */
  #objection: string | undefined;

  constructor(context: DraftContext, draft: Draft) {
    this.#context = context;
    this.#draft = draft;
  }

  /** Whatever goes wrong on the way, the answer comes from the stored receipt. */
  async submit(options: SubmitOptions): Promise<SubmitResult> {
    const { settings, log } = this.#context;
    for (let rebases = 0; this.#draft.open; rebases++) {
      const { head } = this.#draft.open;
      try {
        const result = await this.#review(options);
        if (result.ending !== "stale") return result;
        if (rebases === settings.limits.maxAttempts) return this.#end(result.action);
        const lost = await this.#draft.rebase(options.signal).catch(() => this.#draft.end(result.action));
        if (lost.length > 0)
          return { ending: log.isClosed ? "stopped" : "sent_back", text: describeActions(lost) };
      } catch (error) {
        return this.#end(unconfirmed(head, error));
      }
    }
    return { ending: "stopped", text: "Nothing was committed: the workspace holds those changes already." };
  }

  async #review(options: SubmitOptions): Promise<SubmitResult | { ending: "stale"; action: Action }> {
    const { runtime, principal } = this.#context.settings;
    const { signal, onCheck } = options;
    const start = await this.#draft.refresh();
    const extras = start.previewRetained ? extrasAmong(start.findings) : [];
    if (extras.length > 0 && this.#mayReturnExtras)
      return this.#returnExtras(start, describeFindings(extras));

    const approver = this.#approver(start, options);
    const flow = { principal, signal, onCheck, approver, detail: "full" } as const;
    const { outcome, receipt, error } = await reviewAndCommit(runtime, start, flow);
    if (outcome === "uncertain") return this.#end(unconfirmed(start, error));
    if (outcome === "stale")
      return { ending: "stale", action: actionOf({ ...receipt, state: "stale", commit: null }) };
    if (outcome === "failed" && !signal?.aborted)
      return this.#end(
        changeAction(receipt, "failed", `could not be committed: ${quoteReason(messageOf(error))}`),
      );

    const head = await this.#draft.refresh();
    if (head.state === "stale") return { ending: "stale", action: actionOf(head) };
    if (this.#objection) return this.#returnExtras(head, this.#objection);
    if (signal?.aborted || !this.#maySendBack(head)) return this.#end(actionOf(head));
    const { rules, person } = this.#sentBack;
    if (head.changesRequested) this.#addToRequest(head.changesRequested);
    (head.changesRequested ? person : rules).add(revisionKey(head));
    return this.#sendBack(head, `was sent back: ${revisionsWanted(head)}`);
  }

  /** What a reviewer asks for is no extra. */
  #addToRequest({ comment, lines }: ChangeRequest): void {
    const { words } = this.#context;
    Object.assign(words, withAnswer(words, "", [comment ?? "", ...lines.map(({ text }) => text)].join("\n")));
  }

  /** Extras go back once in a turn. After that the person decides. */
  get #mayReturnExtras(): boolean {
    return this.#sentBack.extras.size === 0 && !this.#context.log.isClosed;
  }

  /** What comes back unchanged goes to the person, so that tests which failed already cannot trap the work. */
  #maySendBack(receipt: TransactionReceipt): boolean {
    const { settings, log } = this.#context;
    const sent = receipt.changesRequested ? this.#sentBack.person : this.#sentBack.rules;
    const hasRoom = sent.size < settings.limits.maxAttempts && !log.isClosed;
    return receipt.state === "needs_revision" && hasRoom && !sent.has(revisionKey(receipt));
  }

  async #returnExtras(receipt: TransactionReceipt, extras: string): Promise<SubmitResult> {
    this.#objection = undefined;
    this.#sentBack.extras.add(receipt.transaction);
    // A lone program is sooner sent again than taken back in part.
    if (this.#context.submitsEachStep && receipt.steps === 1) await this.#draft.discard();
    return this.#sendBack(receipt, `does more than was asked: ${extras}`);
  }

  #sendBack(receipt: TransactionReceipt, detail: string): SubmitResult {
    const action = changeAction(receipt, "returned", detail);
    this.#context.log.record(action);
    const text = [describeActions([action]), ...feedbackOn(receipt), this.#nextStep].join("\n");
    return { ending: "sent_back", text };
  }

  get #nextStep(): string {
    if (!this.#draft.open)
      return "Send the program again without that. If the request needs it, send it unchanged: the person will decide.";
    const insist = this.#context.submitsEachStep ? "send a program that changes nothing" : "reply again";
    return `The draft still holds all of it. Mend it with a further change. If it has to stay as it is, ${insist}: the person will decide.`;
  }

  #end(action: Action): SubmitResult {
    const actions = this.#draft.end(action);
    const ending = actions.every(({ state }) => state === "committed") ? "committed" : "stopped";
    return { ending, text: describeActions(actions) };
  }

  #approver(start: TransactionReceipt, { signal, isUnfinished }: SubmitOptions): Approver {
    const { person, principal } = this.#context.settings;
    const states: TransactionState[] = ["pending_approval"];
    if (isUnfinished) states.push("auto_approved");
    if (!this.#maySendBack({ ...start, state: "needs_revision", commit: null }))
      states.push("needs_revision");
    return {
      principal: person?.principal ?? principal,
      states,
      ask: async (receipt, { changed }) => {
        const opinion = changed ? undefined : await this.#secondOpinion(receipt, isUnfinished, signal);
        if (opinion?.approved) return { decision: "recorded" };
        if (opinion?.objects && this.#mayReturnExtras) this.#objection = opinion.remark;
        return this.#objection ? { decision: "later" } : this.#askPerson(receipt, opinion?.remark, signal);
      },
    };
  }

  async #secondOpinion(receipt: TransactionReceipt, isUnfinished: boolean, signal: AbortSignal | undefined) {
    const { settings } = this.#context;
    const { reviewer } = settings;
    if (!reviewer || receipt.state !== "pending_approval" || extrasAmong(receipt.findings).length > 0)
      return undefined;
    return secondOpinion({ ...settings, reviewer }, receipt, { mayApprove: !isUnfinished, signal });
  }

  async #askPerson(
    receipt: TransactionReceipt,
    objection: string | undefined,
    signal: AbortSignal | undefined,
  ): Promise<Decision> {
    const { person } = this.#context.settings;
    if (!person) return { decision: "later" };
    const files = await this.#wholeDiff(receipt.transaction);
    const { decision, comment, lines } = await person.review({ receipt, files, objection }, signal);
    if (decision === "request_changes") return { decision, comment, lines };
    return decision === "approve" || decision === "reject" ? { decision, comment } : { decision: "later" };
  }

  async #wholeDiff(id: string) {
    const files = [];
    let cursor: string | undefined;
    do {
      const page = await this.#context.settings.runtime.evidence(id, { cursor });
      files.push(...page.files);
      cursor = page.next ?? undefined;
    } while (cursor);
    return files;
  }
}

/** A reviewer can send the same version back twice, with other words. */
function revisionKey({ transaction, changesRequested }: TransactionReceipt): string {
  return `${transaction} ${changesRequested?.at}`;
}

function unconfirmed(receipt: TransactionReceipt, error: unknown): Action {
  return changeAction(receipt, "unconfirmed", `could not be confirmed: ${messageOf(error)}`);
}
