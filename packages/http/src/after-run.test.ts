import { VshError } from "@vsh/core";
import { readFiles } from "@vsh/testing";
import { expect, test, vi } from "vitest";
import { BASE, openApi } from "./fixtures/api.js";

/** Sends a proposal whose client leaves just as the work is stored. */
async function abandon(body, headers = {}, policy = "balanced") {
  const leave = new AbortController();
  const onEvent = ({ action }) => action === "proposed" && leave.abort("The connection closed.");
  const opened = await openApi({}, { policy, onEvent });
  const { status } = await opened.api.request(`${BASE}/transactions`, {
    method: "POST",
    headers: { Authorization: "Bearer bot", "Content-Type": "application/json", ...headers },
    body: JSON.stringify({ code: `vsh.write("b.txt", "b")`, ...body }),
    signal: leave.signal,
  });
  const states = (await opened.runtime.list()).items.map(({ state }) => state);
  return { status, states, written: "b.txt" in readFiles(opened.root) };
}

test.each([
  ["commit", "balanced"],
  ["commit", "strict"],
  ["preview", "balanced"],
])("a client that leaves a %s under the %s policy leaves nothing waiting", async (mode, policy) => {
  expect(await abandon({ mode }, {}, policy)).toEqual({ status: 499, states: ["discarded"], written: false });
});

test("under an Idempotency-Key, stored work goes on without its client, for the retry to find", async () => {
  const key = { "Idempotency-Key": "k" };
  expect(await abandon({ mode: "commit" }, key)).toMatchObject({ states: ["committed"], written: true });
  expect(await abandon({ mode: "commit" }, key, "strict")).toMatchObject({ states: ["pending_approval"] });
});

test.each([
  [false, "discarded"],
  [true, "auto_approved"],
])("work whose commit fails waits only if the error names it (%s)", async (names, state) => {
  const { send, runtime } = await openApi({}, { policy: "balanced" });
  vi.spyOn(runtime, "commit").mockImplementation(async (transaction) => {
    throw new VshError("busy", "Not now.", names ? { transaction } : {});
  });
  const reply = await send("bot", "POST", "/transactions", { code: `vsh.write("b", "")`, mode: "commit" });
  expect(reply.status).toBe(503);
  expect((await runtime.list()).items).toMatchObject([{ state }]);
});
