import { type Runtime, VshError } from "@vsh/core";
import { resolveId, shortId } from "../ids.js";
import { BRIEF_PATHS } from "../limits.js";
import { reportOutcome } from "../report/receipt.js";
import { findings } from "../report/sections.js";
import { abridge } from "../report/words.js";
import { defineSubcommand } from "../subcommand.js";

/** An approval names one exact diff, so it would be of no use to the rebase that stale work needs. */
async function refuseIfStale(runtime: Runtime, transaction: string, signal: AbortSignal): Promise<void> {
  if (!(await runtime.get(transaction)).previewRetained) return;
  const { stale, paths } = await runtime.check(transaction, { signal });
  if (!stale) return;
  const changed = abridge(paths, BRIEF_PATHS, (left) => `and ${left} more`).join(", ");
  const message = `${shortId(transaction)} is stale, and was not approved. These changed after the preview: ${changed}.`;
  throw new VshError("stale", message, { transaction, paths });
}

export default defineSubcommand({
  usage: "ID",
  operands: [1, 1],
  about: "The approval is yours, as the operating-system user. It changes no file: commit does.",
  flags: {
    comment: { value: "TEXT", help: "A remark for the audit trail" },
    "ttl-ms": { value: "N", number: true, help: "How long the approval holds (default 15 minutes)" },
  },
  async run(invocation, { operands: [typed], flags: { comment, "ttl-ms": ttlMs } }) {
    const runtime = await invocation.open();
    const { user: principal, detail } = invocation;
    const id = await resolveId(runtime, typed);
    await refuseIfStale(runtime, id, invocation.signal);
    const receipt = await runtime.approve(id, { principal, comment, ttlMs, detail });
    invocation.terminal.print(findings(invocation, receipt.findings));
    return reportOutcome(invocation, receipt);
  },
});
