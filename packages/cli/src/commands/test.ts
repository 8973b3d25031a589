import { RUNNER_FLAG } from "../common-flags.js";
import { EXIT } from "../exit-codes.js";
import { usageError } from "../flags.js";
import { resolveId } from "../ids.js";
import { reportOutcome } from "../report/receipt.js";
import { defineSubcommand } from "../subcommand.js";
import { LiveOutput } from "../terminal/live-output.js";

export default defineSubcommand({
  usage: "ID",
  operands: [1, 1],
  about: `The checks see the workspace as the commit would leave it, and what they write is dropped.
It commits nothing. Exits with 1 if a check failed.`,
  flags: { runner: RUNNER_FLAG },
  async run(invocation, { operands: [typed], flags: { runner } }) {
    await invocation.settings({ runner });
    const runtime = await invocation.open();
    const { terminal, user: principal, detail, signal } = invocation;
    const id = await resolveId(runtime, typed);
    if (runtime.checks.length === 0 && (await runtime.get(id)).checks.length === 0) {
      throw usageError(
        'There are no checks to run. Name them under "checks" in vsh.json, as `vsh init` does.',
      );
    }
    const output = new LiveOutput(terminal);
    const receipt = await runtime
      .runChecks(id, {
        principal,
        detail,
        signal,
        onCheck: (name) => output.begin(`Check ${name}`),
        onOutput: (text) => output.write(text),
      })
      .finally(() => output.end());
    reportOutcome(invocation, receipt);
    if (signal.aborted) return EXIT.other;
    return receipt.checks.every(({ status }) => status === "passed") ? EXIT.done : EXIT.programFailed;
  },
});
