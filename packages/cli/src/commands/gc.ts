import { EXIT } from "../exit-codes.js";
import { usageError } from "../flags.js";
import { count } from "../report/words.js";
import { defineSubcommand } from "../subcommand.js";

const UNIT_MS: Record<string, number> = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };

function parseAge(text: string): number {
  const [, number, unit = ""] = /^(\d{1,6})([smhd])$/.exec(text === "0" ? "0s" : text) ?? [];
  if (number === undefined)
    throw usageError(`--older-than takes an age such as 30m, 12h, 3d or 0, not "${text}".`);
  return Number(number) * (UNIT_MS[unit] as number);
}

export default defineSubcommand({
  usage: "",
  operands: [0, 0],
  about: `This also happens by itself as the workspace is used. To free space now, give --older-than:
those commits can then not be undone. Waiting work and the audit trail stay.`,
  flags: {
    "older-than": {
      value: "AGE",
      help: "Also remove work that ended this long ago: 30m, 12h, 3d, or 0 for all",
    },
  },
  async run(invocation, { flags: { "older-than": age } }) {
    // Records keep the retention that they were written under, so a lower one in the config has to be asked for.
    const olderThanMs = age === undefined ? (await invocation.settings()).retention?.undoMs : parseAge(age);
    const result = await (await invocation.open()).gc({ olderThanMs });
    const removed = `${count(result.removedTransactions, "old transaction")} and ${count(result.removedEvents, "audit event")}`;
    invocation.terminal.report(result, () => [
      `Expired ${count(result.expired, "waiting transaction")}. Removed ${removed}.`,
      ...(age === undefined && result.removedTransactions === 0
        ? [`To free space now: ${invocation.commandLine("gc", "--older-than", "1d")}`]
        : []),
    ]);
    return EXIT.done;
  },
});
