import { statSync } from "node:fs";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { definePack, type Pack, VshError } from "@vsh/core";
import { shippedPacks } from "@vsh/policies";

/** Where a pack that is not shipped comes from. */
export interface PackModule {
  file: string;
  /** The module's file, or the whole folder of an installed package. */
  location: string;
  /** For an installed package: a nearer one of this name would be loaded in its place. */
  packageName?: string | undefined;
}

export interface LoadedPacks extends Partial<PackModule> {
  packs: Pack[];
}

const isPath = (specifier: string) => /^\.|^[\\/]|^[a-z]:[\\/]/i.test(specifier);
const isFile = (file: string) => {
  try {
    return statSync(file).isFile();
  } catch {
    return false;
  }
};

async function resolveModule(
  specifier: string,
  baseDir: string,
): Promise<{ file: string; packageName?: string | undefined }> {
  const file = path.resolve(baseDir, specifier);
  if (isFile(file) && (isPath(specifier) || /\.[cm]?[jt]s$/.test(specifier))) return { file };
  if (isPath(specifier)) {
    throw new VshError("invalid_argument", `There is no pack module at ${JSON.stringify(file)}.`);
  }
  // Node resolves a bare name from the module that imports it, but this one is relative to the config.
  const { moduleResolve } = await import("import-meta-resolve");
  try {
    // From inside node_modules, so that the project's own package.json cannot answer to the name.
    const from = pathToFileURL(path.join(baseDir, "node_modules", path.sep));
    const packageName = /^(?:@[^/]+\/)?[^/]+/.exec(specifier)?.[0];
    return { file: fileURLToPath(moduleResolve(specifier, from)), packageName };
  } catch (cause) {
    const choices = `${[...shippedPacks.keys()].join(", ")}, a path such as ./pack.mjs, or an installed package`;
    throw new VshError(
      "invalid_argument",
      `The pack ${JSON.stringify(specifier)} is unknown. Give ${choices}.`,
      { cause },
    );
  }
}

/** The default export, a pack or an array of them; without one, every export that looks like a pack. */
function packsIn(module: Record<string, unknown>): Pack[] {
  const isPack = (value: unknown) =>
    typeof value === "object" && value && ("rules" in value || "protect" in value);
  const packs = "default" in module ? [module.default].flat() : Object.values(module).filter(isPack);
  if (packs.length === 0) throw new Error("It exports no pack: add `export default definePack({ ... })`.");
  return (packs as Pack[]).map(definePack);
}

/** Runs nothing. Undefined for a shipped pack. */
export async function locatePack(specifier: string, baseDir: string): Promise<PackModule | undefined> {
  if (shippedPacks.has(specifier)) return undefined;
  const { file, packageName } = await resolveModule(specifier, baseDir);
  const location = /^.*[\\/]node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/.exec(file)?.[0] ?? file;
  return { file, location, packageName };
}

/** Loading a module runs it, with all the authority of this process. */
export async function loadPacks(specifier: string, baseDir: string): Promise<LoadedPacks> {
  const shipped = shippedPacks.get(specifier);
  if (shipped) return { packs: [await shipped()] };
  const module = (await locatePack(specifier, baseDir)) as PackModule;
  const { file } = module;
  try {
    return { ...module, packs: packsIn(await import(pathToFileURL(file).href)) };
  } catch (cause) {
    const [reason] = (cause instanceof Error ? cause.message : String(cause)).split("\n");
    throw new VshError("invalid_argument", `The pack ${JSON.stringify(file)} cannot be loaded. ${reason}`, {
      cause,
    });
  }
}
