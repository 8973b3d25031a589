import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const PACKAGE = "@jitl/quickjs-wasmfile-release-sync";
const PAGE_BYTES = 64 * 1024;
/** What the module declares. */
const INITIAL_PAGES = 256;
const MAXIMUM_PAGES = 32_768;

/** An address in the engine's memory. */
export type Pointer = number;

/** The C functions in use. A value is a pointer that its receiver frees, or leaves to the next restore. */
export interface Exports {
  _malloc(bytes: number): Pointer;
  _free(pointer: Pointer): void;
  _QTS_NewRuntime(): Pointer;
  _QTS_NewContext(runtime: Pointer, intrinsics: 0): Pointer;
  _QTS_RuntimeSetMaxStackSize(runtime: Pointer, bytes: number): void;
  _QTS_RuntimeEnableInterruptHandler(runtime: Pointer): void;
  _QTS_NewFunction(context: Pointer, name: Pointer, length: number, isConstructor: 0, id: number): Pointer;
  _QTS_GetUndefined(): Pointer;
  _QTS_Eval(context: Pointer, code: Pointer, length: number, file: Pointer, detect: 0, flags: 0): Pointer;
  _QTS_Call(context: Pointer, callee: Pointer, self: Pointer, count: number, args: Pointer): Pointer;
  _QTS_ExecutePendingJob(runtime: Pointer, most: number, lastContext: Pointer): Pointer;
  /** -1 for a value that is no promise; else 0 pending, 1 fulfilled, 2 rejected. */
  _QTS_PromiseState(context: Pointer, value: Pointer): number;
  _QTS_PromiseResult(context: Pointer, promise: Pointer): Pointer;
  _QTS_ResolveException(context: Pointer, value: Pointer): Pointer;
  _QTS_Throw(context: Pointer, value: Pointer): Pointer;
  _QTS_FreeValuePointer(context: Pointer, value: Pointer): void;
  /** The ArrayBuffer takes ownership of `bytes`. */
  _QTS_NewArrayBuffer(context: Pointer, bytes: Pointer, length: number): Pointer;
  /** A copy, to be freed. */
  _QTS_GetArrayBuffer(context: Pointer, value: Pointer): Pointer;
  _QTS_bjson_encode(context: Pointer, value: Pointer): Pointer;
  _QTS_bjson_decode(context: Pointer, buffer: Pointer): Pointer;
}

/** What the engine asks of its surroundings. Any of these may throw, which abandons the engine mid-step. */
export interface Imports {
  call(argument: Pointer): Pointer;
  /** Called every few thousand steps. */
  poll(): void;
  now(): number;
  /** The most memory that the engine may have, in bytes. */
  memoryLimit(): number;
  outOfMemory(): never;
}

export interface Instance {
  exports: Exports;
  /** All of its memory. Ask again after any call into the engine: growth detaches the old view. */
  memory(): Buffer;
}

/** Emscripten's imports, by the names that the pinned build minifies them to. */
interface MinifiedImports {
  a: { /** emscripten_resize_heap */ k(bytes: number): boolean /** emscripten_date_now */; p(): number };
}

// Node's types leave WebAssembly to the DOM's.
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => object;
  Memory: new (pages: {
    initial: number;
    maximum: number;
  }) => { buffer: ArrayBuffer; grow(n: number): number };
};

export type Instantiate = (imports: Imports) => Promise<Instance>;

/** Compiles QuickJS once, for any number of instances. */
export function loadQuickjs(): Instantiate {
  const require = createRequire(import.meta.url);
  const link: (options: object) => Promise<Exports> = require(`${PACKAGE}/emscripten-module`);
  const compiled = new WebAssembly.Module(readFileSync(require.resolve(`${PACKAGE}/wasm`)));

  return async (imports) => {
    const memory = new WebAssembly.Memory({ initial: INITIAL_PAGES, maximum: MAXIMUM_PAGES });
    let view = Buffer.from(memory.buffer);

    // QuickJS's own memory limit undercounts in this build, so the limit is on the memory itself.
    // Emscripten asks for a fifth more than it needs, which must not carry it past the limit.
    const grow = memory.grow.bind(memory);
    memory.grow = (pages) =>
      grow(Math.min(pages, Math.ceil((imports.memoryLimit() - view.length) / PAGE_BYTES)));

    const exports = await link({
      wasmMemory: memory,
      // Its default is the path of the host's script, which would be part of the engine's memory.
      thisProgram: "quickjs",
      instantiateWasm(minified: MinifiedImports, done: (instance: object) => void) {
        const resize = minified.a.k;
        minified.a.k = (bytes) => {
          // Never answer no: a program could catch that, and not every caller in C checks for it.
          if (bytes >>> 0 > imports.memoryLimit() || !resize(bytes)) imports.outOfMemory();
          view = Buffer.from(memory.buffer);
          return true;
        };
        minified.a.p = imports.now;
        done(new WebAssembly.Instance(compiled, minified));
      },
      callbacks: {
        callFunction: (_: unknown, _context: Pointer, _self: Pointer, _count: number, args: Pointer) =>
          imports.call(args),
        shouldInterrupt() {
          imports.poll();
          return 0;
        },
        freeHostRef() {},
      },
    });
    return { exports, memory: () => view };
  };
}
