import { ask } from "./bridge.js";
import { library } from "./library.js";

/** The build puts their names here. */
declare const builtInFunctions: string[];

export const vsh: Record<string, (...args: unknown[]) => unknown> = {};

/** Core's functions are part of the image. Those that a host has added come with each program. */
export function addFunctions(names: string[]): void {
  for (const name of names) vsh[name] = (...args) => ask("vsh", name, args);
}

addFunctions(builtInFunctions);
vsh.readBytes = (...args) => library("buffer").wrap(ask("vsh", "readBytes", args));
