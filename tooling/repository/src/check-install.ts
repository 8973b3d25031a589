// Installs VSH outside the checkout in the ways that the manual describes, and runs the main job with each.
// It needs a built checkout and a registry. The git install sees only what is committed.
import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { hash } from "node:crypto";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { packages, read, root } from "./checkout.js";

const isLongTier = process.env.VSH_TEST_SCALE === "long";
const scratch = fs.mkdtempSync(join(os.tmpdir(), "vsh-install-"));
const tool = (name: string, home = "") => join(root, home, "node_modules/.bin", name);

function run(cwd: string, program: string, ...args: string[]): string {
  return execFileSync(program, args, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
}

/** An empty npm project, with the workspace that the manual's first sample expects. */
function project(name: string): { cwd: string; source: string; assertRenamed(): void } {
  const cwd = join(scratch, name);
  const source = join(cwd, "path/to/project/src/app.ts");
  fs.mkdirSync(join(source, ".."), { recursive: true });
  fs.writeFileSync(join(cwd, "package.json"), '{ "private": true, "type": "module" }');
  fs.writeFileSync(source, "fetchUser();\n");
  return { cwd, source, assertRenamed: () => assert.equal(fs.readFileSync(source, "utf8"), "loadUser();\n") };
}

function tarball(name: string): string {
  const { version } = JSON.parse(read(`packages/${name}/package.json`));
  return join(root, "tarballs", `vsh-${name}-${version}.tgz`);
}

const firstSample = (page: string) => /```ts\n([\s\S]*?)```/.exec(read(page))?.[1] ?? "";
const sample = firstSample("docs/library.md");

function checkTarballs(): void {
  run(root, "npm", "run", "pack");
  for (const name of isLongTier ? packages : ["core", "sandbox-quickjs", "contracts"]) {
    run(root, tool("publint", "tooling/repository"), "run", tarball(name), "--strict");
    run(root, tool("attw", "tooling/repository"), tarball(name), "--profile", "esm-only");
  }
}

function checkSmallestInstall(): void {
  const { cwd, assertRenamed } = project("smallest");
  run(cwd, "npm", "install", tarball("core"), tarball("sandbox-quickjs"));
  assert.doesNotMatch(run(cwd, "npm", "ls", "--all", "--parseable"), /sqlite|hono|ai-sdk|node_modules\/ai$/m);
  run(cwd, "npm", "install", "--save-dev", "@types/node@20");
  fs.writeFileSync(join(cwd, "app.ts"), sample.replace(/^.*sqliteStore.*\n/gm, ""));
  run(
    cwd,
    tool("tsc"),
    "--strict",
    "--exactOptionalPropertyTypes",
    "--module",
    "nodenext",
    "--types",
    "node",
    "app.ts",
  );
  run(cwd, process.execPath, "app.js");
  assertRenamed();
}

function checkContracts(): void {
  const { cwd } = project("contracts");
  const vitest = `vitest@${JSON.parse(read("node_modules/vitest/package.json")).version}`;
  run(cwd, "npm", "install", vitest, ...["core", "sandbox-quickjs", "contracts"].map(tarball));
  fs.writeFileSync(join(cwd, "store.test.ts"), firstSample("packages/contracts/README.md"));
  fs.writeFileSync(join(cwd, "sandbox.test.ts"), read("packages/sandbox-quickjs/src/contract.test.ts"));
  const report = JSON.parse(run(cwd, join(cwd, "node_modules/.bin/vitest"), "run", "--reporter=json"));
  assert.deepEqual([report.testResults.length, report.numPassedTests], [2, report.numTotalTests]);
}

const RENAME = `vsh.replace("src/app.ts", "fetchUser", "loadUser")`;
const PYTHON_RENAME = `import pathlib, sqlite3
path = pathlib.Path("src/app.ts")
path.write_text(path.read_text().replace("fetchUser", "loadUser"))`;

function checkPythonInstall(): void {
  const { cwd, assertRenamed } = project("python");
  run(
    cwd,
    "npm",
    "install",
    "--ignore-scripts",
    ...["core", "sandbox-quickjs", "sandbox-python"].map(tarball),
  );
  assert.ok(fs.existsSync(join(cwd, "node_modules/@vsh/sandbox-python/licenses/README.md")));
  const app = `import { Runtime } from "@vsh/core";
    import { python } from "@vsh/sandbox-python";
    import { quickjs } from "@vsh/sandbox-quickjs";
    const runtime = await Runtime.open({ root: "path/to/project", sandbox: quickjs(), languages: { python: python() } });
    await runtime.run(${JSON.stringify(PYTHON_RENAME)}, { language: "python" });
    await runtime.close();`;
  execFileSync(process.execPath, ["--input-type=module"], { cwd, input: app, env: { PATH: "" } });
  assertRenamed();
}

function checkBundle(): void {
  const { cwd, assertRenamed } = project("bundle");
  run(cwd, "npm", "install", ...packages.map(tarball));
  // Every library comes along, to show that the others can be bundled.
  const others = ["policies", "tool", "config", "mcp", "http", "agent", "store-postgres"];
  const imports = others.map((name) => `export * as ${name.replace("-", "_")} from "@vsh/${name}";\n`);
  fs.writeFileSync(join(cwd, "app.ts"), imports.join("") + sample);
  const command = /^npx esbuild ([\s\S]*?)\n```/m.exec(read("docs/install.md"))?.[1] ?? "";
  run(cwd, "sh", "-c", `"$0" ${command}`, tool("esbuild"));
  run(cwd, process.execPath, "app.mjs");
  assertRenamed();
}

/** A flat `pnpm deploy` can put one version of a package where another is needed. */
function assertVersionsFit(cwd: string): void {
  const { stdout } = spawnSync("npm", ["ls", "--all", "--omit=dev"], { cwd, encoding: "utf8" });
  assert.match(stdout, /sucrase@/);
  // npm cannot read a `workspace:` range, and does not know of the override in pnpm-workspace.yaml.
  const isExpected =
    /invalid: "workspace:|commander@\S+ (deduped )?invalid: "[^"]+" from node_modules\/sucrase$/;
  const misfits = stdout.split("\n").filter((line) => line.includes(" invalid: ") && !isExpected.test(line));
  assert.deepEqual(misfits, []);
}

/** Runs JavaScript, Python and a real command with the `vsh` in `bin`. */
function assertCommandWorks(bin: string, { cwd, source, assertRenamed }: ReturnType<typeof project>): void {
  for (const [command, ...args] of [
    ["run", "--pack", "syntax", "--pack", "secrets", "-e", RENAME],
    ["run", "--language", "python", "-e", PYTHON_RENAME],
    ["exec", "--", "sed", "-i", "s/fetchUser/loadUser/", "src/app.ts"],
  ] as [string, ...string[]][]) {
    run(cwd, join(bin, "vsh"), command, "--workspace", "path/to/project", ...args);
    assertRenamed();
    fs.writeFileSync(source, "fetchUser();\n");
  }
}

function checkCommandTarballs(): void {
  const installed = project("command");
  run(installed.cwd, "npm", "install", ...packages.filter((name) => name !== "contracts").map(tarball));
  assertCommandWorks(join(installed.cwd, "node_modules/.bin"), installed);
}

async function checkGitInstall(): Promise<void> {
  const installed = project("git");
  const { cwd, source, assertRenamed } = installed;
  run(cwd, "npm", "install", "--prefix", "prefix", `git+file://${root}`);
  assertVersionsFit(join(cwd, "prefix/node_modules/vsh/deploy"));
  const bin = join(cwd, "prefix/node_modules/.bin");
  assertCommandWorks(bin, installed);

  const sha256 = hash("sha256", "token");
  const tokens = [{ principal: "bot", roles: ["agent"], workspaces: ["demo"], sha256 }];
  fs.writeFileSync(
    join(cwd, "server.json"),
    JSON.stringify({ workspaces: { demo: { root: "path/to/project" } }, tokens }),
  );
  const server = spawn(join(bin, "vsh-server"), ["--config", "server.json", "--port", "0"], {
    cwd,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const closed = once(server, "close");
  try {
    let url: string | undefined;
    for await (const line of createInterface(server.stdout)) {
      url = JSON.parse(line).url;
      if (url) break;
    }
    server.stdout.resume();
    assert.match(await (await fetch(`${url}/`)).text(), /<script/);
    const headers = { Authorization: "Bearer token", "Content-Type": "application/json" };
    for (const program of [{ code: RENAME }, { code: PYTHON_RENAME, language: "python" }]) {
      fs.writeFileSync(source, "fetchUser();\n");
      const body = JSON.stringify({ ...program, mode: "commit" });
      await fetch(`${url}/v1/workspaces/demo/transactions`, { method: "POST", headers, body });
      assertRenamed();
    }
  } finally {
    server.kill();
    await closed;
  }
}

const CHECKS = {
  "publint and are-the-types-wrong accept the tarballs": checkTarballs,
  "core and the sandbox work alone, under strict TypeScript": checkSmallestInstall,
  "Python works with no install script, and no program on the PATH": checkPythonInstall,
  "another project can run the contract suites": checkContracts,
  ...(isLongTier && {
    "an application bundled with esbuild works": checkBundle,
    "the command from the tarballs runs JavaScript, Python and a real command": checkCommandTarballs,
    "the git URL gives vsh and vsh-server": checkGitInstall,
  }),
};

try {
  for (const [claim, check] of Object.entries(CHECKS)) {
    await check();
    console.log(`ok: ${claim}`);
  }
} finally {
  fs.rmSync(scratch, { recursive: true, force: true });
}
