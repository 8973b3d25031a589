import { createHash } from "node:crypto";
import { propertyRuns } from "@vsh/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { MAX_SPLICE_RUNS } from "../limits.js";
import { joinPieces, sizeOf, slicePieces } from "./pieces.js";
import { applySplice, spliceOf } from "./splice.js";

/** No part of it is like another. */
const noise = (size, seed = "") => createHash("shake256", { outputLength: size }).update(seed).digest();

function edited(bytes, edits) {
  let result = bytes;
  for (const { at, removed, added } of edits) {
    const start = Math.floor(result.length * at);
    result = Buffer.concat([result.subarray(0, start), added, result.subarray(start + removed)]);
  }
  return result;
}

const evenEdits = (count) =>
  Array.from({ length: count }, (_, index) => ({
    at: (index + 0.5) / count,
    removed: 8,
    added: Buffer.from("a longer name"),
  }));

const cutAt = (pieces, share) => {
  const [size, at] = [sizeOf(pieces), Math.floor(sizeOf(pieces) * share)];
  return [...slicePieces(pieces, 0, at), ...slicePieces(pieces, at, size)];
};

test("any edits of any content come back byte for byte, however it lies in pieces", () => {
  const share = fc.nat(1000).map((it) => it / 1000);
  const repeating = fc.tuple(fc.string({ minLength: 1 }), fc.integer({ min: 2000, max: 30_000 }));
  const content = fc.oneof(
    fc.integer({ min: 2000, max: 30_000 }).map((size) => noise(size)),
    repeating.map(([unit, size]) => Buffer.alloc(size, unit)),
  );
  const edit = fc.record({ at: share, removed: fc.nat(400), added: fc.uint8Array({ maxLength: 400 }) });
  let withRuns = 0;
  const holds = (old, edits, cut) => {
    const fresh = edited(old, edits);
    const { splice, own } = spliceOf({ digest: "old", bytes: old }, fresh) ?? {};
    if (!splice) return;
    if (splice.runs) withRuns++;
    const stored = JSON.parse(JSON.stringify(splice));
    expect(fresh.equals(joinPieces(applySplice(stored, cutAt([old], cut), cutAt(own, cut))))).toBe(true);
  };
  fc.assert(fc.property(content, fc.array(edit, { maxLength: 12 }), share, holds), propertyRuns(300));
  expect(withRuns).toBeGreaterThan(50);
});

test("scattered edits store little more than themselves", () => {
  const old = noise(100_000);
  const { splice, own } = spliceOf({ digest: "old", bytes: old }, edited(old, evenEdits(10)));
  expect(splice.runs).toHaveLength(9);
  expect(sizeOf(own)).toBeLessThan(2000);
});

test("past the limit on runs, the rest is stored as it is", () => {
  const old = noise(100_000);
  const fresh = edited(old, evenEdits(100));
  const { splice, own } = spliceOf({ digest: "old", bytes: old }, fresh);
  expect(splice.runs).toHaveLength(MAX_SPLICE_RUNS);
  expect(fresh.equals(joinPieces(applySplice(splice, [old], own)))).toBe(true);
});

test("versions that share nothing are not spliced", () => {
  expect(spliceOf({ digest: "old", bytes: noise(100_000) }, noise(100_000, "other"))).toBeUndefined();
});
