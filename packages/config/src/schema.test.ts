import fs from "node:fs";
import { DEFAULT_BUDGET, describePolicy } from "@vsh/core";
import { expect, test } from "vitest";
import * as z from "zod";
import { parseConfig } from "./parse-config.js";
import { configSchema } from "./schema.js";

test("schema.json is what the loader checks (`vitest -u` writes it again)", async () => {
  const schema = z.toJSONSchema(configSchema, { target: "draft-7" });
  await expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot("../schema.json");
});

test("the schema has every threshold and budget field that core has", () => {
  const { properties } = JSON.parse(fs.readFileSync(new URL("../schema.json", import.meta.url), "utf8"));
  expect(Object.keys(properties.budget.properties)).toEqual(Object.keys(DEFAULT_BUDGET));
  const { thresholds } = properties.policy.anyOf[1].properties;
  expect(Object.keys(thresholds.properties)).toEqual(Object.keys(describePolicy().thresholds));
});

test.each([
  [{ polcy: "strict" }, /key "polcy" is unknown\. The keys are version, policy, scope/],
  [{ deny: ["a"] }, /"deny" is unknown here\. It belongs inside "policy"/],
  [{ policy: { protected: [] } }, /"protected" in policy is unknown\. The keys are .*protect/],
  [{ policy: { thresholds: { largeChange: 1 } } }, /"largeChange" in policy\.thresholds is unknown/],
  [{ policy: { deny: [{ paths: ["a"], mesage: "b" }] } }, /"mesage" in policy\.deny\[0\] is unknown/],
  [{ policy: { deny: [{ paths: "a" }] } }, /policy\.deny\[0\]\.paths is wrong.*expected array/],
  [{ policy: "lax" }, /policy is wrong.*"balanced"\|"strict"\|"paranoid"/],
  [{ budget: { maxDurationMs: 0 } }, /budget\.maxDurationMs is wrong/],
  [{ agent: { commands: { test: { run: "npm test" } } } }, /agent\.commands\.test\.run is wrong/],
  [
    { commands: { test: { run: ["a"], timeout: 1 } } },
    /"timeout" in commands\.test is unknown\. The keys are .*timeoutMs/,
  ],
  [{ checks: ["test"] }, /the check "test" is not one of "commands"/],
  [{ runner: "docker" }, /runner is wrong.*"bubblewrap"\|"copy"/],
  [{ version: 2 }, /version is wrong/],
  [[], /the top level is wrong/],
])("%j is refused in one line", (value, message) => {
  const error = expect.objectContaining({
    code: "invalid_argument",
    message: expect.stringMatching(message),
  });
  expect(() => parseConfig(value, "a test")).toThrow(error);
  expect(() => parseConfig(value, "a test")).toThrow(/^[^\n]+$/);
});
