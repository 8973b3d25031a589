import { PROGRAM_PATH, WORKSPACE } from "../layout.js";
import { call } from "./bridge.js";
import { console } from "./console.js";
import { library } from "./library.js";
import { requireModule } from "./modules.js";
import { performance, process } from "./process.js";
import { clearTimer, queueMicrotask, setImmediate, setInterval, setTimeout } from "./timers.js";
import { vsh } from "./vsh.js";

const WEB_GLOBALS = [
  "TextEncoder",
  "TextDecoder",
  "URL",
  "URLSearchParams",
  "atob",
  "btoa",
  "structuredClone",
] as const;

/** They are properties of the global object, so that a program may declare the same names. */
export function installGlobals(): void {
  const main = { id: ".", filename: PROGRAM_PATH, exports: {} };
  Object.assign(globalThis, {
    vsh,
    console,
    process,
    performance,
    global: globalThis,
    require: Object.assign(requireModule, { main }),
    module: main,
    exports: main.exports,
    __dirname: WORKSPACE,
    __filename: PROGRAM_PATH,
    setTimeout,
    setInterval,
    setImmediate,
    clearTimeout: clearTimer,
    clearInterval: clearTimer,
    clearImmediate: clearTimer,
    queueMicrotask,
  });

  defineLazily("input", () => {
    const json = call<string | undefined>("input");
    return json === undefined ? undefined : JSON.parse(json);
  });
  defineLazily("Buffer", () => library("buffer").Buffer);
  for (const name of ["fs", "path", "assert", "crypto"]) defineLazily(name, () => requireModule(name));
  for (const name of WEB_GLOBALS) defineLazily(name, () => library("web")[name]);
}

function defineLazily(name: string, load: () => unknown): void {
  const set = (value: unknown) => {
    Object.defineProperty(globalThis, name, { value, writable: true, configurable: true });
    return value;
  };
  Object.defineProperty(globalThis, name, { get: () => set(load()), set, configurable: true });
}
