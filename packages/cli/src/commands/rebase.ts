import { VshError } from "@vsh/core";
import { resolveId, shortId } from "../ids.js";
import { reportFailure } from "../report/failure.js";
import { printProposal, reportOutcome } from "../report/receipt.js";
import { defineSubcommand } from "../subcommand.js";

export default defineSubcommand({
  usage: "ID",
  operands: [1, 1],
  about: `Proposes the same edits on the files as they are now, merging where both sides changed a text file.
The result is a new transaction, judged afresh. Where edits overlap, nothing changes.`,
  flags: { drop: { value: "PATH", multiple: true, help: "Leave this path's changes out" } },
  async run(invocation, { operands: [typed], flags: { drop = [] } }) {
    const runtime = await invocation.open();
    const { terminal, user: principal, detail, signal } = invocation;
    const id = await resolveId(runtime, typed);
    try {
      const receipt = await runtime.rebase(id, { drop, principal, detail, signal });
      await printProposal(invocation, runtime, receipt);
      return reportOutcome(invocation, receipt);
    } catch (error) {
      if (!VshError.is(error, "stale") || !error.paths?.length) throw error;
      const drops = [...drop, ...error.paths].map((path) => `--drop=${path}`);
      return reportFailure(terminal, error, [
        `To keep the rest: ${invocation.commandLine("rebase", shortId(id), ...drops)}`,
        `To see its edits: ${invocation.commandLine("show", shortId(id), "--patch")}`,
      ]);
    }
  },
});
