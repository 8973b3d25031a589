import { EXIT } from "../exit-codes.js";
import { resolveId, shortId } from "../ids.js";
import { pathList } from "../report/sections.js";
import { defineSubcommand } from "../subcommand.js";

export default defineSubcommand({
  usage: "ID",
  operands: [1, 1],
  about: "Changes nothing. Exits with 5 if what the program read or would change now differs.",
  async run(invocation, { operands: [typed] }) {
    const runtime = await invocation.open();
    const id = await resolveId(runtime, typed);
    const result = await runtime.check(id, { signal: invocation.signal });
    const { bold, cyan, green, red } = invocation.terminal.style;
    invocation.terminal.report(result, () =>
      result.stale
        ? [
            `${bold(red("Stale"))}: ${shortId(id)}. These changed after the preview:`,
            ...pathList(invocation, result.paths),
            "",
            `Next: ${cyan(invocation.commandLine("rebase", shortId(id)))}`,
          ]
        : [`${bold(green("Up to date"))}: nothing that ${shortId(id)} relies on has changed.`],
    );
    return result.stale ? EXIT.stale : EXIT.done;
  },
});
