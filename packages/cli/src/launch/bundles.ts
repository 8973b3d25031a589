// The build packs the commands that people wait for into bundles, and saves V8's compiled code beside each.
// Loading one takes a few milliseconds, where the same code as ES modules takes several times Node's own start.
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import vm from "node:vm";
import { startWorker } from "./workers.js";

export type BundleName = "command" | "mcp" | "worker";

/** What a bundle is given in place of a module's own `import()` and `import.meta.url`. */
export interface BundleHost {
  import(url: string): Promise<unknown>;
  /** The URL of the installed package's entry, from which its assets and native libraries are found. */
  urlOf(packageName: string): string;
  /** Those that are known, by package. */
  urls: Record<string, string>;
  startWorker: typeof startWorker;
}

const cacheOf = (name: BundleName) =>
  join(__dirname, "bundles", `${name}-${process.version}-${process.arch}.cache`);

/** Compiled code fits only the Node that made it. Without it, a bundle is the slower way. */
export const hasCodeCache = (name: BundleName): boolean => existsSync(cacheOf(name));

/** Gives a function that runs the bundle and returns its exports. */
export function compileBundle(name: BundleName): () => unknown {
  const filename = join(__dirname, "bundles", `${name}.js`);
  // The build keeps it to ASCII.
  const source = readFileSync(filename, "latin1");
  const script = new vm.Script(source, { filename, cachedData: readFileSync(cacheOf(name)) });
  const require = createRequire(filename);
  const urls: BundleHost["urls"] = {};
  const host: BundleHost = {
    import: (url) => import(url),
    urlOf: (name) => (urls[name] ??= require("node:url").pathToFileURL(require.resolve(name)).href),
    urls,
    startWorker,
  };
  return () => {
    const module = { exports: {} };
    script.runInThisContext()(module, require, filename, dirname(filename), host);
    return module.exports;
  };
}
