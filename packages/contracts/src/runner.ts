import { randomInt } from "node:crypto";
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import os from "node:os";
import path from "node:path";
import type { Runner } from "@vsh/core";
import { describe, expect, it, onTestFinished } from "vitest";
import { contentOf, jobsOn, processesWith } from "./runner-job.js";
import { write } from "./workspace.js";

/** What core relies on in a runner. One that says it is `confined` is held to that too. Needs `sh` and `ps`. */
export function runnerContract(name: string, runner: Runner): void {
  describe(`${name} keeps the runner contract`, () => {
    describe("the view", () => view(runner));
    describe("the process", () => processes(runner));
    if (runner.confined) describe("confinement", () => confinement(runner));
  });
}

function view(runner: Runner): void {
  it("passes its own probe, and keeps its folder outside the workspace", async () => {
    const { root } = jobsOn(runner, { a: "a" });
    expect((await runner.probe(root)).description).not.toBe("");
    expect(path.relative(root, runner.folderFor(root))).toMatch(/^\.\./);
  });

  it("reports what was written, and leaves the workspace alone", async () => {
    const files = {
      edit: "1",
      gone: "2",
      "old/a": "3",
      "again/stale": "4",
      "again/in/stale": "5",
      swap: "6",
      "dir/a": "7",
    };
    const { root, sh } = jobsOn(runner, files);
    const before = contentOf(root);
    const { written, exitCode } =
      await sh(`set -e; printf 2 >> edit; rm gone; mv old new; ln -s edit link; chmod 700 edit
      rm -r again swap dir; mkdir -p again/in swap; printf x > again/in/fresh; printf y > dir`);
    expect(exitCode).toBe(0);
    expect(contentOf(root, written)).toEqual({
      ...{ edit: "12", new: "folder", "new/a": "3", link: "-> edit", swap: "folder", dir: "y" },
      ...{ again: "folder", "again/in": "folder", "again/in/fresh": "x" },
    });
    expect(fs.statSync(path.join(written.folder, "edit")).mode & 0o777).toBe(0o700);
    expect(contentOf(root)).toEqual(before);
  });

  it("shows the layers in order, and writes to none", async () => {
    const { layer, sh } = jobsOn(runner, {
      a: "disk",
      b: "disk",
      "d/hidden": "",
      "d/kept": "disk",
      "e/old": "",
    });
    const layers = [
      layer({ a: "low", c: "low", "e/new": "low" }, ["e"]),
      layer({ a: "top" }, ["c", "d/hidden"]),
    ];
    const { output, written } = await sh("grep -r '' . | sort; find . -name hidden; echo more >> a", {
      layers,
    });
    expect(output).toBe("./a:top\n./b:disk\n./d/kept:disk\n./e/new:low\n");
    expect(written.removed).toEqual([]);
    expect(contentOf(written.folder)).toEqual({ a: "topmore\n" });
    expect(contentOf(layers[1]?.folder ?? "").a).toBe("top");
  });

  it("gives each job a clean view of the workspace as it is then", async () => {
    const { root, layer, sh } = jobsOn(runner, { a: "one", b: "one", c: "one", secret: "one" });
    await sh("cp -p b t; printf two > b; touch -r t b; rm c; mkdir left");
    const { mtime } = fs.statSync(path.join(root, "a"));
    fs.utimesSync(path.join(write(root, { a: "two" }), "a"), mtime, mtime);
    const { output } = await sh("ls; cat a b c", { layers: [layer({}, ["secret"])] });
    expect(output).toBe("a\nb\nc\ntwooneone");
  });

  it("keeps modes and modification times, which build tools go by", async () => {
    const { root, sh } = jobsOn(runner, { old: "", "d/run": "#!/bin/sh\necho ran", young: "" });
    fs.utimesSync(path.join(root, "young"), 2e6, 2e6);
    fs.utimesSync(path.join(root, "old"), 1e6, 1e6);
    fs.chmodSync(path.join(root, "d/run"), 0o755);
    fs.chmodSync(path.join(root, "d"), 0o710);
    const { output } = await sh("d/run; ls -t old young; ls -ld d | cut -c1-10");
    expect(output).toBe("ran\nyoung\nold\ndrwx--x---\n");
  });

  it("sees a deletion in a folder that the command then closed", async () => {
    const { sh } = jobsOn(runner, { "d/gone": "", "d/kept": "" });
    const { written } = await sh("rm d/gone; chmod 0 d");
    expect(written.removed).toEqual(["d/gone"]);
    expect(fs.statSync(path.join(written.folder, "d")).mode & 0o777).toBe(0);
  });

  it("keeps a write through an absolute link in the view", async () => {
    const { root, sh } = jobsOn(runner, { real: "old" });
    fs.symlinkSync(path.join(root, "real"), path.join(root, "link"));
    const { written } = await sh('printf new > link; ln -s "$PWD/real" made');
    expect(contentOf(written.folder)).toEqual({ real: "new", made: `-> ${root}/real` });
    expect(contentOf(root).real).toBe("old");
  });

  it("shows a mount inside the workspace, as no part of what was written", async () => {
    const { root, parent, layer, sh } = jobsOn(runner, { "m/config": "real", "m/other": "other" });
    const source = path.join(write(parent, { replacement: "shown" }), "replacement");
    const mounts = [
      { path: path.join(root, "m"), source: path.join(root, "m"), writable: false },
      { path: path.join(root, "m/config"), source, writable: false },
    ];
    const { output, written } = await sh("cat m/*; (: > m/new) 2>/dev/null", {
      mounts,
      layers: [layer({}, ["m"])],
    });
    expect([output, contentOf(written.folder), written.removed]).toEqual(["shownother", {}, []]);
    expect(Object.keys(contentOf(root))).not.toContain("m/new");
  });
}

