// Finding the transactions that a caller means, or should hear of.

import { type ReceiptSummary, type TransactionReceipt, WAITING_STATES } from "@vsh/core";
import { invalidArgument } from "@vsh/core/validate";
import type { Call } from "./call.js";
import type { Successor } from "./call-result.js";
import { MIN_ID_CHARS } from "./limits.js";

type Lookup = Pick<Call, "runtime" | "memory" | "own">;

const SHORT_ID = new RegExp(`^([0-9a-f]{${MIN_ID_CHARS},63})(?:…|\\.{3})?$`);

/** The id of the caller's that starts with `given`. Anything else is left for the runtime to refuse. */
export async function resolveId({ runtime, memory, own }: Lookup, given: string): Promise<string> {
  const prefix = SHORT_ID.exec(given.trim().toLowerCase())?.[1];
  if (prefix === undefined) return given;
  const stored = await runtime.list?.({ prefix, proposer: own.proposer, limit: 2 });
  const [id = given, other] = new Set([
    ...memory.idsStarting(prefix),
    ...(stored?.items ?? []).map(({ transaction }) => transaction),
  ]);
  if (other === undefined) return id;
  throw invalidArgument(`Several of your ids start with ${prefix}. Give more of the id.`);
}

/** Follows `supersededBy` to its end. */
export async function successorOf({ runtime, own }: Lookup, first: TransactionReceipt): Promise<Successor> {
  const get = (id: string) => runtime.get(id, { ...own, detail: "full" });
  let receipt = first;
  let leftOut: string[] | undefined;
  while (receipt.supersededBy) {
    const next = await get(receipt.supersededBy);
    if (next.narrows === receipt.transaction) {
      const kept = new Set(next.changes.map(({ path }) => path));
      const { changes } = await get(receipt.transaction);
      leftOut = [...(leftOut ?? []), ...changes.map(({ path }) => path).filter((path) => !kept.has(path))];
    }
    receipt = next;
  }
  return { receipt, leftOut };
}

/** The caller's newest waiting work other than `except`. An undo cannot be built on. */
export async function openDraft(
  { runtime, own }: Lookup,
  except: string | null,
): Promise<ReceiptSummary | undefined> {
  const page = await runtime.list?.({ state: WAITING_STATES, proposer: own.proposer, limit: 3 });
  return page?.items.find(({ transaction, draft }) => draft && transaction !== except);
}
