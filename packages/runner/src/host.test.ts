// What a runner does when the machine, or the host itself, is the trouble.
import { spawn } from "node:child_process";
import { randomInt } from "node:crypto";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { readFiles, writeFiles } from "@vsh/testing";
import { changesOf, isConfined, openShell } from "@vsh/testing/commands";
import { describe, expect, it, onTestFinished } from "vitest";
import { bubblewrap } from "./index.js";

const HOST = fileURLToPath(new URL("fixtures/host.mjs", import.meta.url));
const RUNNERS = ["scratchCopy", ...(isConfined ? ["bubblewrap"] : [])];
const quote = (word) => `'${word.replaceAll("'", String.raw`'\''`)}'`;
const inTerminal = (argv) => ["script", "-qec", `exec ${argv.map(quote).join(" ")}`, "/dev/null"];
/** On a machine that differs from this one as bubblewrap's arguments say. */
const onMachine =
  (...words) =>
  (argv) => ["bwrap", "--unshare-user", "--dev-bind", "/", "/", ...words, ...argv];

function startHost(
  { root, folder },
  script,
  { wrap = (argv) => argv, runner = "bubblewrap", terminal = false } = {},
) {
  const request = { root, runner, options: { folder }, command: { run: ["sh", "-c", script] }, terminal };
  const [program, ...args] = wrap([process.execPath, HOST, JSON.stringify(request)]);
  const child = spawn(program, args, { stdio: ["pipe", "pipe", "inherit"] });
  onTestFinished(() => void child.kill("SIGKILL"));
  let output = "";
  child.stdout.on("data", (bytes) => (output += bytes));
  const closed = once(child, "close");
  return {
    child,
    prints: (text) => expect.poll(() => output, { timeout: 60_000 }).toContain(text),
    outcome: () => closed.then(() => JSON.parse(output.trim().split("\n").at(-1))),
  };
}

const isRunning = (word) =>
  fs.readdirSync("/proc").some((pid) => {
    try {
      return fs.readFileSync(`/proc/${pid}/cmdline`, "latin1").includes(word);
    } catch {
      return false;
    }
  });

describe.runIf(process.platform === "linux").each(RUNNERS)("%s", (runner) => {
  it("leaves no process when its host is killed, and its files go with the next sweep", async () => {
    const shell = await openShell({ a: "old" });
    const seconds = `600.${randomInt(1e9)}`;
    const host = startHost(shell, `echo new > a; sleep ${seconds} & echo started; wait`, { runner });
    await host.prints("started");
    host.child.kill("SIGKILL");
    // Its lock outlasts its entry in /proc by a moment.
    await once(host.child, "exit");
    await expect.poll(() => isRunning(seconds), { timeout: 30_000 }).toBe(false);
    const runs = () => fs.readdirSync(shell.folder, { recursive: true });
    await shell.runtime.gc();
    expect(runs().join()).not.toContain("run-");
    expect(readFiles(shell.root)).toEqual({ a: "old" });
  });

  it("gives an interactive command a terminal, in which Ctrl-C is the command's to handle", async () => {
    const script = `trap 'echo "$line" > typed; exit 7' INT; echo "ready $(tty | cut -c1-5)"; read line < /dev/tty
      echo "got $line"; while :; do sleep 0.05; done`;
    const host = startHost(await openShell(), script, { runner, terminal: true, wrap: inTerminal });
    await host.prints("ready /dev/");
    host.child.stdin.write("hello\r");
    await host.prints("got hello");
    host.child.stdin.write("\x03");
    const receipt = await host.outcome();
    expect([receipt.command.exitCode, changesOf(receipt), receipt.stdout]).toEqual([7, ["create typed"], ""]);
  });

  it("passes stdin and an interrupt on where there is no terminal", async () => {
    const script = `trap 'exit 7' INT; read line; echo "got $line"; while :; do sleep 0.05; done`;
    const host = startHost(await openShell(), script, { runner, terminal: true });
    host.child.stdin.write("piped\n");
    await host.prints("got piped");
    host.child.kill("SIGINT");
    expect((await host.outcome()).command.exitCode).toBe(7);
  });
});

