import { runsOneScript } from "../language.js";
import { compileBundle, hasCodeCache } from "./bundles.js";
import { announceOneRun } from "./tuning.js";
import { startWorkerEarly } from "./workers.js";

interface Start {
  start(args: string[]): Promise<void>;
}

function bundled(args: string[]): Start | undefined {
  const name = args[0] === "mcp" ? "mcp" : "command";
  // Only these two commands are missing from the main bundle. The ES modules have them all.
  if (name === "command" && (args.includes("mcp") || args.includes("agent"))) return undefined;
  if (!hasCodeCache(name)) return undefined;
  if (runsOneScript(args)) {
    announceOneRun();
    startWorkerEarly();
  }
  return compileBundle(name)() as Start;
}

export async function launch(args: string[]): Promise<void> {
  const modules = () => import(new URL("start.js", require("node:url").pathToFileURL(__filename)).href);
  const { start }: Start = bundled(args) ?? (await modules());
  await start(args);
  // Once nobody has anything left to do, this saves taking the heap apart piece by piece.
  if (process.listenerCount("beforeExit") === 0) process.once("beforeExit", () => process.exit());
}
