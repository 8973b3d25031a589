import { PROGRAM_FLAGS, PROGRAM_USAGE, previewProgram } from "../program.js";
import { concludeRun } from "../review/conclude.js";
import { defineSubcommand } from "../subcommand.js";

export default defineSubcommand({
  usage: PROGRAM_USAGE,
  operands: [0, 1],
  about: "If the policy wants a review, it asks on a terminal and otherwise exits with 4.",
  flags: PROGRAM_FLAGS,
  async run(invocation, given) {
    const { runtime, receipt } = await previewProgram(invocation, given);
    return concludeRun(invocation, runtime, receipt);
  },
});
