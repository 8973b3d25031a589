// Types the guide's `console` blocks into the built command, in order, as its reader does.
import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scaled, workspace } from "@vsh/testing";
import { start, VSH_BIN, vshOnTerminal } from "@vsh/testing/cli";
import { hasBubblewrap } from "@vsh/testing/services";
import { expect, test } from "vitest";
import { read, root } from "./checkout.js";

const ID = /\b[0-9a-f]{12}\b/g;
/** A question, and what the reader answers. */
const ANSWERED = /^((?:Commit|Why|Undo it)\b.*[:?\]]) (.+)$/;
/** What differs from one run or machine to the next. */
const VARYING = /…|\d+ ms\b|\d+ seconds?|\d+\.\d+\.\d+|[\d.]+ GiB/g;

function commandsIn(page) {
  const blocks = [...read(page).matchAll(/^```console\n(.*?)^```/gms)].map(([, block]) => block);
  const [, ...entries] = blocks.join("").split(/^\$ /m);
  return entries.map((entry) => entry.split("\n").filter(Boolean));
}

/** The guide leaves lines out, so this matches its lines in order with anything between. It captures each id. */
function patternFor(lines) {
  const sources = lines.map((line) =>
    line
      .split(VARYING)
      .map((text) => text.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&").replace(/ +/g, " +"))
      .join(".*")
      .replace(ID, "([0-9a-f]{12})"),
  );
  return new RegExp(sources.map((source) => `^${source}$`).join("[^]*?"), "m");
}

async function run(cwd, env, command, answers) {
  if (answers.length === 0) {
    const script = `vsh() { "$0" "${VSH_BIN}" "$@"; }; ${command} 2>&1`;
    return (await start(cwd, ["bash", "-c", script, process.execPath], env).finished).stdout;
  }
  const terminal = vshOnTerminal(cwd, command.split(" ").slice(1), env);
  for (const [, question, answer] of answers) await terminal.answer(question, `${answer}\r`);
  return (await terminal.finished).screen.replaceAll("\r", "\n");
}

// The second page goes on in the folder that the first leaves.
const pages = scaled(["first-task"], ["first-task", "reviewing"]).map((name) => `docs/guide/${name}.md`);

test.runIf(hasBubblewrap())("the guide's commands print what it shows", { timeout: 300_000 }, async () => {
  const home = workspace();
  const shop = join(home, "shop");
  cpSync(join(root, "apps/demo/sample"), shop, { recursive: true });
  writeFileSync(join(home, "discount.js"), /^```js\n(.*?)^```/ms.exec(read(pages[0]))[1]);
  const env = { HOME: home, XDG_STATE_HOME: undefined };

  const commands = pages.flatMap(commandsIn);
  expect(commands.length).toBeGreaterThan(10);
  const realIds = new Map();
  for (const [command, ...shown] of commands) {
    const typed = command.replace(ID, (id) => realIds.get(id));
    const answers = shown.map((line) => ANSWERED.exec(line)).filter(Boolean);
    const output = await run(shop, env, typed, answers);
    const pattern = patternFor(shown.filter((line) => line !== "…"));
    expect(output, command).toMatch(pattern);

    const [, ...printedIds] = pattern.exec(output);
    for (const [index, id] of (shown.join("\n").match(ID) ?? []).entries()) {
      if (!realIds.has(id)) realIds.set(id, printedIds[index]);
      expect(printedIds[index], command).toBe(realIds.get(id));
    }
  }
});
