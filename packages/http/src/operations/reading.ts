import type { TransactionState } from "@vsh/core";
import { z } from "zod";
import { resolveId } from "../ids.js";
import { MAX_EVIDENCE_BYTES, MAX_WAIT_MS, MIN_EVIDENCE_BYTES } from "../limits.js";
import { operation } from "../operation.js";
import { untilEither } from "../signals.js";
import { ANYONE, cursor, detail, paging, wholeNumber } from "./fields.js";

export const reading = [
  operation({
    id: "listTransactions",
    method: "get",
    path: "/transactions",
    summary: "List transactions, newest first",
    roles: ANYONE,
    query: z.strictObject({
      state: z.string().optional().describe("One state, or several with commas between them."),
      proposer: z.string().optional(),
      path: z.string().optional().describe("Only work that changes this file, or anything in this folder."),
      text: z
        .string()
        .optional()
        .describe("Each word is in the intent, a changed path or a person's name, or starts the id."),
      ...paging,
    }),
    reply: "TransactionPage",
    async handle({ runtime, visible, query: { state, ...query } }) {
      if (visible.proposer && query.proposer && query.proposer !== visible.proposer) {
        return { items: [], next: null };
      }
      // Core refuses a state that it does not know, and says which it does.
      return runtime.list({
        ...query,
        ...visible,
        state: state?.split(",") as TransactionState[] | undefined,
      });
    },
  }),

  operation({
    id: "getTransaction",
    method: "get",
    path: "/transactions/{id}",
    summary: "Get a receipt, or wait for a decision",
    roles: ANYONE,
    query: z.strictObject({
      detail,
      waitMs: wholeNumber(0, MAX_WAIT_MS).describe(
        "Wait this long for `pending_approval` or `committing` to end.",
      ),
    }),
    reply: "Receipt",
    handle: ({ runtime, id, visible, query, ...call }) =>
      untilEither(call, (signal) => runtime.get(id, { ...query, ...visible, signal })),
  }),

  operation({
    id: "getEvidence",
    method: "get",
    path: "/transactions/{id}/evidence",
    summary: "Get the program and a page of its diffs",
    roles: ANYONE,
    query: z.strictObject({
      path: z.string().optional().describe("Only this file."),
      step: wholeNumber(1, Number.MAX_SAFE_INTEGER).describe("Only what this step changed, from 1."),
      since: z.string().optional().describe("Only what has changed since this earlier version of the draft."),
      cursor,
      maxBytes: wholeNumber(MIN_EVIDENCE_BYTES, MAX_EVIDENCE_BYTES).describe(
        "The most patch text in the page. Default 64 KiB.",
      ),
      maxLines: wholeNumber(1, MAX_EVIDENCE_BYTES).describe("The most patch lines in the page."),
    }),
    reply: "Evidence",
    handle: async ({ runtime, id, visible, query }) =>
      runtime.evidence(id, { ...query, ...visible, since: await resolveId(runtime, query.since, visible) }),
  }),

  operation({
    id: "getPatch",
    method: "get",
    path: "/transactions/{id}/patch",
    summary: "Download the whole change for `git apply`",
    roles: ANYONE,
    reply: "Patch",
    async handle({ runtime, id, visible }) {
      const patch = await runtime.patch(id, visible);
      const disposition = `attachment; filename="${encodeURIComponent(id.slice(0, 12))}.patch"`;
      return new Response(patch, {
        headers: { "Content-Type": "text/x-diff", "Content-Disposition": disposition },
      });
    },
  }),

  operation({
    id: "checkTransaction",
    method: "get",
    path: "/transactions/{id}/check",
    summary: "Find out whether it has gone stale, writing nothing",
    roles: ANYONE,
    reply: "Check",
    handle: ({ runtime, id, visible, signal }) => runtime.check(id, { ...visible, signal }),
  }),

  operation({
    id: "listHistory",
    method: "get",
    path: "/history",
    summary: "Read the audit trail, newest first",
    roles: ANYONE,
    query: z.strictObject({ transaction: z.string().optional(), ...paging }),
    reply: "HistoryPage",
    handle: async ({ runtime, visible, query }) =>
      runtime.history({
        ...query,
        ...visible,
        transaction: await resolveId(runtime, query.transaction, visible),
      }),
  }),
];