/** A `sleep` that no other process has in its command line. */
const uniqueSleep = () => `sleep 600.${randomInt(1e9)}`;

function processes(runner: Runner): void {
  it("passes arguments untouched, and only the job's environment", async () => {
    const { sh } = jobsOn(runner);
    const words = ["a b", "$HOME", "*", "'", "", "--help", "é\n"];
    expect((await sh("", { argv: ["printf", "[%s]", ...words] })).output).toBe(`[${words.join("][")}]`);
    const { output } = await sh("env", { env: { PATH: "/usr/bin:/bin", GIVEN: "a=b c" } });
    expect(output).toContain("GIVEN=a=b c\n");
    expect(output).not.toContain("VITEST");
  });

  it("gives both streams in order, and an empty stdin", async () => {
    const { output } = await jobsOn(runner).sh(
      "echo 1; echo 2 >&2; cat; echo 3 > /dev/stderr; echo 4 > /dev/stdout",
    );
    expect(output).toBe("1\n2\n3\n4\n");
  });

  it("reports an exit code, a signal and a missing program", async () => {
    const { sh } = jobsOn(runner);
    expect(await sh("exit 3")).toMatchObject({ exitCode: 3, signal: null, stopped: null });
    expect(await sh("kill -s KILL $$")).toMatchObject({ exitCode: 137, signal: "SIGKILL", stopped: null });
    const missing = await sh("", { argv: ["no-such-program"] });
    expect([missing.exitCode, missing.notices.join()]).toEqual([
      127,
      expect.stringContaining("no-such-program"),
    ]);
  });

  it("ends what the command left running", async () => {
    const sleep = uniqueSleep();
    const daemon = process.platform === "linux" ? "setsid" : "";
    const { exitCode } = await jobsOn(runner).sh(
      `(${daemon} sh -c ': > up; exec ${sleep}' &); until [ -e up ]; do :; done`,
    );
    expect(exitCode).toBe(0);
    await expect.poll(() => processesWith(sleep), { timeout: 30_000 }).toEqual([]);
  });

  it("lets a cancelled command tidy up, and keeps what it wrote", async () => {
    const controller = new AbortController();
    const result = await jobsOn(runner).sh(
      `trap 'printf 2 > b; exit 0' TERM; printf 1 > a; echo up; while :; do sleep 0.05; done`,
      {
        signal: controller.signal,
        onText: () => controller.abort(),
      },
    );
    expect(result).toMatchObject({ exitCode: null, stopped: "cancelled" });
    expect(contentOf(result.written.folder)).toEqual({ a: "1", b: "2" });
  });

  it("runs nothing that was cancelled beforehand", async () => {
    const { written, output, stopped } = await jobsOn(runner, { a: "" }).sh("echo ran; : > b", {
      signal: AbortSignal.abort(),
    });
    expect([output, stopped, contentOf(written.folder), written.removed]).toEqual(["", "cancelled", {}, []]);
  });

  // Each script stays small by itself, should the limit fail.
  it.each([
    ["timeout", "trap '' TERM; SLEEP", { timeoutMs: 300 }],
    ["processes", "for i in 1 2 3 4 5 6; do SLEEP & SLEEP & done; wait", { maxProcesses: 8 }],
    ["memory", "held=$(head -c 40000000 /dev/zero | tr '\\0' x); SLEEP; :", { maxMemoryBytes: 20e6 }],
    ["disk", "while :; do head -c 8000000 /dev/urandom > big; sleep 0.3; done", { maxDiskBytes: 1e6 }],
  ])("stops at the limit on %s, and names it", async (reason, script, limits) => {
    const sleep = uniqueSleep();
    const result = await jobsOn(runner).sh(script.replaceAll("SLEEP", sleep), { limits });
    expect(result).toMatchObject({ exitCode: null, stopped: reason });
    expect(result.notices.join()).toContain(Object.keys(limits)[0]);
    await expect.poll(() => processesWith(sleep), { timeout: 30_000 }).toEqual([]);
  });
}

