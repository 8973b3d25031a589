import type { Runner } from "@vsh/core";
import type { Config } from "./config/load.js";
import type { Log } from "./log.js";

/** One runner of each kind for all workspaces and across reloads, since the bound on commands is a runner's. */
export class SharedRunners {
  readonly #bounds: Pick<Runner, "concurrency" | "maxQueue">;
  readonly #byName = new Map<string, Runner>();

  constructor({ commands, maxProposals }: Config["limits"]) {
    // A waiting command holds a place in the queue of proposals, and must leave room there for programs.
    this.#bounds = { concurrency: commands, maxQueue: Math.max(Math.floor(maxProposals / 2) - commands, 0) };
  }

  sharedFor(runner: Runner): Runner {
    const shared = this.#byName.get(runner.name) ?? { ...runner, ...this.#bounds };
    this.#byName.set(runner.name, shared);
    return shared;
  }

  /** Tells the operator before the first caller finds out. Programs work either way, so it stops nothing. */
  async probe({ workspaces }: Config, log: Log, signal: AbortSignal): Promise<void> {
    for (const [workspace, { runner, root }] of workspaces) {
      if (!runner || signal.aborted) continue;
      try {
        const { description, warnings } = await this.sharedFor(runner).probe(root);
        log[warnings.length > 0 ? "warn" : "info"](
          { workspace, runner: description, warnings },
          "commands can run",
        );
      } catch (error) {
        log.error({ workspace, reason: (error as Error).message }, "commands cannot run");
      }
    }
  }
}
