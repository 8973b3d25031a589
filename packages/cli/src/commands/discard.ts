import { EXIT } from "../exit-codes.js";
import { resolveId } from "../ids.js";
import { reportOutcome } from "../report/receipt.js";
import { defineSubcommand } from "../subcommand.js";

export default defineSubcommand({
  usage: "ID",
  operands: [1, 1],
  async run(invocation, { operands: [typed] }) {
    const runtime = await invocation.open();
    const { user: principal, detail } = invocation;
    reportOutcome(invocation, await runtime.discard(await resolveId(runtime, typed), { principal, detail }));
    return EXIT.done;
  },
});
