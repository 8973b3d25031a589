import { setImmediate } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { withTimeLimit } from "./time-limit.js";

test("the limit holds although garbage is collected meanwhile", async () => {
  setFlagsFromString("--expose-gc");
  const collect = runInNewContext("gc");
  setFlagsFromString("--no-expose-gc");
  const signal = withTimeLimit(new AbortController().signal, 100);
  await setImmediate();
  collect();
  await expect.poll(() => signal.aborted, { timeout: 10_000 }).toBe(true);
});

test("the caller can abort sooner", () => {
  const caller = new AbortController();
  const signal = withTimeLimit(caller.signal, 60_000);
  caller.abort();
  expect(signal.aborted).toBe(true);
});
