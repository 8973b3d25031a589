import { VshError } from "@vsh/core";
import { commit, commitUnasked } from "../committing.js";
import { EXIT } from "../exit-codes.js";
import { resolveId } from "../ids.js";
import { reportFailure } from "../report/failure.js";
import { reportOutcome } from "../report/receipt.js";
import { defineSubcommand } from "../subcommand.js";

export default defineSubcommand({
  usage: "ID",
  operands: [1, 1],
  about: `All of it is applied, or none. It is judged again under this command's policy, and
any check that has not passed on it is run first. Committing it a second time changes nothing.`,
  async run(invocation, { operands: [typed] }) {
    const runtime = await invocation.open();
    const before = await runtime.get(await resolveId(runtime, typed));
    const hasCheckToRun = before.checks.some(({ status }) => status !== "passed");
    if (hasCheckToRun && before.previewRetained && before.state !== "pending_approval") {
      return reportOutcome(invocation, await commitUnasked(invocation, runtime, before));
    }
    try {
      return reportOutcome(invocation, await commit(invocation, runtime, before));
    } catch (error) {
      if (before.state !== "rejected" || !VshError.is(error, "wrong_state")) throw error;
      reportFailure(invocation.terminal, error);
      return EXIT.refused;
    }
  },
});
