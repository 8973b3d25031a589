// Builds the package, then what runs inside the engine: a bundle for each guest library, and the images.
import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { VSH_FUNCTIONS } from "@vsh/core";
import { build } from "esbuild";
import { licensesOf } from "../../../tooling/scripts/licenses.mjs";

const ASSETS = "dist/assets";
const KERNEL = path.resolve("src/guest/kernel.ts");
const LIBRARIES = path.resolve("src/guest/libraries");

const common = ["../../tooling/scripts/build-package.mjs", "src/index.ts", "src/engine.ts"];
const { status } = spawnSync(process.execPath, common, { stdio: "inherit" });
if (status !== 0) process.exit(status ?? 1);
mkdirSync(ASSETS);

const builtInFunctions = JSON.stringify(VSH_FUNCTIONS.map(({ name }) => name));
writeFileSync(`${ASSETS}/functions.json`, builtInFunctions);

/** The kernel and each library exist once in an engine, so an import of one is left for the kernel to answer. */
const linkLibraries = {
  name: "link-libraries",
  setup({ onResolve }) {
    onResolve({ filter: /^util\/?$/ }, () => ({ path: "util", external: true }));
    onResolve({ filter: /^\..*\.js$/ }, ({ path: specifier, resolveDir, kind }) => {
      const file = path.resolve(resolveDir, specifier).replace(/\.js$/, ".ts");
      const isLinked = kind !== "entry-point" && (file === KERNEL || path.dirname(file) === LIBRARIES);
      return isLinked ? { path: path.basename(file, ".ts"), external: true } : undefined;
    });
  },
};

const { outputFiles, metafile } = await build({
  entryPoints: [KERNEL, ...readdirSync(LIBRARIES).map((name) => path.join(LIBRARIES, name))],
  entryNames: "[name]",
  outdir: ASSETS,
  bundle: true,
  // QuickJS keeps each function's source, so shorter text makes smaller images.
  minify: true,
  format: "cjs",
  platform: "browser",
  target: "es2023",
  define: { "process.env.NODE_DEBUG": "false", builtInFunctions },
  banner: { js: '(function(module,require,native){"use strict";' },
  footer: { js: "})" },
  // The manifest's `sideEffects` speaks of the built package, not of the guest's source.
  ignoreAnnotations: true,
  legalComments: "none",
  plugins: [linkLibraries],
  metafile: true,
  write: false,
  logLevel: "warning",
});
const sources = new Map(outputFiles.map((file) => [path.basename(file.path, ".js"), file.text.trimEnd()]));
for (const [name, text] of sources) if (name !== "kernel") writeFileSync(`${ASSETS}/${name}.guest`, text);
writeFileSync(`${ASSETS}/LICENSES.txt`, licensesOf(Object.keys(metafile.inputs)));

const builder = path.resolve("dist/image-builder.js");
await build({
  stdin: { contents: 'export * from "./vm/build-image.js"; export * from "./images.js";', resolveDir: "src" },
  outfile: builder,
  bundle: true,
  format: "esm",
  platform: "node",
});
const { buildImage, IMAGES } = await import(pathToFileURL(builder));
rmSync(builder);
for (const { name, libraries } of IMAGES) {
  writeFileSync(`${ASSETS}/${name}.image`, await buildImage(libraries, (library) => sources.get(library)));
}
