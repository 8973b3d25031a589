import fs from "node:fs";
import { propertyRuns } from "@vsh/testing";
import { pythonPath } from "@vsh/testing/services";
import fc from "fast-check";
import { describe, test } from "vitest";
import { expectLikePython } from "./fixtures/preview.js";

const python3 = pythonPath();
const fixture = (name) => fs.readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8");

const START = {
  "area/a/a": "first\n",
  "area/a/b/c": { content: "#!/bin/sh\n", mode: 0o755 },
  "area/a/c": { link: "b/c" },
  "area/b": "second",
  "area/c": { link: "a" },
};

// No link leads upwards, so that wherever one is moved to, the machine's Python stays in its folder.
const relative = fc
  .array(fc.constantFrom("a", "b", "c", "d"), { minLength: 1, maxLength: 2 })
  .map((names) => names.join("/"));
const path = fc
  .oneof({ weight: 5, arbitrary: relative }, fc.constantFrom("a/b/c", "a/b/d", "a/./a", "a/", "b/"))
  .map((end) => `area/${end}`);
const text = fc.constantFrom("", "x", "two\nlines\n", "0123456789".repeat(3));
const slot = fc.constantFrom(0, 1);
const size = fc.integer({ min: 0, max: 40 });
const call = (names, ...args) => fc.tuple(fc.constantFrom(...names.split(" ")), ...args);

const OPERATIONS = [
  call("read stat lstat is realpath listdir scandir walk glob readlink", path),
  call("touch mkdir makedirs unlink rmdir rmtree", path),
  call("rename move copy samefile", path, path),
  call("write", path, fc.constantFrom("w", "a", "x", "r+"), text),
  call("truncate", path, size),
  call("chmod", path, fc.constantFrom(0o700, 0o755, 0o775)),
  call("open", slot, path, fc.constantFrom("rb", "wb", "ab", "r+b", "w+b", "a+b")),
  call("open", slot, fc.constantFrom("area/b", "area/a/a"), fc.constantFrom("rb", "ab", "r+b")),
  call("file.read file.truncate", slot, size),
  call("file.write", slot, text),
  call("file.seek", slot, fc.integer({ min: -5, max: 20 }), fc.constantFrom(0, 1, 2)),
  call("file.size file.size close", slot),
];

const PROJECT = {
  "src/shop/__init__.py": "",
  "src/shop/cart.py":
    'import os, sys\n\ndef total(items):  # TODO: tax\n    return sum(items)\n\nclass Cart:\n    """A cart."""\n',
  "src/shop/tax.py": "RATE = 0.2\n",
  "docs/Read Me.md": "# Héllo\r\n\r\nSee [the cart](../src/shop/cart.py).\r\n",
  "docs/old.txt": Buffer.from("caf\xe9\n", "latin1"),
  "data/sales.csv":
    "\ufeffday,region,amount\r\n2024-02-28,north,1.10\r\n2024-02-29,south,2.20\r\n2024-03-01,north,3.30\r\n",
  "setup.cfg": "[metadata]\nname = shop\n",
  "pom.xml": "<project><version>1.0</version></project>",
  "run.sh": { content: "#!/bin/sh\n", mode: 0o755 },
  latest: { link: "src/shop" },
};

describe.skipIf(!python3)("beside the machine's Python", () => {
  test.each(fs.readdirSync(new URL("fixtures/scripts", import.meta.url)))(
    "%s prints and leaves the same",
    (name) => expectLikePython(python3, fixture(`scripts/${name}`), PROJECT),
  );

  test.each([
    [
      "a removed file that is open for appending keeps its size",
      [
        ["open", 0, "area/b", "ab"],
        ["unlink", "area/b"],
        ["file.size", 0],
        ["file.write", 0, "x"],
        ["file.size", 0],
      ],
    ],
    [
      "a file cannot be renamed to a path that ends in a slash",
      [
        ["rename", "area/b", "area/a/"],
        ["rename", "area/b", "area/d/"],
      ],
    ],
  ])("%s", async (_, list) => {
    for (const inTmp of ["False", "True"])
      await expectLikePython(
        python3,
        `${fixture("perform.py")}\nperform(${JSON.stringify(list)}, ${inTmp})`,
        START,
      );
  });

  test("a path through a loop of links resolves as far as the loop", () =>
    expectLikePython(python3, `import os; print(os.path.relpath(os.path.realpath("c/d")))`, {
      c: { link: "c/a" },
    }));

  test.each([
    ["the workspace", "False", [...OPERATIONS, call("symlink", relative, path)], 8],
    ["/tmp", "True", OPERATIONS, 4],
  ])(
    "random file operations in %s give the same answers, errors and tree",
    { timeout: 600_000 },
    async (_, inTmp, kinds, runs) => {
      // Always generated at full length, and free to shrink.
      const operations = fc
        .array(fc.tuple(fc.oneof(...kinds), fc.nat()), { minLength: 100, maxLength: 100 })
        .map((pairs) => pairs.filter(([, keep]) => keep > 0).map(([kept]) => kept));
      const agrees = (list) =>
        expectLikePython(
          python3,
          `${fixture("perform.py")}\nperform(${JSON.stringify(list)}, ${inTmp})`,
          START,
        );
      await fc.assert(fc.asyncProperty(operations, agrees), {
        ...propertyRuns(runs),
        unbiased: true,
        endOnFailure: true,
      });
    },
  );
});
