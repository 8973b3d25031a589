import { availableParallelism } from "node:os";
import { defaultExclude, defineConfig } from "vitest/config";

const TESTS = "{packages,apps,tooling}/**/*.test.{ts,tsx}";
const ALONE = [
  // It replaces a module, which must not have been loaded before.
  "packages/core/src/transactions/inspect.test.ts",
  // It starts thousands of processes, each of which costs more from a large one.
  "packages/core/src/text/merge.test.ts",
];

export default defineConfig({
  test: {
    projects: [
      // Files share a process, and so its loaded modules and warm workers. A test puts back whatever it changes there.
      {
        extends: true,
        test: { name: "shared", include: [TESTS], exclude: [...defaultExclude, ...ALONE], isolate: false },
      },
      { extends: true, test: { name: "alone", include: ALONE } },
    ],
    // One more than the cores, because a test spends much of its time waiting for a process or the disk.
    maxWorkers: availableParallelism() + 1,
    // Tests start real workers, processes and servers. These only stop a hang: no test measures time.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Node reads this file of certificates at every start, and tests start hundreds of processes that need none.
    env: { NODE_EXTRA_CA_CERTS: "" },
    // Built packages are loaded by Node itself, as a user's would be.
    server: { deps: { external: [/\/(packages|apps)\/[^/]+\/dist\//] } },
  },
});
