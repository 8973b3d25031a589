import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { workspace } from "@vsh/testing";
import { start, VSH_BIN } from "@vsh/testing/cli";
import { expect, it } from "vitest";

const PROGRAM = [
  "preview",
  "--json",
  "--pack",
  "syntax",
  "-e",
  'vsh.setJson("a.json", ["a"], vsh.glob("*").length + vsh.searchCode("f($A)").length)',
];
const dist = path.join(VSH_BIN, "../../dist");

async function preview(...launch) {
  const root = workspace({ "a.json": "{}", "b.js": "f(1)" });
  const { stdout } = await start(root, [process.execPath, ...launch, ...PROGRAM]).finished;
  const { state, changes } = JSON.parse(stdout);
  return { state, changes };
}

it("gives the same answer from the bundles as from the ES modules, which another Node falls back on", async () => {
  const bundled = await preview(VSH_BIN);
  expect(bundled).toMatchObject({ state: "auto_approved", changes: [{ path: "a.json" }] });
  const script = `import { start } from "${pathToFileURL(path.join(dist, "start.js"))}"; await start(process.argv.slice(1));`;
  expect(await preview("--input-type=module", "--eval", script, "--")).toEqual(bundled);
});

it("has a code cache for each bundle, and the engine's libraries inside the worker's", () => {
  const read = (name) => fs.readFileSync(path.join(dist, "bundles", name), "utf8");
  const caches = fs.readdirSync(path.join(dist, "bundles")).filter((name) => name.endsWith(".cache"));
  expect(caches.map((name) => [name.split("-")[0], read(name).length > 0])).toEqual([
    ["command", true],
    ["mcp", true],
    ["worker", true],
  ]);
  expect(JSON.parse(read("worker-options.json"))).toMatchObject({
    env: {},
    execArgv: [],
    resourceLimits: expect.any(Object),
  });
  expect(read("command.js").match(/"#worker"/)?.[0]).toBeUndefined();
  expect(read("worker.js").match(/#assets\/|}\/wasm`/)?.[0]).toBeUndefined();
  expect(read("worker.js").match(/require\d*\(("acorn"|`.{0,20}emscripten-module`)\)/)?.[0]).toBeUndefined();
});
