import { SeenFiles } from "@vsh/core";
import type { PersonMessages } from "../asked/follow-up.js";
import { Draft } from "../draft/draft.js";
import { Submission, type SubmitResult } from "../draft/submission.js";
import type { Facts } from "../honesty/backing.js";
import type { PermissionRequest, Settings } from "../options.js";
import type { Action, Entry } from "../record/action.js";
import { TurnLog } from "../record/log.js";
import { openProblems } from "../record/status.js";

/** What a turn takes from the conversation around it. */
export interface Conversation {
  earlier: readonly Entry[];
  seen: SeenFiles;
  onAction(action: Action): void;
  onCheck(name: string): void;
}

/** What the tools of one turn share: the person's words, the draft, what has been done, and asking for permission. */
export class TurnState {
  readonly settings: Settings;
  readonly words: PersonMessages;
  readonly log: TurnLog;
  readonly facts: Facts;
  readonly draft: Draft;
  readonly submitsEachStep: boolean;
  readonly #submission: Submission;
  readonly #onCheck: Conversation["onCheck"] | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(settings: Settings, words: PersonMessages, conversation?: Conversation) {
    const { runtime, commands = {}, limits } = settings;
    const { earlier = [], seen = new SeenFiles(), onAction, onCheck } = conversation ?? {};
    this.settings = settings;
    this.words = { ...words };
    this.log = new TurnLog(limits.maxAttempts, onAction);
    this.facts = {
      actions: this.log.entries,
      earlier,
      commands: Object.keys(commands),
      draftCommands: runtime.commands,
    };
    this.submitsEachStep = !conversation;
    const context = {
      settings,
      words: this.words,
      log: this.log,
      seen,
      submitsEachStep: this.submitsEachStep,
    };
    this.draft = new Draft(context);
    this.#submission = new Submission(context, this.draft);
    this.#onCheck = onCheck;
  }

  /** Has the draft checked, reviewed and committed. `isCut`: the model was stopped before it had finished. */
  async submit(signal: AbortSignal | undefined, { isCut = false } = {}): Promise<SubmitResult> {
    const { log } = this;
    const hasGap = openProblems(log.entries).some(
      ({ kind, state }) => kind === "change" && state !== "returned",
    );
    const isUnfinished = !this.submitsEachStep && (isCut || hasGap || log.isClosed);
    const result = await this.#submission.submit({ signal, isUnfinished, onCheck: this.#onCheck });
    return log.isClosed ? { ...result, text: `${result.text}\n${STOP}` } : result;
  }

  /** Calls made in parallel take turns, so each sees any denial of the one before. */
  inOrder<T>(work: () => Promise<T>): Promise<T> {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => {});
    return result;
  }

  /** Asks the person unless the host has approved it beforehand. Gives the reply for the model if the answer is no. */
  async refusalOf(request: PermissionRequest, signal: AbortSignal | undefined): Promise<string | undefined> {
    const { person, autoApprove } = this.settings;
    const { kind, name } = request;
    if (autoApprove?.[kind === "command" ? "commands" : "tools"]?.includes(name)) return undefined;
    const isPermitted = (await person?.permit(request, signal)) === true;
    signal?.throwIfAborted();
    if (isPermitted) return undefined;
    const detail = person
      ? `was refused by ${person.principal}`
      : "needs approval, and nobody is here to give it";
    this.log.record({ kind, name, state: person ? "rejected" : "denied", detail });
    return `NOT done: ${name} ${detail}. ${STOP}`;
  }
}

export const STOP = "Nothing more can be changed in this turn. Tell the person what was not done, and why.";
