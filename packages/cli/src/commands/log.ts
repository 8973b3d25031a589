import type { AuditEvent, Runtime } from "@vsh/core";
import { EXIT } from "../exit-codes.js";
import { idPrefix, onlyMatch, shortId } from "../ids.js";
import type { Invocation } from "../invocation.js";
import { allEvents, nextPage, PAGE_FLAGS } from "../paging.js";
import { pathList } from "../report/sections.js";
import { STATES } from "../report/verdict.js";
import { describeSummary, localTime } from "../report/words.js";
import { defineSubcommand } from "../subcommand.js";
import { visible } from "../terminal/escapes.js";

/** The trail outlives its transactions, so an id that is no longer stored is looked for in the trail itself. */
async function resolveInTrail(runtime: Runtime, typed: string): Promise<string> {
  const prefix = idPrefix(typed);
  const ids = new Set((await runtime.list({ prefix, limit: 2 })).items.map((item) => item.transaction));
  if (ids.size === 0) {
    for await (const { transaction } of allEvents(runtime))
      if (transaction.startsWith(prefix)) ids.add(transaction);
  }
  return onlyMatch(prefix, [...ids], runtime.root);
}

function describe(invocation: Invocation, event: AuditEvent): string[] {
  const { style } = invocation.terminal;
  const { action, state, principal, summary, intent, comment, check, lines = [] } = event;
  const { undoes, narrows, rebases, base, supersededBy } = event;
  const judged = action === "proposed" || action === "judged_again";
  const what = [
    style[STATES[state][1]](action.replaceAll("_", " ")),
    principal === null ? "" : ` by ${visible(principal)}`,
    summary ? ` (${describeSummary(summary)})` : "",
    check ? visible(`: ${check.name} ${check.status}`) : "",
    judged ? `: ${state}` : "",
  ];
  const details = [
    undoes && `undoes ${shortId(undoes)}`,
    narrows && `narrows ${shortId(narrows)}`,
    rebases && `rebases ${shortId(rebases)}`,
    base && `a step on ${shortId(base)}`,
    supersededBy && `replaced by ${shortId(supersededBy)}`,
    intent && `intent: ${intent}`,
    comment && `comment: ${comment}`,
    ...lines.map(({ path, line, text }) => `${path}:${line}: ${text}`),
  ];
  return [
    `${style.dim(localTime(event.at))}  ${shortId(event.transaction)}  ${what.join("")}`,
    ...details.flatMap((line) => (line ? `    ${visible(line)}` : [])),
    ...(event.findings ?? []).flatMap(({ effect, rule, message, paths }) => [
      `    ${visible(`${effect} ${rule}: ${message}`)}`,
      ...(invocation.full ? pathList(invocation, paths, "      ") : []),
    ]),
    ...pathList(invocation, event.paths ?? [], "    changed: "),
  ];
}

export default defineSubcommand({
  usage: "[ID]",
  operands: [0, 1],
  about: "Who proposed, which rule said what, who approved and when it landed. Newest first.",
  flags: PAGE_FLAGS,
  async run(invocation, { operands: [typed], flags: { limit, cursor } }) {
    const runtime = await invocation.open();
    const transaction = typed === undefined ? undefined : await resolveInTrail(runtime, typed);
    const page = await runtime.history({ transaction, limit, cursor });
    invocation.terminal.report(page, () => [
      ...(page.items.length > 0
        ? page.items.flatMap((event) => describe(invocation, event))
        : ["Nothing is recorded."]),
      ...nextPage(invocation, transaction ? ["log", shortId(transaction)] : ["log"], limit, page.next),
    ]);
    return EXIT.done;
  },
});
