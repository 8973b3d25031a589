import fs from "node:fs";
import path from "node:path";
import { loadSettings, readWorkspaceConfig } from "@vsh/config";
import { memoryStore, type Runner, type Runtime } from "@vsh/core";
import type { Invocation } from "../../invocation.js";
import { LOW_DISK_BYTES } from "../../limits.js";
import { describeEnding } from "../../report/commands.js";
import { count, duration, size } from "../../report/words.js";
import { CLIENTS, type Client } from "../clients/clients.js";
import { launchCommand, planClient, readServerFile } from "../clients/server-entry.js";
import { attempt, type Diagnosis, type Result } from "./diagnosis.js";
import { listTools } from "./try-server.js";

async function tryConfig(invocation: Invocation): Promise<Result> {
  const { config } = invocation.flags;
  const found = config ? undefined : await readWorkspaceConfig(invocation.root);
  if (found && !found.trusted) {
    const cure = `Read it, then: ${invocation.commandLine("trust")}`;
    return { status: "failed", message: "vsh.json is not trusted as it stands.", cure };
  }
  const { policy, commands = {}, checks = [] } = await invocation.settings();
  await invocation.open({ store: memoryStore() });
  if (!config && !found) {
    const cure = `To write one: ${invocation.commandLine("init")}`;
    return {
      status: "warning",
      message: "There is no vsh.json, so no pack is on and nothing is tested.",
      cure,
    };
  }
  const parts = [count(policy.packs?.length ?? 0, "pack"), count(Object.keys(commands).length, "command")];
  const message = `${config ?? "vsh.json"} has ${parts.join(", ")} and ${count(checks.length, "check")}.`;
  return { status: "ok", message };
}

async function tryStore(invocation: Invocation): Promise<Result> {
  const runtime = await invocation.openWithoutSettings();
  await runtime.list({ limit: 1 });
  const state = path.join(runtime.root, ".vsh");
  const folder = fs.existsSync(state) ? state : runtime.root;
  try {
    fs.accessSync(folder, fs.constants.W_OK);
  } catch (error) {
    const isReadOnly = (error as NodeJS.ErrnoException).code === "EROFS";
    const message = `${folder} ${isReadOnly ? "is on a read-only disk" : "may not be written by this user"}.`;
    return { status: "failed", message, cure: "Make it writable, or work in a copy of the folder." };
  }
  const { bavail, bsize } = fs.statfsSync(folder);
  const message = `It opens, and its disk has ${size(bavail * bsize)} free.`;
  if (bavail * bsize >= LOW_DISK_BYTES) return { status: "ok", message };
  return {
    status: "warning",
    message,
    cure: `To free space: ${invocation.commandLine("gc", "--older-than", "1d")}`,
  };
}

async function trySandbox(invocation: Invocation): Promise<Result> {
  const runtime = await invocation.openWithoutSettings({ store: memoryStore() });
  for (const language of runtime.languages) {
    const { result, error } = await runtime.preview("1 + 1", { language, signal: invocation.signal });
    if (result !== 2)
      return { status: "failed", message: `${language}: ${error?.message}`, cure: "Install VSH again." };
  }
  return {
    status: "ok",
    message: `Programs run in ${runtime.languages.join(" and ")}, on Node ${process.versions.node}.`,
  };
}

/** A runner that nothing is configured to use is only what `vsh exec` would take. */
async function tryRunner(invocation: Invocation, configured: Runner | undefined): Promise<Diagnosis> {
  const runner =
    configured ?? ((await loadSettings({ root: invocation.root, runner: "bubblewrap" })).runner as Runner);
  const found = await attempt("runner", async () => {
    const { description, warnings } = await runner.probe(invocation.root);
    return {
      status: warnings.length > 0 ? "warning" : "ok",
      message: [`${description}.`, ...warnings].join(" "),
    };
  });
  return found.status === "failed" && !configured ? { ...found, status: "warning" } : found;
}

async function tryCheck(invocation: Invocation, runtime: Runtime, name: string): Promise<Result> {
  invocation.terminal.status(`Running ${name} on the workspace as it is...`);
  const started = performance.now();
  const { command, stdout, notices } = await runtime.exec(name, {
    principal: "vsh doctor",
    signal: invocation.signal,
  });
  if (command?.exitCode === 0)
    return { status: "ok", message: `It passes, in ${duration(performance.now() - started)}.` };
  return {
    status: "failed",
    message: [
      `It ${command && describeEnding(command)} with no change made, so every change will fail it.`,
      ...notices,
    ].join(" "),
    cure: 'If it passes outside VSH, give the command the "mounts", "env" or "network" that it needs.',
    output: stdout,
  };
}

async function tryClient(invocation: Invocation, name: string, client: Client, isTrusted: boolean) {
  const root = fs.realpathSync(invocation.root);
  const cure = `To set it up again: ${invocation.commandLine("init", "--client", name)}`;
  const command = launchCommand(client, await readServerFile(client, root));
  if (command.length === 0) return undefined;
  if (!isTrusted) {
    // The command comes from the workspace, which may be a stranger's.
    return { status: "warning", message: "Its server is started only where vsh.json is trusted." } as const;
  }
  const elsewhere = command[command.indexOf("--workspace") + 1] ?? "";
  if (command.includes("--workspace") && path.isAbsolute(elsewhere) && !isSameFolder(elsewhere, root)) {
    return { status: "failed", message: `Its server works on another folder, ${elsewhere}.`, cure } as const;
  }
  // biome-ignore lint/suspicious/noTemplateCurlyInString: the editors' own variable
  const words = command.map((word) => word.replaceAll("${workspaceFolder}", () => root));
  const started = await attempt(name, async () => {
    const tools = await listTools(words, root, invocation.signal);
    const status = tools.includes("vsh_run") ? "ok" : "failed";
    return { status, message: `Its server starts, and offers ${tools.join(" and ") || "nothing"}.` };
  });
  if (started.status === "failed") return { ...started, cure };
  const differing = (await planClient(client, root)).map((change) => change.path);
  if (differing.length === 0) return started;
  const message = `${started.message} ${differing.join(" and ")} differs from what init writes: the client may have a way round VSH.`;
  return { status: "warning", message, cure } as const;
}

const isSameFolder = (given: string, root: string) => fs.existsSync(given) && fs.realpathSync(given) === root;

/** Each part in turn. A part that rests on one that failed is passed over. */
export async function* diagnose(
  invocation: Invocation,
  { runChecks }: { runChecks: boolean },
): AsyncGenerator<Diagnosis> {
  yield await attempt("programs", () => trySandbox(invocation));
  yield await attempt("store", () => tryStore(invocation));
  const config = await attempt("config", () => tryConfig(invocation));
  yield config;
  const { runner, checks = [] } = config.status === "ok" ? await invocation.settings() : {};
  const running = await tryRunner(invocation, runner);
  yield running;
  for (const name of runChecks && running.status !== "failed" ? checks : []) {
    yield await attempt(`check ${name}`, async () =>
      tryCheck(invocation, await invocation.open({ store: memoryStore() }), name),
    );
  }
  for (const [name, client] of Object.entries(CLIENTS)) {
    const found = await tryClient(invocation, name, client, config.status === "ok").catch(
      ({ message }: Error): Result => ({ status: "warning", message }),
    );
    if (found) yield { ...found, name };
  }
}
