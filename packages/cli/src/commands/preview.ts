import { PROGRAM_FLAGS, PROGRAM_USAGE, previewProgram } from "../program.js";
import { printProposal, reportOutcome } from "../report/receipt.js";
import { defineSubcommand } from "../subcommand.js";

export default defineSubcommand({
  usage: PROGRAM_USAGE,
  operands: [0, 1],
  about: "The program is JavaScript, TypeScript or Python. No file changes until you commit.",
  flags: PROGRAM_FLAGS,
  async run(invocation, given) {
    const { runtime, receipt } = await previewProgram(invocation, given);
    await printProposal(invocation, runtime, receipt);
    return reportOutcome(invocation, receipt);
  },
});
