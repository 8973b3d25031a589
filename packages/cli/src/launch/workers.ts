// A worker takes as long to boot as Node itself, so a command that will need one starts it before loading anything.
// Core cannot say yet what the worker is for, so that follows as its first message.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Worker, type WorkerOptions } from "node:worker_threads";

const ENTRY = join(__dirname, "launch-worker.cjs");

let early: Worker | undefined;

/** With the options that core gave its worker when the build ran it. Does nothing before then. */
export function startWorkerEarly(): void {
  const saved = readFileSync(join(__dirname, "bundles", "worker-options.json"), "utf8");
  if (saved === "") return;
  // Node would open this process's output for it before starting the thread. It prints nothing unless it fails.
  const worker = new Worker(ENTRY, { ...JSON.parse(saved), stdout: true, stderr: true });
  worker.once("exit", () => {
    for (const output of [worker.stdout, worker.stderr])
      if (output.readableLength > 0) process.stderr.write(output.read());
  });
  worker.unref();
  early = worker;
}

/** Stands in for core's `new Worker`. */
export function startWorker({ workerData, transferList, ...options }: WorkerOptions): Worker {
  const worker = early ?? new Worker(ENTRY, options);
  early = undefined;
  worker.postMessage(workerData, transferList);
  return worker;
}
