import fs from "node:fs";
import path from "node:path";
import { loadSettings, readWorkspaceConfig } from "@vsh/config";
import { type Runner, type Runtime, VshError } from "@vsh/core";
import { commitUnasked } from "../committing.js";
import { RUNNER_FLAG } from "../common-flags.js";
import { EXIT } from "../exit-codes.js";
import { usageError } from "../flags.js";
import { shortId } from "../ids.js";
import type { Invocation } from "../invocation.js";
import { printDiff } from "../report/diff.js";
import { quoted } from "../report/sections.js";
import { CLIENTS, type ClientName } from "../setup/clients/clients.js";
import { planClient } from "../setup/clients/server-entry.js";
import type { FileChange } from "../setup/clients/settings-file.js";
import { configText } from "../setup/config-text.js";
import { detectCommands } from "../setup/project/detect.js";
import { defineSubcommand } from "../subcommand.js";
import { visible } from "../terminal/escapes.js";

/** The settings are merged by a program like any other, which keeps their comments, shows a diff and can be undone. */
const MERGE = `for (const { path, text, edits = [] } of input) {
  if (text !== undefined) vsh.write(path, text, vsh.exists(path) ? { expected: vsh.read(path) } : {});
  for (const { keys, value } of edits) (path.endsWith(".toml") ? vsh.setToml : vsh.setJson)(path, keys, value);
}`;

type Confirm = (question: string) => Promise<boolean>;

async function workingRunner(invocation: Invocation, name: "bubblewrap" | "copy" | undefined) {
  const { runner } = await loadSettings({ root: invocation.root, runner: name ?? "bubblewrap" });
  try {
    await (runner as Runner).probe(invocation.root);
    return name ?? "bubblewrap";
  } catch (error) {
    if (name || !VshError.is(error, "runner_unavailable")) throw error;
    const unconfined = `To run them unconfined, in a copy: ${invocation.commandLine("init", "--runner", "copy")}`;
    invocation.terminal.complain("warning", `Commands and checks are left off. ${error.message}`, unconfined);
    return undefined;
  }
}

async function writeConfig(invocation: Invocation, text: string, confirm: Confirm): Promise<boolean> {
  const { terminal, root } = invocation;
  terminal.print(quoted(invocation, "vsh.json", text, Number.POSITIVE_INFINITY));
  if (!(await confirm("Write this file, and trust it?"))) return false;
  fs.writeFileSync(path.join(root, "vsh.json"), text, { flag: "wx" });
  const written = await readWorkspaceConfig(root);
  if (written?.text !== text)
    throw usageError("Something else changed vsh.json just now, so it is not trusted.");
  written.trust();
  terminal.print(["", "Wrote vsh.json, and trusted it."]);
  return true;
}

async function mergeSettings(
  invocation: Invocation,
  runtime: Runtime,
  input: FileChange[],
  confirm: Confirm,
) {
  const { terminal, signal } = invocation;
  const intent = "Have the client work only through VSH";
  const receipt = await runtime.preview(MERGE, {
    input,
    intent,
    principal: "vsh init",
    detail: "full",
    signal,
  });
  if (receipt.transaction === null || !receipt.previewRetained) {
    const refusal = receipt.findings.find(({ effect }) => effect === "deny");
    const reason = refusal ? `${refusal.paths.join(", ")}: ${refusal.message}` : receipt.error?.message;
    throw usageError(`The client's settings cannot be merged. ${reason}`);
  }
  await printDiff(invocation, runtime, receipt.transaction, { whole: true });
  let agreed = false;
  try {
    agreed = await confirm("Make these changes?");
  } finally {
    if (!agreed) await runtime.discard(receipt.transaction, { principal: invocation.user });
  }
  if (!agreed) return false;
  await commitUnasked(invocation, runtime, receipt, { approve: true });
  terminal.print([
    "",
    `Merged. To take it back: ${invocation.commandLine("undo", shortId(receipt.transaction))}`,
  ]);
  return true;
}

export default defineSubcommand({
  usage: "",
  operands: [0, 0],
  about: `Finds the project's test, type-check, lint and format commands, writes a vsh.json and trusts it.
A vsh.json that exists is kept. Running it again changes nothing.`,
  flags: {
    client: {
      value: "NAME",
      multiple: true,
      choices: Object.keys(CLIENTS) as ClientName[],
      help: `Also set up ${Object.keys(CLIENTS).join(", ")}`,
    },
    runner: RUNNER_FLAG,
    yes: { short: "y", help: "Do not ask" },
  },
  async run(invocation, { flags: { client: names = [], runner, yes } }) {
    const { terminal, signal } = invocation;
    const ignored = ["config", "policy", "pack", "scope"].find((name) => name in invocation.flags);
    if (ignored) throw usageError(`--${ignored} does not apply to init. Edit the vsh.json that it writes.`);
    const confirm: Confirm = async (question) => {
      if (!yes && !terminal.interactive)
        throw usageError("There is no terminal to ask on. Give --yes to go ahead.");
      return yes ?? terminal.confirm(question, signal);
    };
    const declined = () => {
      terminal.print("Left as it was.");
      return EXIT.refused;
    };
    // Under the default policy: the project's own scope and checks are about its code.
    const runtime = await invocation.openWithoutSettings();
    const { root } = runtime;
    const clients = [...new Set(names)].map((name) => CLIENTS[name]);
    const changes = (await Promise.all(clients.map((client) => planClient(client, root)))).flat();

    const existing = await readWorkspaceConfig(root);
    if (existing) terminal.print("Kept the vsh.json that is here.");
    else {
      const text = configText(detectCommands(root), await workingRunner(invocation, runner));
      if (!(await writeConfig(invocation, text, confirm))) return declined();
    }
    if (changes.length > 0 && !(await mergeSettings(invocation, runtime, changes, confirm)))
      return declined();

    const trusted = existing?.trusted ?? true;
    const written = [...(existing ? [] : ["vsh.json"]), ...changes.map((change) => change.path)];
    const { bold, cyan, yellow } = terminal.style;
    terminal.report({ workspace: root, trusted, written }, () => [
      ...(clients.length > 0 && changes.length === 0 ? ["The client's settings need no change."] : []),
      ...clients.flatMap(({ title, lastStep }) => ["", `${bold(title)}: ${visible(lastStep)}`]),
      ...(trusted ? [] : ["", yellow("vsh.json is not trusted as it stands, so nothing will use it.")]),
      "",
      `Next: ${cyan(invocation.commandLine(trusted ? "doctor" : "trust"))}`,
    ]);
    return EXIT.done;
  },
});
