import { z } from "zod";
import { operation } from "../operation.js";
import { untilAbandoned } from "../signals.js";
import { ANYONE, detail } from "./fields.js";

export const lifecycle = [
  operation({
    id: "runChecks",
    method: "post",
    path: "/transactions/{id}/checks",
    summary: "Run the workspace's checks on waiting work",
    roles: ANYONE,
    body: z.strictObject({ detail }),
    reply: "Receipt",
    handle: ({ runtime, id, principal, visible, body, signal }) =>
      runtime.runChecks(id, { ...body, ...visible, principal, signal }),
  }),

  operation({
    id: "commit",
    method: "post",
    path: "/transactions/{id}/commit",
    summary: "Apply approved work, at most once",
    roles: ANYONE,
    body: z.strictObject({ detail }),
    reply: "Receipt",
    handle: ({ runtime, id, principal, visible, body, ...call }) =>
      untilAbandoned(call, (until) => runtime.commit(id, { ...body, ...visible, ...until, principal })),
  }),

  operation({
    id: "rebase",
    method: "post",
    path: "/transactions/{id}/rebase",
    summary: "Propose the same edits on today's files, merging where both sides changed one",
    roles: ANYONE,
    body: z.strictObject({ drop: z.array(z.string()).optional().describe("Paths to leave out."), detail }),
    reply: "Receipt",
    async handle({ runtime, proposals, id, principal, visible, body, signal }) {
      const rebase = () => runtime.rebase(id, { ...body, ...visible, principal, signal });
      // A reviewer is not held to the proposer's cap.
      if (visible.proposer === undefined) return rebase();
      // Someone else's id is `not_found`, even at the cap.
      await runtime.get(id, visible);
      return proposals.admitRebase(runtime, principal, id, rebase);
    },
  }),

  operation({
    id: "discard",
    method: "post",
    path: "/transactions/{id}/discard",
    summary: "Withdraw unfinished work",
    roles: ANYONE,
    body: z.strictObject({ detail }),
    reply: "Receipt",
    handle: ({ runtime, id, principal, visible, body }) =>
      runtime.discard(id, { ...body, ...visible, principal }),
  }),
];
