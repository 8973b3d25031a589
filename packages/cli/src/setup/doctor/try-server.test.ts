import { workspace } from "@vsh/testing";
import { expect, test } from "vitest";
import { listTools } from "./try-server.js";

const timers = () => process.getActiveResourcesInfo().filter((kind) => kind === "Timeout").length;

test("a server that cannot be started is named, and leaves no timer to hold the command", async () => {
  const [root, before] = [workspace(), timers()];
  const listing = listTools([`${root}/gone`], root, new AbortController().signal);
  await expect(listing).rejects.toThrow(/It cannot be started: .*gone ENOENT/);
  expect(timers()).toBeLessThanOrEqual(before);
});
