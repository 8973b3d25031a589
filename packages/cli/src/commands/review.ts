import { type Runtime, WAITING_STATES } from "@vsh/core";
import { EXIT, exitCodeOfState } from "../exit-codes.js";
import { usageError } from "../flags.js";
import { resolveId, shortId } from "../ids.js";
import { allItems } from "../paging.js";
import { reportOutcome } from "../report/receipt.js";
import { askAbout } from "../review/ask.js";
import { defineSubcommand } from "../subcommand.js";

/** Work that needs revision is its proposer's turn, and is reviewed only by its id. */
async function oldestFirst(runtime: Runtime): Promise<string[]> {
  const ids: string[] = [];
  const state = WAITING_STATES.filter((state) => state !== "needs_revision");
  for await (const { transaction } of allItems((cursor) => runtime.list({ state, cursor })))
    ids.push(transaction);
  return ids.reverse();
}

export default defineSubcommand({
  usage: "[ID]",
  operands: [0, 1],
  about: "Shows each waiting transaction, oldest first, and asks. Accepting one commits it.",
  async run(invocation, { operands: [typed] }) {
    const { terminal } = invocation;
    if (!terminal.interactive) {
      throw usageError(
        "review needs a terminal, and no --json. In a script, use show, approve, reject and commit.",
      );
    }
    const runtime = await invocation.open();
    const ids = typed === undefined ? await oldestFirst(runtime) : [await resolveId(runtime, typed)];
    if (ids.length === 0) {
      const hasOthers = (await runtime.list({ state: "needs_revision", limit: 1 })).items.length > 0;
      const others = `Some work needs revision first: ${invocation.commandLine("list")}`;
      terminal.print(hasOthers ? `Nothing is waiting for you. ${others}` : "Nothing is waiting.");
    }
    let code: number = EXIT.done;
    for (const [at, id] of ids.entries()) {
      if (ids.length > 1) terminal.print(["", terminal.style.inverse(` ${at + 1} of ${ids.length} `)]);
      const { receipt, stale, sentBack, quit } = await askAbout(invocation, runtime, id);
      if (stale) {
        code = EXIT.stale;
        continue;
      }
      const isLeft = receipt.previewRetained && !sentBack;
      if (isLeft) terminal.print(`Left ${shortId(receipt.transaction)} waiting.`);
      else reportOutcome(invocation, receipt);
      // Rejecting or sending back is a review done, and leaving work is a review still to do.
      if (isLeft) code = Math.max(code, EXIT.waiting);
      else if (receipt.state !== "rejected" && !sentBack)
        code = Math.max(code, exitCodeOfState(receipt.state));
      if (quit) break;
    }
    return code;
  },
});
