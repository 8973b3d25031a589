// npm runs this when it installs the repository by its git URL. It builds the two commands into `deploy/`,
// with their dependencies, because npm cannot resolve a pnpm workspace.
import { execSync } from "node:child_process";
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";

// pnpm runs `prepare` after its own installs too, including the one below.
if (/pnpm[^/\\]*$/.test(process.env.npm_execpath ?? "")) process.exit(0);

// npm runs it twice in its temporary clone: while it installs there, when it sets this variable, and before it packs.
const MARK = ".temporary-clone";
const isTemporaryClone = existsSync(MARK);
if (process.env._PACOTE_NO_PREPARE_ && !isTemporaryClone) {
  writeFileSync(MARK, "");
  process.exit(0);
}

const { packageManager } = JSON.parse(readFileSync("package.json", "utf8"));
// What npm was told about the user's own install (--global, --prefix, --omit) is not meant for this one.
const isInherited = (name) => !/^npm_config_(global|location|prefix|omit|production)$|^NODE_ENV$/i.test(name);
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => isInherited(name)));
const pnpm = (args) => execSync(`npx --yes ${packageManager} ${args}`, { env, stdio: ["ignore", 2, 2] });

for (const folder of ["node_modules", "deploy"]) rmSync(folder, { recursive: true, force: true });
// Only what the commands need is installed, and pnpm must not make up the rest before it builds.
pnpm("install --frozen-lockfile --filter @vsh/commands... --filter vsh");
env.npm_config_verify_deps_before_run = "false";
pnpm("exec turbo run build --filter=@vsh/commands... --output-logs=errors-only");

// Flat, because npm packs no links. Then copied, because npm crashes on hard links, which pnpm makes to the
// workspace's packages whatever it is told. Most of an install's time goes on packing files that nothing runs.
const linked = "deploy-linked";
const forOtherSystems = new RegExp(`/prebuilds/(?!${process.platform}-${process.arch})`);
const neverRun = /\.(d\.[cm]?ts|map|c|cpp|h)$|\/(README|CHANGELOG)\.md$/i;
const isNeeded = (path) => path.includes("/@vsh/") || !(forOtherSystems.test(path) || neverRun.test(path));
const flags = "--prod --config.inject-workspace-packages=true --config.node-linker=hoisted";
pnpm(`--filter @vsh/commands deploy ${flags} ${linked}`);
cpSync(linked, "deploy", { recursive: true, verbatimSymlinks: true, filter: isNeeded });
rmSync(linked, { recursive: true });
// The manifest that pnpm wrote names the two packages by their paths in this clone, which npm is about to remove.
cpSync("tooling/commands/package.json", "deploy/package.json");

// A checkout goes on being used, and needs the rest.
if (!isTemporaryClone) pnpm("install --frozen-lockfile");
