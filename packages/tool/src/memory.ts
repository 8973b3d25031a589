import { randomBytes } from "node:crypto";
import { SeenFiles, type TransactionReceipt } from "@vsh/core";
import { LRUCache } from "lru-cache";
import { REMEMBERED_IDS, REMEMBERED_NOTICES, REMEMBERED_OUTPUT_CHARS } from "./limits.js";

/**
 * What the tool remembers of one caller between calls, within fixed bounds. A tool makes its own. A host that makes
 * a tool for each request keeps one of these for each caller instead.
 */
export class CallerMemory {
  /** @internal What its programs read, so that a later one does not write old text over a newer edit. */
  readonly seen = new SeenFiles();
  readonly #ids = new LRUCache<string, true>({ max: REMEMBERED_IDS });
  readonly #sentBack = new LRUCache<string, number>({ max: REMEMBERED_IDS });
  readonly #notices = new LRUCache<string, true>({ max: REMEMBERED_NOTICES });
  readonly #outputs = new LRUCache<string, string>({
    maxSize: REMEMBERED_OUTPUT_CHARS,
    sizeCalculation: (output) => output.length + 1,
  });

  /** @internal */
  noteId(id: string): void {
    this.#ids.set(id, true);
  }

  /** @internal */
  idsStarting(prefix: string): string[] {
    return [...this.#ids.keys()].filter((id) => id.startsWith(prefix));
  }

  /** @internal How often a commit of this id was asked for, and answered with what to fix. */
  timesSentBack(receipt: TransactionReceipt): number {
    return this.#sentBack.get(keyOf(receipt)) ?? 0;
  }

  /** @internal */
  noteSentBack(receipt: TransactionReceipt): void {
    this.#sentBack.set(keyOf(receipt), this.timesSentBack(receipt) + 1);
  }

  /** @internal */
  wasTold(notice: string): boolean {
    return this.#notices.has(notice);
  }

  /** @internal A new task may be a new conversation, which has read no earlier reply. */
  noteNotices(notices: readonly string[], { isNewTask }: { isNewTask: boolean }): void {
    if (isNewTask) this.#notices.clear();
    for (const notice of notices) this.#notices.set(notice, true);
  }

  /** @internal For output that no transaction stores. The key is random, so that no other process answers to it. */
  keepOutput(output: string): string {
    const key = randomBytes(4).toString("hex");
    this.#outputs.set(key, output);
    return key;
  }

  /** @internal */
  output(key: string): string | undefined {
    return this.#outputs.get(key);
  }
}

/** A reviewer's request starts the count again, since the model has not read it yet. */
function keyOf({ transaction, changesRequested }: TransactionReceipt): string {
  return `${transaction} ${changesRequested?.at ?? ""}`;
}
