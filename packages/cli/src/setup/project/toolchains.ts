import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import type { Command } from "@vsh/core";
import { usageError } from "../../flags.js";
import type { Detected, Project, Role } from "./project.js";

/** The names that projects give each job, as a script or as a target of make, the likeliest first. */
const USUAL_NAMES: Record<Role, string[]> = {
  test: ["test", "tests", "test:unit"],
  typecheck: ["typecheck", "type-check", "check-types", "check:types", "types", "tsc"],
  lint: ["lint"],
  format: ["format", "fmt", "prettier"],
};

function byUsualName(
  exists: (name: string) => boolean,
  command: (name: string, role: Role) => Command,
): Detected {
  const found: Detected = {};
  for (const [role, names] of Object.entries(USUAL_NAMES) as [Role, string[]][]) {
    const name = names.find(exists);
    if (name) found[role] = command(name, role);
  }
  return found;
}

/** Read-only, and only those of `folders` that this machine has. */
function mountsOf(...folders: string[]): Pick<Command, "mounts"> {
  const present = folders.filter((folder) => existsSync(folder.replace(/^~/, homedir)));
  return present.length > 0 ? { mounts: present.map((path) => ({ path })) } : {};
}

const LOCK_FILES = { pnpm: ["pnpm-lock.yaml"], yarn: ["yarn.lock"], bun: ["bun.lock", "bun.lockb"] };

function readPackageJson(project: Project): { scripts?: Record<string, unknown>; packageManager?: unknown } {
  try {
    return JSON.parse(project.text("package.json").trim() || "{}") ?? {};
  } catch (error) {
    throw usageError(`package.json is not JSON: ${(error as Error).message}. Mend it, and run this again.`);
  }
}

function npm(project: Project): Detected {
  const { scripts, packageManager } = readPackageJson(project);
  const managers = Object.entries(LOCK_FILES);
  const [manager] = managers.find(([name]) => `${packageManager}`.startsWith(`${name}@`)) ??
    managers.find(([, files]) => project.has(...files)) ?? ["npm"];
  const isScript = (name: string) =>
    typeof scripts?.[name] === "string" && !/no test specified/.test(scripts[name]);
  const found = byUsualName(isScript, (name, role) => {
    const run = [manager, "run", name];
    if (role !== "test") return { run };
    // Without CI, some test runners wait for changes and never end.
    return { run: manager === "npm" ? [...run, "--"] : run, args: true, env: { CI: "1" } };
  });
  const tsc = "node_modules/.bin/tsc";
  if (project.has("tsconfig.json") && project.has(tsc)) found.typecheck ??= { run: [tsc, "--noEmit"] };
  return found;
}

const PYTHON_SETTINGS = ["pyproject.toml", "setup.cfg", "setup.py", "tox.ini"];

function python(project: Project): Detected {
  const requirements = project.list(".").filter((name) => /^requirements.*\.txt$/.test(name));
  if (!project.has(...PYTHON_SETTINGS, ...requirements, "pytest.ini")) return {};
  const settings = [...PYTHON_SETTINGS, ...requirements].map((name) => project.text(name)).join("\n");
  const uses = (tool: string, ...files: string[]) =>
    new RegExp(`\\b${tool}\\b`).test(settings) || project.has(...files);
  const environment = [".venv", "venv"].find((folder) => project.has(`${folder}/pyvenv.cfg`));
  const module = (...words: string[]) => ({
    run: [environment ? `${environment}/bin/python` : "python3", "-m", ...words],
  });
  const tests = ["tests", "test"].find((folder) =>
    project.list(folder).some((name) => /^test.*\.py$/.test(name)),
  );

  const found: Detected = {};
  if (uses("pytest", "pytest.ini", "conftest.py", "tests/conftest.py", `${environment}/bin/pytest`)) {
    found.test = { ...module("pytest"), args: true };
  } else if (tests) found.test = { ...module("unittest", "discover", "-s", tests), args: true };
  if (uses("mypy", "mypy.ini"))
    found.typecheck = module("mypy", ...(/^files\s*=/m.test(settings) ? [] : ["."]));
  const hasRuff = uses("ruff", "ruff.toml", ".ruff.toml");
  if (hasRuff) found.lint = module("ruff", "check");
  else if (uses("flake8", ".flake8")) found.lint = module("flake8");
  if (uses("black")) found.format = module("black", ".");
  else if (hasRuff) found.format = module("ruff", "format");
  return found;
}

function cargo(project: Project): Detected {
  if (!project.has("Cargo.toml")) return {};
  const whole = /^\[workspace\]/m.test(project.text("Cargo.toml")) ? ["--workspace"] : [];
  return {
    test: { run: ["cargo", "test", "--offline", ...whole], args: true },
    typecheck: { run: ["cargo", "check", "--offline", ...whole] },
    lint: { run: ["cargo", "clippy", "--offline", ...whole] },
    format: { run: ["cargo", "fmt", "--all"] },
  };
}

function go(project: Project): Detected {
  if (!project.has("go.mod")) return {};
  const { GOMODCACHE, GOPATH } = process.env;
  const moved = GOMODCACHE || (GOPATH && join(GOPATH.split(delimiter)[0] ?? "", "pkg/mod"));
  const modules = { ...mountsOf(moved || "~/go/pkg/mod"), ...(moved && { env: { GOMODCACHE: moved } }) };
  return {
    test: { run: ["go", "test", "./..."], args: true, ...modules },
    lint: { run: ["go", "vet", "./..."], ...modules },
    format: { run: ["go", "fmt", "./..."], ...modules },
  };
}

export function make(project: Project): Detected {
  const makefile =
    ["GNUmakefile", "makefile", "Makefile"].map((name) => project.text(name)).find(Boolean) ?? "";
  const targets = [...makefile.matchAll(/^([\w -]+):(?!:?=)/gm)].flatMap(([, names = ""]) =>
    names.split(" "),
  );
  const found = byUsualName(
    (name) => targets.includes(name),
    (name) => ({ run: ["make", name] }),
  );
  // GNU's name for the tests.
  if (targets.includes("check")) found.test ??= { run: ["make", "check"] };
  return found;
}

export const TOOLCHAINS = { npm, python, cargo, go };
