import fs from "node:fs/promises";
import { isDeepStrictEqual } from "node:util";
import { codeFunctions } from "@vsh/code";
import { type AuditEvent, Runtime, VshError } from "@vsh/core";
import { type Lease, Problem } from "@vsh/http";
import { python } from "@vsh/sandbox-python";
import { quickjs } from "@vsh/sandbox-quickjs";
import { createApp } from "./app.js";
import { Directory } from "./auth/directory.js";
import type { Config } from "./config/load.js";
import { TIDY_UP_MS } from "./limits.js";
import { listen } from "./listener.js";
import type { Log } from "./log.js";
import { McpEndpoint } from "./mcp/endpoint.js";
import { createMetrics } from "./metrics.js";
import { pageUrl } from "./page.js";
import { Readiness } from "./readiness.js";
import { SharedRunners } from "./runners.js";
import { openStorage } from "./state/storage.js";
import { sweepUntilStopped } from "./sweeper.js";
import { Webhooks } from "./webhooks.js";
import { OpenWorkspaces } from "./workspaces.js";

export interface Service {
  url: string;
  /** Takes up the workspaces, tokens, OIDC settings and webhooks of what `load` gives. If it throws, none. */
  reload(load: () => Promise<Config>): Promise<void>;
  /** Finishes the requests, commits and webhooks under way, and lets go of everything. */
  drain(): Promise<void>;
}

const FIXED_AT_START = ["host", "port", "publicUrl", "allowedHosts", "store", "limits", "logLevel"] as const;

/** Puts the parts together and starts listening. */
export async function startService(initial: Config, log: Log): Promise<Service> {
  let config = initial;
  let directory = new Directory(config);
  const { limits } = initial;
  const draining = new AbortController();
  const metrics = createMetrics();
  const storage = await openStorage(initial, log);
  // The API bounds the queue, counting those that wait for the lock as well as for a worker.
  const workers = { workers: limits.workers, maxQueue: limits.maxProposals };
  const sandbox = quickjs(workers);
  const languages = { python: python(workers) };
  const runners = new SharedRunners(limits);
  const reviewUrl = (workspace: string, id: string) =>
    pageUrl(initial.publicUrl ?? listener.url, workspace, id);

  const readiness = new Readiness({
    ping: () => storage.state.ping(),
    roots: () => [...config.workspaces.values()].map(({ root }) => root),
  });

  const webhooks = new Webhooks({
    receivers: () => config.webhooks,
    report(report) {
      metrics.webhooks.inc({ outcome: report.outcome });
      log[report.outcome === "delivered" ? "debug" : "warn"](report, "webhook");
    },
  });

  function announce(workspace: string, event: AuditEvent): void {
    const { transaction, action, state, principal } = event;
    metrics.events.inc({ action, state });
    log.info({ workspace, transaction, action, state, principal }, "transaction");
    webhooks.send({ ...event, workspace, url: reviewUrl(workspace, transaction) });
  }

  async function openRuntime(name: string): Promise<Runtime> {
    const settings = config.workspaces.get(name);
    if (!settings) throw new VshError("not_found", `The workspace ${name} is no longer in the config.`);
    const store = storage.storeFor(name);
    try {
      return await Runtime.open({
        ...settings,
        sandbox,
        languages,
        runner: settings.runner && runners.sharedFor(settings.runner),
        functions: [codeFunctions()],
        store,
        onEvent: (event) => announce(name, event),
      });
    } catch (cause) {
      // Core blames its caller for a root that has gone. Here that is not whoever sent the request.
      if (!VshError.is(cause, "invalid_argument")) throw cause;
      return unavailable(cause);
    }
  }

  const open = new OpenWorkspaces({
    capacity: limits.openWorkspaces,
    open: async (name) => readiness.watch(await openRuntime(name)),
    onCloseError: (err) => log.error({ err }, "closing a workspace failed"),
  });
  metrics.countOpenWorkspaces(() => open.names.length);

  async function lease(name: string): Promise<Lease | undefined> {
    const settings = config.workspaces.get(name);
    // To a runtime that is already open, a root that has gone would look like one with no work in it.
    if (settings) await fs.access(settings.root).catch(unavailable);
    return settings && open.lease(name);
  }

  const { state } = storage;
  const { signal } = draining;
  const mcp = new McpEndpoint({ state, log, reviewUrl });
  const app = createApp({
    config: initial,
    directory: () => directory,
    workspace: lease,
    mcp: (request, access) => mcp.answer(request, access),
    state,
    draining: signal,
    log,
    metrics,
    readiness,
  });
  const listener = await listen(app, initial.host, initial.port).catch(async (error) => {
    await storage.close();
    throw error;
  });
  let probing = runners.probe(initial, log, signal);
  const sweeping = sweepUntilStopped({
    open,
    configured: () => [...config.workspaces.keys()],
    state,
    log,
    signal,
  });

  return {
    url: listener.url,

    async reload(load) {
      try {
        const next = await load();
        if (next.oidc && !initial.publicUrl) throw new Error("Adding oidc and publicUrl needs a restart.");
        config = { ...next, publicUrl: initial.publicUrl };
        directory = new Directory(config, directory);
        open.retireAll();
        probing = probing.then(() => runners.probe(next, log, signal));
        metrics.reloads.inc({ outcome: "applied" });
        const needsRestart = FIXED_AT_START.filter((key) => !isDeepStrictEqual(next[key], initial[key]));
        log[needsRestart.length > 0 ? "warn" : "info"](
          { tokens: next.tokens.length, needsRestart },
          "config reloaded",
        );
      } catch (error) {
        metrics.reloads.inc({ outcome: "refused" });
        log.error({ reason: (error as Error).message }, "config not reloaded");
      }
    },

    async drain() {
      const deadline = Date.now() + limits.drainMs;
      draining.abort();
      await listener.close(limits.drainMs);
      await open.close(TIDY_UP_MS);
      await Promise.all([sweeping, probing]);
      await webhooks.close(Math.max(deadline - Date.now(), 0));
      await storage.close();
    },
  };
}

function unavailable(cause: unknown): never {
  throw new Problem("unavailable", "The workspace cannot be opened. The server's log says why.", { cause });
}
