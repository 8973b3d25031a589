export interface Dependency {
  name: string;
  version: string;
  /** Where it comes from: "" for the usual registry. */
  source: string;
  /** It replaces a package that something else asks for. */
  overrides?: boolean;
}

/** What a manifest of any ecosystem says about other people's code. */
export interface Manifest {
  dependencies: Dependency[];
  /** Settings that run code on install or build, each as text that changes when the setting does. */
  scripts: string[];
  /** Settings that say where packages are fetched from, likewise. */
  registries: string[];
}

type Table = Record<string, unknown>;

const isTable = (value: unknown): value is Table =>
  typeof value === "object" && value !== null && !Array.isArray(value);

// Manifests are untrusted, so any value may have any shape.

export function valueAt(root: unknown, path: string): unknown {
  return path.split(".").reduce((value, key) => (isTable(value) ? value[key] : undefined), root);
}

export const entriesOf = (value: unknown) => (isTable(value) ? Object.entries(value) : []);

export const itemsOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

export const textOf = (value: unknown) => (typeof value === "string" ? value : (JSON.stringify(value) ?? ""));

/** The settings at `paths` that are present. */
export function settings(root: unknown, paths: readonly string[]): string[] {
  return paths.flatMap((path) => {
    const value = valueAt(root, path);
    if (value === undefined) return [];
    return (Array.isArray(value) ? value : [value]).map((item) => `${path}=${textOf(item)}`);
  });
}

const SOURCE_KEYS = "git branch tag rev ref path url file index source registry registry-index package".split(
  " ",
);

/** Cargo, Poetry and Pipenv all write `name = "1.0"` or `name = { version = "1.0", git = "..." }`. */
export function tableDependencies(table: unknown): Dependency[] {
  return entriesOf(table).flatMap(([name, specs]) =>
    [specs].flat().map((spec) => ({
      name,
      version: textOf(isTable(spec) ? spec.version : spec),
      source: settings(spec, SOURCE_KEYS).join(" "),
    })),
  );
}

export const asOverride = (dependency: Dependency): Dependency => ({ ...dependency, overrides: true });
