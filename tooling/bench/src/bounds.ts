// What large inputs cost: how long the packs hold up the host's thread, and the time and memory of a search, a
// ranged read and a move. Each row has a process of its own, since peak memory never falls: bounds.js [ROW]
import { execFileSync } from "node:child_process";
import { linkSync, mkdirSync, truncateSync, writeFileSync } from "node:fs";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import { Runtime } from "@vsh/core";
import { shippedPacks } from "@vsh/policies";
import { quickjs } from "@vsh/sandbox-quickjs";
import { range, Stage, sourceText } from "./stage.js";

type Row = [name: string, fill: (root: string) => void, program: string];

const lines = (name: string, count: number, line: (index: number) => string) => (root: string) =>
  writeFileSync(`${root}/${name}`, range(count).map(line).join("\n"));
const edit = (name: string) => `vsh.replace("${name}", "OLD", "NEW", { count: "all" })`;

const log = (megabytes: number) => (root: string) => {
  const megabyte = Buffer.alloc(1e6, "2026-01-01 12:00:00 INFO a request was served in 12 ms\n");
  for (const _ of range(megabytes)) writeFileSync(`${root}/log`, megabyte, { flag: "a" });
};

function gigabyteOfSource(root: string): void {
  writeFileSync(`${root}/first.ts`, Buffer.alloc(50_000, sourceText(0)));
  for (const folder of range(200)) {
    mkdirSync(`${root}/${folder}`);
    for (const file of range(100)) linkSync(`${root}/first.ts`, `${root}/${folder}/${file}.ts`);
  }
}

function hugeFile(root: string): void {
  writeFileSync(`${root}/huge`, "");
  truncateSync(`${root}/huge`, 3 * 2 ** 30);
}

const ROWS: Row[] = [
  ["Edit 25,000 lines of YAML", lines("a.yaml", 25_000, (n) => `k${n}: [OLD, 2]`), edit("a.yaml")],
  ["Edit 25,000 lines of TypeScript", lines("a.ts", 25_000, (n) => `const a${n}: A = OLD;`), edit("a.ts")],
  ["Edit 20,000 lines of Python", lines("a.py", 20_000, (n) => `def f${n}(): return OLD`), edit("a.py")],
  [
    "Edit every other of 200,000 rows",
    lines("a.csv", 200_000, (n) => `${n},é,${n % 2 ? "OLD" : ""}`),
    edit("a.csv"),
  ],
  ["Search 1 GB for text", gigabyteOfSource, `vsh.search("absent")`],
  ["Search 1 GB by expression", gigabyteOfSource, String.raw`vsh.search(/\babsent\(/i)`],
  ["Match all of a 20 MB log, with context", log(20), `vsh.search("INFO", { context: 20 })`],
  ["Read two lines of a 300 MB log", log(300), `vsh.read("log", { toLine: 2 })`],
  ["Move 3 GiB", hugeFile, `vsh.move("huge", "moved")`],
];

async function measure([name, fill, program]: Row, stage: Stage): Promise<string> {
  const packs = await Promise.all([...shippedPacks.values()].map((load) => load()));
  const runtime = await Runtime.open({ root: stage.folder(fill), sandbox: quickjs(), policy: { packs } });
  await runtime.preview("1");
  const delay = monitorEventLoopDelay({ resolution: 1 });
  delay.enable();
  // A stall counts only between two of the monitor's ticks, so it needs one before the preview and one after.
  await sleep(5);
  const startedAt = performance.now();
  const { state, error } = await runtime.preview(program);
  const tookMs = performance.now() - startedAt;
  await sleep(5);
  const figures = [tookMs, delay.max / 1e6, process.resourceUsage().maxRSS / 1024];
  await runtime.close();
  return `| ${name} | ${error?.limit ?? state} | ${figures.map(Math.round).join(" | ")} |`;
}

const row = ROWS[Number(process.argv[2])];
if (row) {
  await Stage.with(async (stage) => console.log(await measure(row, stage)));
} else {
  console.log("| With every pack and the default budget | Ends | ms | Longest stall, ms | Peak MiB |");
  console.log("| --- | --- | --- | --- | --- |");
  for (const index of ROWS.keys())
    execFileSync(process.execPath, [process.argv[1] as string, String(index)], { stdio: "inherit" });
}
