import { EXIT } from "../exit-codes.js";
import { outputEnd } from "../report/sections.js";
import { count } from "../report/words.js";
import type { Diagnosis } from "../setup/doctor/diagnosis.js";
import { diagnose } from "../setup/doctor/trials.js";
import { defineSubcommand } from "../subcommand.js";
import { visible } from "../terminal/escapes.js";

export default defineSubcommand({
  usage: "",
  operands: [0, 0],
  about: `Tries programs, the store, the config, the runner, each check and each client's server, and gives
the cure for what fails. It changes no file. Exits with 1 if something failed.`,
  flags: { "no-checks": { help: "Do not run the checks, which may be slow" } },
  async run(invocation, { flags }) {
    const { terminal, signal } = invocation;
    const { bold, green, red, yellow } = terminal.style;
    const labels = { ok: green("ok  "), warning: yellow("warn"), failed: red("FAIL") };
    const results: Diagnosis[] = [];
    for await (const result of diagnose(invocation, { runChecks: !flags["no-checks"] })) {
      if (signal.aborted) return EXIT.other;
      const { name, status, message, cure, output = "" } = result;
      const details = [...outputEnd(invocation, output), ...(cure ? [visible(cure)] : [])];
      terminal.print([
        `${labels[status]} ${bold(visible(name))}: ${visible(message)}`,
        ...details.map((line) => `     ${line}`),
      ]);
      results.push(result);
    }
    const failed = results.filter(({ status }) => status === "failed").length;
    terminal.report({ ok: failed === 0, results }, () => [
      "",
      failed > 0 ? `${count(failed, "problem")}.` : "Nothing failed.",
    ]);
    return failed > 0 ? EXIT.programFailed : EXIT.done;
  },
});
