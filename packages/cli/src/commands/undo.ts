import { type Runtime, VshError } from "@vsh/core";
import { commitUnasked } from "../committing.js";
import { EXIT } from "../exit-codes.js";
import { usageError } from "../flags.js";
import { resolveId, shortId } from "../ids.js";
import type { Invocation } from "../invocation.js";
import { allEvents } from "../paging.js";
import { reportFailure } from "../report/failure.js";
import { printProposal, reportOutcome } from "../report/receipt.js";
import { describeSummary, timeFromNow } from "../report/words.js";
import { defineSubcommand } from "../subcommand.js";
import { visible } from "../terminal/escapes.js";

/** Undos and what they undid are passed over, so that undoing again goes further back. */
async function latestCommit(runtime: Runtime) {
  for await (const { action, transaction } of allEvents(runtime)) {
    if (action !== "committed") continue;
    const [found] = (await runtime.list({ prefix: transaction, limit: 1 })).items;
    // Whatever is older has passed its retention too.
    if (!found) return undefined;
    if (!found.undoes && !found.undoneBy) return found;
  }
  return undefined;
}

/** A script must name what it undoes: by the time it runs, the latest commit may be someone else's. */
async function offerLatest(invocation: Invocation, runtime: Runtime): Promise<string> {
  const latest = await latestCommit(runtime);
  if (!latest) throw new VshError("not_found", `There is no commit left to undo in ${runtime.root}.`);
  const { transaction, summary, commit, intent } = latest;
  const id = shortId(transaction);
  const when = commit ? `, ${timeFromNow(commit.at)} ago` : "";
  const described = `The latest commit is ${id} (${describeSummary(summary)}${when})${intent ? `: ${JSON.stringify(intent)}` : ""}.`;
  if (!invocation.terminal.interactive)
    throw usageError(`${described} To undo it: ${invocation.commandLine("undo", id)}`);
  invocation.terminal.print(visible(described));
  return transaction;
}

export default defineSubcommand({
  usage: "[ID]",
  operands: [0, 1],
  about: `Proposes the inverse, approves it as you, and commits it. With no ID, it offers the latest commit.
Without --conflicts, it is refused if those paths have changed since.`,
  flags: {
    conflicts: {
      value: "merge|overwrite",
      choices: ["merge", "overwrite"],
      help: "Keep later edits that do not overlap, or restore regardless",
    },
  },
  async run(invocation, { operands: [typed], flags: { conflicts } }) {
    const runtime = await invocation.open();
    const { terminal, user: principal, detail, signal } = invocation;
    const id = typed === undefined ? await offerLatest(invocation, runtime) : await resolveId(runtime, typed);
    const retry = (mode: string) => invocation.commandLine("undo", shortId(id), "--conflicts", mode);
    const inverse = await runtime.undo(id, { principal, detail, conflicts }).catch((error) => {
      // With no path in the way, there is nothing left to undo.
      if (!VshError.is(error, "stale") || !error.paths?.length || conflicts === "overwrite") throw error;
      return error;
    });
    if (inverse instanceof Error) {
      const merge = conflicts ? [] : [`To keep the later edits: ${retry("merge")}`];
      return reportFailure(terminal, inverse, [...merge, `To lose the later edits: ${retry("overwrite")}`]);
    }

    await printProposal(invocation, runtime, inverse);
    if (inverse.transaction === null) return reportOutcome(invocation, inverse);
    const asks =
      terminal.interactive && inverse.previewRetained && (typed === undefined || conflicts === "overwrite");
    if (asks && !(await terminal.confirm("Undo it?", signal))) {
      await runtime.discard(inverse.transaction, { principal });
      terminal.print("Nothing was undone.");
      return EXIT.refused;
    }
    return reportOutcome(invocation, await commitUnasked(invocation, runtime, inverse, { approve: true }));
  },
});
