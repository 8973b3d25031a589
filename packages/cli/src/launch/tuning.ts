import { getEnvironmentData, setEnvironmentData } from "node:worker_threads";

/** V8's own value in Node 24. Node 20 has a seventh of it. */
const TIERING_BUDGET = 13_000_000;

const ONE_RUN = "vsh: one run";

/** Tells the workers that this process runs one program and exits. */
export function announceOneRun(): void {
  setEnvironmentData(ONE_RUN, true);
}

/**
 * On Node 20 even the smallest program makes V8 start optimizing the engine's interpreter, and the process cannot
 * exit until that has finished. A library must not set V8's flags; a command may. Call this as late as possible:
 * once any flag has changed, V8 refuses all cached code, Node's own included.
 */
export function tuneIfOneRun(): void {
  if (!process.versions.node.startsWith("20.") || !getEnvironmentData(ONE_RUN)) return;
  const { setFlagsFromString } = process.getBuiltinModule("node:v8");
  setFlagsFromString(`--wasm-tiering-budget=${TIERING_BUDGET}`);
  // Each function is then checked when it is first called, and most never are.
  setFlagsFromString("--wasm-lazy-validation");
}
