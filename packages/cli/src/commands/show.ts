import { posix } from "node:path";
import type { Runtime } from "@vsh/core";
import { EXIT } from "../exit-codes.js";
import { usageError } from "../flags.js";
import { resolveId, shortId } from "../ids.js";
import type { Invocation } from "../invocation.js";
import { printDiff } from "../report/diff.js";
import { printProposal, reportOutcome } from "../report/receipt.js";
import { describeStep, stepList, stepSource } from "../report/steps.js";
import { localTime } from "../report/words.js";
import { defineSubcommand } from "../subcommand.js";
import { visible, visibleText } from "../terminal/escapes.js";

/** A file or another program needs the exact bytes. A terminal must not act on them. */
function writeExactly({ terminal }: Invocation, data: string | Uint8Array): void {
  terminal.write(
    process.stdout.isTTY ? visibleText(Buffer.from(data).toString()).replace(/\n?$/, "\n") : data,
  );
}

async function showStep(invocation: Invocation, runtime: Runtime, id: string, step: number, path?: string) {
  const { terminal } = invocation;
  const evidence = await runtime.evidence(id, { step, maxLines: 1 });
  const heading = `Step ${step} of ${evidence.steps.length} in ${shortId(id)}`;
  terminal.print([terminal.style.bold(heading), ...evidence.steps.slice(step - 1, step).map(describeStep)]);
  terminal.print(stepSource(invocation, evidence));
  await printDiff(invocation, runtime, id, { whole: true, step, path });
}

async function showSince(invocation: Invocation, runtime: Runtime, id: string, since: string, path?: string) {
  const { terminal } = invocation;
  const { files } = await runtime.evidence(id, { since, path, maxLines: 1 });
  const versions = `from ${shortId(since)} to ${shortId(id)}`;
  terminal.print(
    terminal.style.bold(files.length > 0 ? `What changed ${versions}` : `Nothing changed ${versions}.`),
  );
  await printDiff(invocation, runtime, id, { whole: true, since, path });
}

async function showWhole(invocation: Invocation, runtime: Runtime, id: string, path?: string) {
  const { terminal } = invocation;
  const receipt = await runtime.get(id, { detail: invocation.detail });
  terminal.print([
    terminal.style.bold(`Transaction ${id}`),
    `Proposed by ${visible(receipt.proposer)} at ${localTime(receipt.createdAt)}`,
  ]);
  if (receipt.steps > 1 && !terminal.json) terminal.print(await stepList(invocation, runtime, receipt));
  await printProposal(invocation, runtime, receipt, { whole: true, path });
  reportOutcome(invocation, receipt);
}

export default defineSubcommand({
  usage: "ID",
  operands: [1, 1],
  flags: {
    path: { value: "PATH", help: "Show the diff of this path only" },
    step: {
      value: "N",
      number: true,
      help: "Show what one step of a draft ran and changed, counting from 1",
    },
    since: { value: "ID", help: "Show what changed since this earlier version of the draft" },
    patch: { help: "Print only the diff, as `git apply` takes it" },
    program: { help: "Print only the program: the last step's, or that of --step" },
  },
  async run(invocation, { operands: [typed], flags }) {
    const { step, since, patch, program } = flags;
    const { json } = invocation.terminal;
    if ([flags.path, patch, program, json].filter(Boolean).length > 1) {
      throw usageError("Give only one of --path, --patch, --program and --json.");
    }
    if (step !== undefined && since !== undefined) throw usageError("Give --step or --since, not both.");
    if ((step ?? since) !== undefined && (patch || json || (since && program))) {
      throw usageError(
        "--step and --since go with --path, and --step with --program, but not with --patch or --json.",
      );
    }
    const runtime = await invocation.open();
    const id = await resolveId(runtime, typed);
    const path = flags.path && posix.normalize(flags.path);
    if (patch) writeExactly(invocation, await runtime.patch(id));
    else if (program) writeExactly(invocation, (await runtime.evidence(id, { step, maxLines: 1 })).source);
    else if (step !== undefined) await showStep(invocation, runtime, id, step, path);
    else if (since !== undefined)
      await showSince(invocation, runtime, id, await resolveId(runtime, since), path);
    else await showWhole(invocation, runtime, id, path);
    return EXIT.done;
  },
});
