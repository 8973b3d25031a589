// A bundle holds code from several packages, each of which finds its own files at run time. The plugin keeps that working.
import { copyFileSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { licensesOf } from "../../../tooling/scripts/licenses.mjs";

const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));
const ownPackages = Object.keys(dependencies).filter((name) => name.startsWith("@vsh/"));
const entryOf = (name) => realpathSync(fileURLToPath(import.meta.resolve(name)));
const distOf = (name) => path.dirname(entryOf(name)) + path.sep;

const CORE_WORKER = path.join(distOf("@vsh/core"), "worker.js");
const QUICKJS_WASM = "@jitl/quickjs-wasmfile-release-sync";
const CODE_FUNCTIONS = path.join(distOf("@vsh/code"), "functions.js");
const ENGINE = path.join(distOf("@vsh/sandbox-quickjs"), "engine.js");

/**
 * Points a package's built code at the bundle's worker, takes in the two libraries that every run needs, and spares
 * the engine Node's slow look-up of its files. The rest is left to `$host`, a `BundleHost`. Where one of the first
 * five patterns finds nothing, the code still works.
 */
function relink(code, packageName) {
  const url = `$host.urlOf(${JSON.stringify(packageName)})`;
  const relinked = code
    .replace(
      /new Worker\d*\(createRequire\d*\(import\.meta\.url\)\.resolve\("#worker"\),/,
      "$$host.startWorker(",
    )
    .replace(/\brequire\d+\("acorn"\)/, 'require("acorn")')
    .replace(/\brequire\d+\(`\${PACKAGE}(\/emscripten-module)`\)/, `require("${QUICKJS_WASM}$1")`)
    .replace(/\brequire\d+\.resolve\(`\${PACKAGE}\/wasm`\)/, '__dirname + "/quickjs.wasm"')
    .replace(
      /createRequire\d*\(import\.meta\.url\)\.resolve\(`#(assets\/.*?)`\)/,
      "new URL(`$1`, import.meta.url)",
    )
    .replace(/(?<![.\w"'`])import\((?=[a-z])/gi, "$$importUrl(")
    .replaceAll("import.meta.url", () => url);
  // The shipped packs stay modules: they are large, and a team's own pack may import the same ones.
  if (packageName !== "@vsh/policies") return relinked;
  return relinked.replace(
    /import\(("\.[^"]+")\)/g,
    (_, file) => `$host.import(new URL(${file}, ${url}).href)`,
  );
}

function relinkPlugin(leftOut) {
  return {
    name: "relink",
    setup({ onResolve, onLoad }) {
      onResolve({ filter: new RegExp(`^\\./commands/(${leftOut.join("|")})\\.js$`) }, () => ({
        external: true,
      }));
      onLoad({ filter: /[\\/]dist[\\/].*\.js$/ }, ({ path: file }) => {
        const owner = ownPackages.find((name) => file.startsWith(distOf(name)));
        return owner && { contents: relink(readFileSync(file, "utf8"), owner) };
      });
    },
  };
}

/** esbuild leaves other characters in regular expressions, and a single one doubles the size of a script in memory. */
const inAscii = (code) =>
  code.replace(/[\x80-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);

async function bundle(name, options, leftOut = []) {
  const outfile = `dist/bundles/${name}.js`;
  const { metafile } = await build({
    outfile,
    bundle: true,
    format: "cjs",
    platform: "node",
    mainFields: ["module", "main"],
    target: "node20.19",
    // A script that is compiled by hand cannot import(). Only built-in modules are left to, and require has those.
    supported: { "dynamic-import": false },
    minifyWhitespace: true,
    legalComments: "none",
    banner: { js: '(function (module, require, __filename, __dirname, $host) {"use strict";' },
    footer: { js: "})" },
    define: { "import.meta.url": "$ownUrl" },
    inject: [name === "worker" ? "scripts/worker-shims.mjs" : "scripts/shims.mjs"],
    alias: {
      "vsh-engine": ENGINE,
      "vsh-code-functions": CODE_FUNCTIONS,
      "@modelcontextprotocol/server/_shims": "./scripts/mcp-shims.mjs",
    },
    plugins: [relinkPlugin(leftOut)],
    metafile: true,
    logOverride: { "ignored-bare-import": "silent" },
    logLevel: "warning",
    ...options,
  });
  writeFileSync(outfile, inAscii(readFileSync(outfile, "utf8")));
  return Object.keys(metafile.inputs);
}

export async function writeBundles() {
  const inputs = await Promise.all([
    bundle("command", { entryPoints: ["src/start.ts"] }, ["agent", "mcp"]),
    bundle("mcp", { entryPoints: ["src/start.ts"] }, ["agent"]),
    bundle("worker", { entryPoints: [CORE_WORKER] }),
  ]);
  copyFileSync(createRequire(ENGINE).resolve(`${QUICKJS_WASM}/wasm`), "dist/bundles/quickjs.wasm");
  writeFileSync("dist/bundles/LICENSES.txt", licensesOf(inputs.flat()));
}
