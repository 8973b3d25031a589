import { expect, test } from "vitest";
import * as core from "./index.js";
import * as hidden from "./text/hidden-characters.js";
import * as validate from "./validate.js";
import * as warmUp from "./warm-up.js";

test("the public surface", () => {
  expect(Object.keys(core).sort()).toEqual([
    "DEFAULT_BUDGET",
    "Runtime",
    "SeenFiles",
    "VSH_FUNCTIONS",
    "VshError",
    "WAITING_STATES",
    "decodeText",
    "definePack",
    "describeFunctions",
    "describePolicy",
    "evaluate",
    "memoryStore",
    "offThread",
    "reviewAndCommit",
  ]);
  expect(Object.keys(warmUp)).toEqual(["warmUp"]);
  expect(Object.keys(validate).sort()).toEqual([
    "invalid",
    "invalidArgument",
    "requireBoolean",
    "requireFunction",
    "requireInteger",
    "requireList",
    "requireObject",
    "requireOneOf",
    "requireText",
    "withIntegers",
  ]);
  expect(Object.keys(hidden).sort()).toEqual(["findHidden", "spellHidden"]);
});
