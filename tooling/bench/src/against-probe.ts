// One workload on any checkout's build, once for each message: against-probe.js CHECKOUT NAME
import { on } from "node:events";
import { pathToFileURL } from "node:url";
import { vsh } from "./previews.js";
import { Stage } from "./stage.js";
import { WORKLOADS } from "./workloads.js";

const [checkout, name] = process.argv.slice(2);
const workload = WORKLOADS.find((it) => it.name === name);
if (!workload) throw new Error(`There is no workload named ${name}.`);
const load = (folder: string) => import(pathToFileURL(`${checkout}/packages/${folder}/dist/index.js`).href);
const { Runtime }: typeof import("@vsh/core") = await load("core");
const { quickjs }: typeof import("@vsh/sandbox-quickjs") = await load("sandbox-quickjs");
const { sqliteStore }: typeof import("@vsh/store-sqlite") = await load("store-sqlite");

await Stage.with(async (stage) => {
  const root = stage.folder(workload.fill);
  const runtime = await Runtime.open({ root, sandbox: quickjs(), store: sqliteStore() });
  const { run, check } = vsh(runtime, workload, workload.answer(root));
  process.send?.("ready");
  for await (const _ of on(process, "message", { close: ["disconnect"] })) {
    const start = performance.now();
    const receipt = await run();
    const ms = performance.now() - start;
    check(receipt);
    process.send?.(ms);
  }
  await runtime.close();
});
