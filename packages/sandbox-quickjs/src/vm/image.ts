import type { Instance, Pointer } from "./wasm.js";

/** Addresses that hold for every copy of an image. */
export interface Anchors {
  runtime: Pointer;
  context: Pointer;
  /** The guest's `step` function. */
  step: Pointer;
  /** One word for passing a pointer by reference. */
  slot: Pointer;
  /** Memory is static data, then the C stack, then the heap. This is a little below the heap, in the idle stack. */
  heapStart: Pointer;
  /** The word in which `sbrk` keeps the heap's end. It only ever rises, unlike the allocator's own top. */
  heapEndAt: Pointer;
}

/** All of an idle engine's state: the stack is empty between calls, and it has no other. */
export interface Image {
  anchors: Anchors;
  statics: Uint8Array;
  heap: Uint8Array;
}

/** The static data ends well before this, and the stack, which grows down from the heap, stays above it. */
const STATIC_BYTES = 1024 * 1024;

/** More than Emscripten allocates for its environment before anything else runs. */
const START_UP_BYTES = 1024;
/** Enough to make the heap grow. */
const PROBE_BYTES = 64 * 1024;

/** Finds the heap of a new instance, by watching it grow. Of the words that follow its end, `sbrk`'s is the highest. */
export function findHeap({ exports, memory }: Instance): Pick<Anchors, "heapStart" | "heapEndAt"> {
  const before = Buffer.from(memory().subarray(0, STATIC_BYTES));
  const probe = exports._malloc(PROBE_BYTES);
  let [heapEndAt, end] = [0, probe + PROBE_BYTES];
  for (let at = 0; at < STATIC_BYTES; at += 4) {
    const word = memory().readUInt32LE(at);
    const hasRisen = before.readUInt32LE(at) >= probe && word > before.readUInt32LE(at);
    if (hasRisen && word > end) [heapEndAt, end] = [at, word];
  }
  exports._free(probe);
  if (heapEndAt === 0 || memory().readUInt32LE(heapEndAt) !== end) throw unknownLayout();
  return { heapStart: probe - START_UP_BYTES, heapEndAt };
}

function unknownLayout(): Error {
  return new Error("This build of QuickJS lays out its memory in an unknown way.");
}

export function captureImage(memory: Buffer, anchors: Anchors): Image {
  // Rounded up generously: the last static variables may be zero now and set by a run.
  const staticEnd = memory.subarray(0, STATIC_BYTES).findLastIndex((byte) => byte !== 0) + 16 * 1024;
  const heapEnd = memory.readUInt32LE(anchors.heapEndAt);
  // Whatever lay beyond would be missing from every run.
  if (memory.subarray(heapEnd).some((byte) => byte !== 0)) throw unknownLayout();
  return {
    anchors,
    statics: Buffer.from(memory.subarray(0, staticEnd)),
    heap: Buffer.from(memory.subarray(anchors.heapStart, heapEnd)),
  };
}

/** Also wipes the heap that the last run added, so that not even a fault in the engine could reveal it. */
export function restoreImage(memory: Buffer, { anchors, statics, heap }: Image): void {
  const [usedEnd, imageEnd] = [memory.readUInt32LE(anchors.heapEndAt), anchors.heapStart + heap.length];
  if (usedEnd > imageEnd) memory.fill(0, imageEnd, usedEnd);
  memory.set(statics);
  memory.set(heap, anchors.heapStart);
}

/** A line of JSON, then the bytes. Only the build that wrote an image reads it. */
export function serializeImage({ anchors, statics, heap }: Image): Buffer {
  const header = JSON.stringify({ anchors, staticBytes: statics.length });
  return Buffer.concat([Buffer.from(`${header.padEnd(255)}\n`), statics, heap]);
}

export function parseImage(file: Buffer): Image {
  const start = file.indexOf("\n") + 1;
  const { anchors, staticBytes } = JSON.parse(file.toString("latin1", 0, start));
  return {
    anchors,
    statics: file.subarray(start, start + staticBytes),
    heap: file.subarray(start + staticBytes),
  };
}