const unavailable = (pattern) => ({ code: "runner_unavailable", message: expect.stringMatching(pattern) });

it.runIf(process.platform === "linux")(
  "says how to get bubblewrap, and runs nothing without it",
  async () => {
    const { runner, root, sh } = await openShell(
      {},
      { runner: (it) => bubblewrap({ ...it, program: "no-bwrap" }) },
    );
    await expect(sh("touch a")).rejects.toMatchObject(unavailable(/apt install bubblewrap/));
    await expect(runner.probe(root)).rejects.toMatchObject(unavailable(/scratchCopy/));
  },
);

it("refuses a folder that is in the workspace, or that others can reach", async () => {
  const { root } = await openShell();
  expect(() => bubblewrap({ folder: `${root}/tmp` }).folderFor(root)).toThrow(/overlaps the workspace/);
  const runner = bubblewrap({ folder: path.dirname(root) });
  fs.chmodSync(runner.folderFor(root), 0o777);
  expect(() => runner.folderFor(root)).toThrow(/not this user's alone/);
  expect(fs.readdirSync(root)).toEqual([]);
});

describe.runIf(isConfined)("bubblewrap", () => {
  it("names the cure where user namespaces are forbidden", async () => {
    const host = startHost(await openShell(), "touch a", { wrap: onMachine("--disable-userns") });
    expect(await host.outcome()).toMatchObject(unavailable(/user namespaces.*max_user_namespaces/));
  });

  it("binds a copy, and says so, where the kernel refuses an overlay", async () => {
    const shell = await openShell({ "mounted/a": "" });
    const host = startHost(shell, "touch b", { wrap: onMachine("--tmpfs", `${shell.root}/mounted`) });
    const receipt = await host.outcome();
    expect([changesOf(receipt), receipt.command.confined]).toEqual([["create b"], true]);
    expect(receipt.notices.join()).toContain("The view is a copy");
  });

  it("stops a command that fills the disk, and keeps what it changed", async () => {
    const shell = await openShell({ a: "old" });
    fs.mkdirSync(shell.folder);
    const wrap = onMachine("--size", "4000000", "--tmpfs", shell.folder);
    const receipt = await startHost(shell, "echo new > a; head -c 8000000 /dev/zero > /tmp/big; sleep 60", {
      wrap,
    }).outcome();
    expect([receipt.command.stopped, changesOf(receipt)]).toEqual(["disk", ["modify a"]]);
    expect(receipt.notices.join()).toMatch(/is full\. Free some space/);
    expect(readFiles(shell.root)).toEqual({ a: "old" });
  });

  it("saves what a command changed if the workspace's own volume has no room for it", async () => {
    const shell = await openShell();
    const wrap = onMachine("--size", "1000000", "--tmpfs", shell.root);
    const { code, message } = await startHost(shell, "head -c 20000000 /dev/zero > big", { wrap }).outcome();
    expect(code).toBe("storage_failed");
    expect(fs.statSync(`${JSON.parse(/saved in ("[^"]+")/.exec(message)[1])}/big`).size).toBe(20_000_000);
  });

  it("shows a toolchain on PATH with its libraries, and not what else is beside it", async () => {
    const { runtime, root } = await openShell();
    const outside = path.dirname(root);
    const tool = {
      content: '#!/bin/sh\ncd "$(dirname "$(readlink -f "$0")")/.."; cat lib/data; ls',
      mode: 0o755,
    };
    writeFiles(outside, { "kit/bin/tool": tool, "kit/lib/data": "found\n", "kit/notes": "" });
    writeFiles(outside, { "links/tool": { link: "../kit/bin/tool" } });
    const { stdout } = await runtime.exec({ run: ["tool"], env: { PATH: `${outside}/links:/usr/bin:/bin` } });
    expect(stdout).toBe("found\nbin\nlib\n");
  });
});
