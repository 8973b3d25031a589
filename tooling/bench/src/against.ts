// Compares this checkout's previews with another's: against.js CHECKOUT [TEXT]
import { fork } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { figure, table } from "./tables.js";
import { geometricMean, quantile } from "./timing.js";
import { WORKLOADS, type Workload } from "./workloads.js";

/** Two processes of one build can differ by a tenth, by what V8 happens to optimise and when it collects. */
const PAIRS = 7;
const [MIN_RUNS, MAX_RUNS] = [30, 400];

function start(checkout: string, { name }: Workload) {
  const child = fork(new URL("./against-probe.js", import.meta.url), [checkout, name]);
  child.on("exit", (code) => code === 0 || process.exit(1));
  return { child, ready: once(child, "message"), times: [] as number[] };
}

/** Each build's median, from a fresh process for each. They take turns as in `race`. */
async function mediansOf(checkouts: string[], workload: Workload): Promise<number[]> {
  const sides = checkouts.map((checkout) => start(checkout, workload));
  await Promise.all(sides.map(({ ready }) => ready));
  const runs = Math.min(Math.max(workload.runs, MIN_RUNS), MAX_RUNS);
  for (let round = -Math.ceil(runs / 5); round < runs; round++) {
    for (const { child, times } of round % 2 === 0 ? sides : sides.toReversed()) {
      child.send("run");
      const [ms] = await once(child, "message");
      if (round >= 0) times.push(ms);
    }
  }
  for (const { child } of sides) child.disconnect();
  await Promise.all(sides.map(({ child }) => once(child, "exit")));
  return sides.map(({ times }) => quantile(times, 0.5));
}

const [other = "", only = ""] = process.argv.slice(2);
const workloads = WORKLOADS.filter(({ name }) => name.toLowerCase().includes(only.toLowerCase()));
if (!other || !existsSync(`${other}/packages/core/dist/index.js`) || workloads.length === 0) {
  console.error("Give the folder of another checkout, built, and perhaps part of a workload's name.");
  process.exit(2);
}

const checkouts = [resolve(other), fileURLToPath(new URL("../../..", import.meta.url))];
const [rows, ratios]: [string[][], number[]] = [[], []];
for (const workload of workloads) {
  console.error(workload.name);
  const [theirs, ours, each]: [number[], number[], number[]] = [[], [], []];
  while (each.length < PAIRS) {
    const [their = 0, our = 0] = await mediansOf(checkouts, workload);
    theirs.push(their);
    ours.push(our);
    each.push(our / their);
  }
  const ratio = quantile(each, 0.5);
  ratios.push(ratio);
  const range = `${Math.min(...each).toFixed(2)} to ${Math.max(...each).toFixed(2)}`;
  const times = [theirs, ours].map((medians) => figure(quantile(medians, 0.5)));
  rows.push([workload.name, ...times, `${ratio.toFixed(2)} (${range})`]);
}
rows.push(["In geometric mean", "", "", geometricMean(ratios).toFixed(2)]);
console.log(...table(["Median ms", "The other build", "This one", "This over the other (range)"], rows));
