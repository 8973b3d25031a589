import { parentPort, receiveMessageOnPort } from "node:worker_threads";
import { touch } from "../least-recently-used.js";
import { MAX_WORKER_DRAFTS } from "../limits.js";
import type { TypedState } from "../model/change.js";
import { readIfIntactSync } from "../read-intact.js";
import type { DraftVersion } from "../run/job.js";
import { asBuffer } from "../text/encoding.js";
import { type BaseChanges, type ContentLoader, FileError, Layer } from "../tree/index.js";
import type { ContentAnswer, LayerUpdate, Question, WorkerMessage, WorkerSetup } from "./jobs.js";

/** A worker's side of `DraftSource`. A program's calls are synchronous, so it blocks until each reply comes. */
export class DraftClient {
  /**
   * By draft, least recently used first: the last version that a run began with. A version never changes, so the next
   * step needs only what is new.
   */
  readonly #last = new Map<string, { id: string; layer: Layer<TypedState> }>();

  constructor(private readonly replies: WorkerSetup["replies"]) {}

  base({ first, id }: DraftVersion): BaseChanges {
    const last = this.#last.get(first);
    let layer = last?.layer ?? new Layer<TypedState>();
    if (last?.id !== id) {
      const { isWhole, paths } = this.#ask<LayerUpdate>({ layerSince: last?.id });
      if (isWhole) layer = new Layer();
      for (const [path, after] of paths) layer.set(path, after);
    }
    touch(this.#last, first, { id, layer }, () => this.#last.size > MAX_WORKER_DRAFTS);
    return { layer, load: this.load };
  }

  readonly load: ContentLoader = (path, digest) => {
    const answer = this.#ask<ContentAnswer>({ content: digest });
    if ("bytes" in answer) return { ...answer, bytes: asBuffer(answer.bytes) };
    const read = () => {
      for (const file of answer.files) {
        const bytes = readIfIntactSync(file, answer.size, digest);
        if (bytes) return asBuffer(bytes);
      }
      const hint = "The draft took it from a file that has changed on disk since. Rebase the draft first.";
      throw new FileError("EIO", path, hint);
    };
    let bytes = answer.spooled ? undefined : read();
    return {
      canSplice: false,
      spooled: answer.spooled,
      get bytes() {
        bytes ??= read();
        return bytes;
      },
    };
  };

  #ask<Reply>(question: Question): Reply {
    const { port, bell } = this.replies;
    Atomics.store(bell, 0, 0);
    parentPort?.postMessage({ question } satisfies WorkerMessage);
    Atomics.wait(bell, 0, 0);
    return receiveMessageOnPort(port)?.message;
  }
}
