import { Runtime } from "@vsh/core";
import { EXIT } from "../exit-codes.js";
import { usageError } from "../flags.js";
import { shortId } from "../ids.js";
import { notices } from "../report/sections.js";
import { defineSubcommand } from "../subcommand.js";
import { visible } from "../terminal/escapes.js";

const OUTCOMES = {
  nothing_to_do: "No commit was left unfinished",
  rolled_back: "Rolled back the interrupted commit",
  completed: "Completed the interrupted commit",
  discarded: "Discarded the journal of the interrupted commit",
};

export default defineSubcommand({
  usage: "",
  operands: [0, 0],
  about: `Every command recovers this workspace's own interrupted commit. This one is for a
journal that is damaged, or came with a copy or a backup: say what to do with it.`,
  flags: {
    replay: { help: "Trust such a journal, and finish or roll back its commit" },
    discard: { help: "Set the journal aside, and leave the files as they are" },
  },
  async run(invocation, { flags: { replay, discard } }) {
    if (replay && discard) throw usageError("Give --replay or --discard, not both.");
    const journal = replay ? "replay" : discard && "discard";
    const report = await Runtime.recover(invocation.root, { journal });
    const { outcome, transaction, paths } = report;
    invocation.terminal.report(report, () => [
      `${OUTCOMES[outcome]}${transaction ? ` ${visible(shortId(transaction))}` : ""}.`,
      ...(paths.length > 0 ? ["These paths need a look:", ...paths.map((path) => `  ${visible(path)}`)] : []),
      ...notices(invocation, report.notices),
    ]);
    return paths.length > 0 ? EXIT.other : EXIT.done;
  },
});
