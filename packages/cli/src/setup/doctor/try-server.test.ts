import { createHook } from "node:async_hooks";
import { workspace } from "@vsh/testing";
import { expect, test } from "vitest";
import { listTools } from "./try-server.js";

test("a server that cannot be started is named, and leaves no timer to hold the command", async () => {
  const [root, timers] = [workspace(), []];
  const hook = createHook({
    init: (_id, type, _by, made) => type === "Timeout" && timers.push(made),
  }).enable();
  const listing = listTools([`${root}/gone`], root, new AbortController().signal);
  hook.disable();
  await expect(listing).rejects.toThrow(/It cannot be started: .*gone ENOENT/);
  expect(timers.map((timer) => timer._destroyed)).toEqual([true]);
});
