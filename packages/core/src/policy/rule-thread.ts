// The host's side of the worker in which slow rules run. `evaluate` needs it with no runtime at hand, so a process
// has one. It starts on first use, ends when idle, and never keeps the process alive by itself.
import { createRequire } from "node:module";
import { Worker } from "node:worker_threads";
import { MAX_INSPECTED_BYTES, RULE_WORKER_IDLE_MS, RULE_WORKER_LIMITS } from "../limits.js";
import type { Change } from "../model/change.js";
import { copyPieces, type Pieces, sizeOf } from "../model/pieces.js";
import type { RuleSource } from "./off-thread.js";
import type { RuleOutcome } from "./try-rule.js";

export interface RuleQuestion {
  rules: RuleSource[];
  change: Change;
  names: string[];
  isLargeCopy: boolean;
  content: Map<string, Pieces>;
}

/** One for each rule. Null if the worker could not load it. */
export type RuleAnswer = (RuleOutcome | null)[];

let worker: Worker | undefined;
/** Holds one question's content after another. A copy for each would wait for the worker's garbage collector. */
let shared: SharedArrayBuffer | undefined;
let idleTimer: NodeJS.Timeout | undefined;
let queue: Promise<unknown> = Promise.resolve();

/** One question at a time, so that a worker that dies takes no other with it. Never rejects. */
export function askRuleWorker(question: RuleQuestion): Promise<RuleAnswer> {
  const answer = queue.then(() => ask(question)).catch(() => question.rules.map(() => null));
  queue = answer;
  return answer;
}

function ask(question: RuleQuestion): Promise<RuleAnswer> {
  clearTimeout(idleTimer);
  worker ??= new Worker(createRequire(import.meta.url).resolve("#rule-worker"), {
    execArgv: [],
    resourceLimits: RULE_WORKER_LIMITS,
  }).on("error", () => {});
  const asked = worker;
  const stop = () => {
    worker = undefined;
    shared = undefined;
    void asked.terminate();
  };
  return new Promise((resolve) => {
    const onExit = () => {
      stop();
      resolve(question.rules.map(() => ({ hits: [], refusal: "too large to inspect" })));
    };
    asked.once("exit", onExit).once("message", (answer: RuleAnswer) => {
      asked.off("exit", onExit).unref();
      idleTimer = setTimeout(stop, RULE_WORKER_IDLE_MS).unref();
      resolve(answer);
    });
    asked.ref();
    asked.postMessage({ ...question, content: share(question.content) });
  });
}

function share(content: RuleQuestion["content"]): RuleQuestion["content"] {
  // Room for any file before and after. Only the pages that are written to take memory.
  const room = Math.max(2 * MAX_INSPECTED_BYTES, sizeOf([...content.values()].flat()));
  if (!shared || shared.byteLength < room) shared = new SharedArrayBuffer(room);
  const copies: RuleQuestion["content"] = new Map();
  let at = 0;
  for (const [digest, pieces] of content) {
    const copy = copyPieces(pieces, new Uint8Array(shared, at, sizeOf(pieces)));
    copies.set(digest, [copy]);
    at += copy.length;
  }
  return copies;
}
