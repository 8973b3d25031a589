import { EXIT } from "../exit-codes.js";
import { usageError } from "../flags.js";
import { resolveId } from "../ids.js";
import { reportOutcome } from "../report/receipt.js";
import { defineSubcommand } from "../subcommand.js";

function parseLineComment(given: string) {
  const [, path, line, text] = /^(.+?):([1-9]\d*):\s*(\S.*)$/s.exec(given) ?? [];
  if (path && line && text) return { path, line: Number(line), text };
  throw usageError(`--line takes PATH:LINE:TEXT, such as "src/app.ts:12:Use the logger", not "${given}".`);
}

export default defineSubcommand({
  usage: "ID --comment TEXT",
  operands: [1, 1],
  about: "The proposer reads what you wrote, and adds a step. Every later version needs a review.",
  flags: {
    comment: { value: "TEXT", help: "What to change" },
    line: {
      value: "PATH:LINE:TEXT",
      multiple: true,
      help: "A remark on one line of a file, as the change leaves it",
    },
  },
  async run(invocation, { operands: [typed], flags: { comment, line = [] } }) {
    if (!comment?.trim() && line.length === 0)
      throw usageError("Say what to change, with --comment or --line.");
    const lines = line.map(parseLineComment);
    const runtime = await invocation.open();
    const { user: principal, detail } = invocation;
    const id = await resolveId(runtime, typed);
    reportOutcome(invocation, await runtime.requestChanges(id, { principal, comment, lines, detail }));
    return EXIT.done;
  },
});
