// What `npm run serve` starts: the real server on loopback, over a disposable project with work waiting.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { VshError } from "@vsh/core";
import { bubblewrap } from "@vsh/runner";
import { stopSignal } from "../commands/serve.js";
import { makeToken } from "../commands/token.js";
import { loadConfig } from "../config/load.js";
import { createLog } from "../log.js";
import { startService } from "../service.js";

const SAMPLE = fileURLToPath(new URL("../../demo/sample", import.meta.url));

const COMMANDS = {
  test: { run: ["node", "--test"], description: "the unit tests" },
  example: { run: ["sh", "-c", "node src/checkout.js | tee example.txt"], description: "renews example.txt" },
};

const MONEY_TEST = `import assert from "node:assert";
import { test } from "node:test";
import { formatMoney } from "./money.js";

test("cents are shown as dollars", () => {
  assert.equal(formatMoney(1250), "$12.50");
});
`;

/** Each is a draft, as its steps. The first is denied. The others touch no common file. */
const DRAFTS = [
  [
    {
      intent: "Add the deployment settings to the README",
      code: `vsh.append("README.md", vsh.read(".env"));`,
    },
  ],
  [{ intent: "Raise the sales tax to 9%", code: `vsh.replace("src/tax.js", "0.08", "0.09");` }],
  [
    {
      intent: "Rename formatPrice to formatMoney, and its module with it",
      code: `vsh.move("src/price.js", "src/money.js");
vsh.replace("src/checkout.js", "./price.js", "./money.js");
for (const path of new Set(vsh.search("formatPrice").map((match) => match.path))) {
  console.log(path, vsh.replace(path, "formatPrice", "formatMoney", { count: "all" }));
}`,
    },
    { intent: "Test formatMoney", code: `vsh.write("src/money.test.js", input);`, input: MONEY_TEST },
    { intent: "Rename formatPrice to formatMoney, with a test and an example", command: "example" },
  ],
];

const { port } = parseArgs({ options: { port: { type: "string" } } }).values;
const stopping = stopSignal();
const folder = fs.mkdtempSync(path.join(os.tmpdir(), "vsh-serve-"));
process.on("exit", () => fs.rmSync(folder, { recursive: true, force: true }));
const root = path.join(folder, "shop");
const agent = makeToken({ principal: "bot", role: ["agent"] });
const reviewer = makeToken({ principal: "reviewer", role: ["reviewer"] });

function configWith(runner: string, port: number) {
  const file = path.join(folder, "server.json");
  const workspaces = { demo: { root, policy: "strict", runner, commands: COMMANDS, checks: ["test"] } };
  fs.writeFileSync(file, JSON.stringify({ port, workspaces, tokens: [agent.entry, reviewer.entry] }));
  return loadConfig(file);
}

async function propose(api: string, step: { intent: string; base: string | undefined }): Promise<string> {
  const response = await fetch(`${api}/transactions`, {
    method: "POST",
    headers: { Authorization: `Bearer ${agent.token}`, "Content-Type": "application/json" },
    body: JSON.stringify(step),
  });
  const reply = await response.text();
  const transaction = response.ok && JSON.parse(reply).transaction;
  if (!transaction) throw new Error(`"${step.intent}" was not stored: ${reply}`);
  return transaction;
}

try {
  fs.cpSync(SAMPLE, root, { recursive: true });
  const runner = await bubblewrap()
    .probe(root)
    .then(
      () => "bubblewrap",
      () => "copy",
    );
  const start = async (port: number) => startService(await configWith(runner, port), createLog("warn"));
  const service = await (port === undefined ? start(8080).catch(() => start(0)) : start(Number(port)));
  const api = `${service.url}/v1/workspaces/demo`;
  for (const steps of DRAFTS) {
    let base: string | undefined;
    for (const step of steps) base = await propose(api, { ...step, base });
  }

  console.log(`
VSH is serving a sample project, with changes waiting for review.

  Page            ${service.url}/
  Reviewer token  ${reviewer.token}
  Agent token     ${agent.token}
  Files           ${root}
  Commands        ${runner === "copy" ? "run in a copy with no sandbox, since bubblewrap does not work here" : "run in bubblewrap"}

Sign in with the reviewer token. To propose a change, put the agent token in AGENT and run:

  curl ${api}/transactions \\
    -H "Authorization: Bearer $AGENT" -H 'Content-Type: application/json' \\
    -d '{"code": "vsh.write(input, \\"Hello\\")", "input": "hello.txt", "intent": "Say hello"}'

MCP clients connect to ${api}/mcp. Ctrl-C stops the server and removes the project.`);

  await Promise.race([stopping, new Promise((resolve) => process.on("SIGHUP", resolve))]);
  await service.drain();
} catch (error) {
  console.error(VshError.is(error) ? error.message : error);
  process.exit(2);
}
