import { EXIT } from "../exit-codes.js";
import { resolveId } from "../ids.js";
import { reportOutcome } from "../report/receipt.js";
import { defineSubcommand } from "../subcommand.js";

export default defineSubcommand({
  usage: "ID",
  operands: [1, 1],
  flags: { comment: { value: "TEXT", help: "Why; the proposer can read it" } },
  async run(invocation, { operands: [typed], flags: { comment } }) {
    const runtime = await invocation.open();
    const { user: principal, detail } = invocation;
    reportOutcome(
      invocation,
      await runtime.reject(await resolveId(runtime, typed), { principal, comment, detail }),
    );
    return EXIT.done;
  },
});
