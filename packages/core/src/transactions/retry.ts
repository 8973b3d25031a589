import { VshError } from "../errors.js";
import { findingsOf } from "../format/record.js";
import { newFindings } from "../model/finding.js";
import type { TransactionReceipt } from "../model/receipt.js";
import { isWaiting } from "../model/states.js";
import type { DetailOptions } from "../options.js";
import type { Context } from "./context.js";
import { loadDraft } from "./draft.js";
import { judgeChangeset } from "./judge.js";
import { receiptOf } from "./present.js";
import { type CallRestrictions, conditionsOf } from "./restrictions.js";
import { loadSettled } from "./settle.js";

interface Call {
  proposer: string;
  key: string | undefined;
  /** A digest of what is asked. */
  request: string;
}

/** What an earlier call with the same idempotency key stored, if there was one. */
export async function earlierReceipt(
  context: Context,
  { proposer, key, request }: Call,
  options: CallRestrictions & DetailOptions,
): Promise<TransactionReceipt | undefined> {
  const [row] =
    key === undefined ? [] : await context.store.rows({ proposer, idempotencyKey: key, limit: 1 });
  if (!row) return undefined;
  const refuse = (problem: string) =>
    new VshError(
      "invalid_argument",
      `The idempotency key ${JSON.stringify(key)} ${problem}. Use a new key.`,
      {
        transaction: row.id,
      },
    );
  const head = await loadSettled(context, row.id);
  if (head.header.request !== request) throw refuse("was used with another program or input");
  const draft = await loadDraft(context, head);

  // The retry may go on to commit it, so what this call restricts has to hold too.
  const { policy } = conditionsOf(context, undefined, options);
  const { state } = head.status;
  if (policy !== context.policy && (isWaiting(state) || state === "committing" || state === "committed")) {
    await draft.contents.load(draft.changeset.changes);
    const judged = await judgeChangeset(context, policy, draft, { isUndo: false });
    const own = await judgeChangeset(context, context.policy, draft, { isUndo: false });
    const runtimeFinds = new Set(own.map((finding) => JSON.stringify(finding)));
    const [finding] = newFindings(
      findingsOf(head),
      judged.filter((it) => !runtimeFinds.has(JSON.stringify(it))),
    );
    if (finding)
      throw refuse(`was used for work that this call's scope or packs do not pass (${finding.rule})`);
  }
  return receiptOf(context, draft, options);
}
