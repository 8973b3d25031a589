import type { Usage } from "../model/receipt.js";

/** Slots of the memory that a worker shares with the pool. They outlive a worker that has to be terminated. */
export const Gauge = {
  cancelled: 0,
  startedAt: 1,
  osCalls: 2,
  readBytes: 3,
  writeBytes: 4,
  entries: 5,
  printed: 6,
  scannedBytes: 7,
  activity: 8,
  uncountedMs: 9,
} as const;

export function createGauges(): Float64Array {
  const slots = Object.keys(Gauge).length;
  return new Float64Array(new SharedArrayBuffer(slots * Float64Array.BYTES_PER_ELEMENT));
}

/** Milliseconds on a steady clock that all threads agree on. */
export function now(): number {
  const [seconds, nanoseconds] = process.hrtime();
  return seconds * 1e3 + nanoseconds / 1e6;
}

/** Until the run's deadline. */
export function msLeft(gauges: Float64Array, maxDurationMs: number): number {
  return (gauges[Gauge.startedAt] ?? 0) + maxDurationMs + (gauges[Gauge.uncountedMs] ?? 0) - now();
}

export function usageOf(gauges: Float64Array): Usage {
  const startedAt = gauges[Gauge.startedAt];
  return {
    durationMs: startedAt ? Math.round((now() - startedAt) * 100) / 100 : 0,
    osCalls: gauges[Gauge.osCalls] ?? 0,
    readBytes: (gauges[Gauge.readBytes] ?? 0) + (gauges[Gauge.scannedBytes] ?? 0),
    writeBytes: gauges[Gauge.writeBytes] ?? 0,
  };
}

export const NO_USAGE: Usage = Object.freeze({ durationMs: 0, osCalls: 0, readBytes: 0, writeBytes: 0 });
