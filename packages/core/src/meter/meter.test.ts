import { afterEach, expect, test, vi } from "vitest";
import { DEFAULT_BUDGET } from "../limits.js";
import { createGauges } from "./gauges.js";
import { Meter } from "./meter.js";

afterEach(() => vi.useRealTimers());

/** The seconds for which files, each of which takes `secondsEach`, are hashed before the run is stopped. */
function secondsOfHashing(maxDurationMs, secondsEach) {
  vi.useFakeTimers();
  const meter = new Meter({ ...DEFAULT_BUDGET, maxDurationMs }, createGauges());
  let afterPiece;
  for (let seconds = 0; ; seconds++) {
    if (seconds % secondsEach === 0) afterPiece = meter.hashing();
    vi.advanceTimersByTime(1_000);
    try {
      afterPiece();
    } catch {
      return seconds;
    }
  }
}

test("a run gets one more minute to hash large files, however many, unless the host lowered its time", () => {
  expect([secondsOfHashing(5_000, 1_000), secondsOfHashing(5_000, 7), secondsOfHashing(4_000, 7)]).toEqual([
    65, 65, 4,
  ]);
});

test("time that hashing did not use is not left to the program", () => {
  vi.useFakeTimers();
  const meter = new Meter(DEFAULT_BUDGET, createGauges());
  const afterPiece = meter.hashing();
  vi.advanceTimersByTime(20_000);
  afterPiece();
  const stopsAfter = (ms) => vi.advanceTimersByTime(ms) && meter.shouldStop();
  expect([stopsAfter(4_999), stopsAfter(2)]).toEqual([false, true]);
});