function confinement(runner: Runner): void {
  it("is at the workspace's path, with no neighbour, home or runner's folder", async () => {
    const { root, parent, sh } = jobsOn(runner, { a: "" });
    write(parent, { "neighbour/private": "" });
    const script = `pwd; ls -A ..; test -e "${runner.folderFor(root)}" && echo FOLDER; ls -A "$HOME"`;
    const { output } = await sh(script, { env: { PATH: `/usr/bin:/bin:${parent}:${os.homedir()}` } });
    expect(output).toBe(`${root}\nwork space\n`);
  });

  it("writes outside the workspace only to a writable mount", async () => {
    const { parent, sh } = jobsOn(runner);
    write(parent, { "ro/a": "", "rw/a": "", "tools/bin/a": "" });
    const mounts = ["ro", "rw"].map((name) => {
      const source = path.join(parent, name);
      return { path: source, source, writable: name === "rw" };
    });
    const env = { PATH: `/usr/bin:/bin:${parent}/tools/bin` };
    const { output } = await sh(
      "for d in ro rw tools/bin; do test -e ../$d/a && touch ../$d/new 2>/dev/null; echo $?; done; touch ../new",
      { mounts, env },
    );
    expect(output).toMatch(/^1\n0\n1\n/);
    expect(Object.keys(contentOf(parent)).filter((name) => name.endsWith("new"))).toEqual(["rw/new"]);
  });

  it("lets no mount or PATH folder uncover the workspace, under any name", async () => {
    const { root, parent, layer, sh } = jobsOn(runner, { "bin/secret": "SECRET", a: "disk" });
    const other = jobsOn(runner).parent;
    write(other, { "private/secret": "SECRET" });
    fs.symlinkSync(parent, path.join(other, "above"));
    fs.symlinkSync(path.join(root, "bin"), path.join(other, "bin"));
    fs.symlinkSync(path.join(other, "private"), path.join(root, "out"));
    const { output } = await sh(
      `cat bin/secret out/secret ${other}/bin/secret 2>/dev/null; cat "${other}/above/work space/a"; echo x > a`,
      {
        layers: [layer({ a: "draft" }, ["bin/secret"])],
        mounts: [{ path: path.join(other, "above"), source: parent, writable: true }],
        env: { PATH: `/usr/bin:/bin:${root}/bin:${root}/out:${other}/bin` },
      },
    );
    expect([output, contentOf(root).a]).toEqual(["draft", "disk"]);
  });

  it("reaches the host's loopback only with the network", async () => {
    const server = net.createServer((socket) => socket.end("hello")).listen(0, "127.0.0.1");
    onTestFinished(() => void server.close());
    await once(server, "listening");
    const argv = ["bash", "-c", `cat < /dev/tcp/127.0.0.1/${(server.address() as net.AddressInfo).port}`];
    const { sh } = jobsOn(runner);
    expect((await sh("", { argv })).output).not.toContain("hello");
    expect((await sh("", { argv, network: true })).output).toBe("hello");
  });

  it("has no capabilities, and sees none of the host's processes", async () => {
    const { output } = await jobsOn(runner).sh(`grep CapEff /proc/self/status; ls /proc | grep -c '^[0-9]'`);
    expect(output).toMatch(/^CapEff:\s+0+\n\d\n$/);
  });
}
