import { EXIT } from "../exit-codes.js";
import { resolveId } from "../ids.js";
import { printProposal, reportOutcome } from "../report/receipt.js";
import { neededChanges } from "../report/sections.js";
import { defineSubcommand } from "../subcommand.js";

export default defineSubcommand({
  usage: "ID PATH...",
  operands: [2, Number.POSITIVE_INFINITY],
  about: `Paths are relative to the workspace, as the diff shows them. The result is a new
transaction that needs its own approval, and the old one is discarded.`,
  flags: { exact: { help: "Take only the changes at these paths, and none below them" } },
  async run(invocation, { operands: [typed, ...paths], flags: { exact } }) {
    const runtime = await invocation.open();
    const { terminal, user: principal, detail, signal } = invocation;
    const id = await resolveId(runtime, typed);
    const { needed } = await runtime.planNarrow(id, paths, { exact });
    terminal.print(neededChanges(invocation, needed));
    if (needed.length > 0 && terminal.interactive && !(await terminal.confirm("Keep them too?", signal))) {
      terminal.print("Left as it was.");
      return EXIT.waiting;
    }
    const receipt = await runtime.narrow(id, paths, { exact, principal, detail });
    await printProposal(invocation, runtime, receipt);
    return reportOutcome(invocation, { ...receipt, ...(terminal.json && { needed }) });
  },
});
