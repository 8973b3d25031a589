import { Runtime, type RuntimeOptions, type TransactionReceipt } from "@vsh/core";
import { quickjs } from "@vsh/sandbox-quickjs";
import { onTestFinished } from "vitest";
import { type Files, workspace } from "./workspace.js";

const sandbox = quickjs({ workers: 2 });
/** Never closed, so that the runtimes of a test process share warm workers. */
let idleRuntime: Promise<Runtime> | undefined;

type Options = Partial<Omit<RuntimeOptions, "root">>;

/** A runtime on an existing folder, closed when the test ends. A busy machine does not put it over budget. */
export async function openRuntimeAt(root: string, options: Options = {}): Promise<Runtime> {
  idleRuntime ??= Runtime.open({ root: workspace(), sandbox });
  await idleRuntime;
  const runtime = await Runtime.open({
    root,
    sandbox,
    ...options,
    budget: { maxDurationMs: 60_000, ...options.budget },
  });
  onTestFinished(() => runtime.close());
  return runtime;
}

/** A runtime on a new workspace that holds `files`. */
export async function openRuntime(
  files: Files = {},
  options: Options = {},
): Promise<{ runtime: Runtime; root: string }> {
  const root = workspace(files);
  return { runtime: await openRuntimeAt(root, options), root };
}

/** Approves the work if it waits for that, and commits it. */
export async function accept(
  runtime: Runtime,
  { transaction, state }: Pick<TransactionReceipt, "transaction" | "state">,
) {
  if (state === "pending_approval" || state === "needs_revision")
    await runtime.approve(transaction, { principal: "reviewer" });
  return runtime.commit(transaction);
}

/** Previews a program on a new workspace and commits what the policy does not deny. */
export async function runOn(files: Files, code: string, options: Options & { input?: unknown } = {}) {
  const { input, ...runtimeOptions } = options;
  const { runtime, root } = await openRuntime(files, runtimeOptions);
  const receipt = await runtime.preview(code, { input, detail: "full" });
  if (receipt.transaction !== null && receipt.previewRetained) await accept(runtime, receipt);
  return { ...receipt, root, rules: receipt.findings.map(({ rule }) => rule) };
}
