import fs from "node:fs";
import { fingerprint, propertyRuns, readFiles, writeFiles } from "@vsh/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { COPY_CHUNK_BYTES } from "../limits.js";
import { openCommitter } from "./committer.js";
import { dying, quickDisk, systemError, watched, without } from "./fixtures/faulty-disk.js";
import { foldingDisk } from "./fixtures/folding-disk.js";
import { EVERY_KIND, litter, OWNER, scenario, TRANSACTION } from "./fixtures/scenario.js";
import { expectWhole } from "./fixtures/whole.js";
import { nodeDisk } from "./node-disk.js";

describe.each([
  ["a full file system", nodeDisk],
  ["one without swap", () => without(["swap"])],
  ["one without hard links", () => without(["link"])],
  ["one with neither, nor attributes", () => without(["swap", "link", "attributes"])],
])("on %s", (_, disk) => {
  test.each([
    ["forwards", EVERY_KIND],
    ["backwards", EVERY_KIND.toReversed()],
  ])("every kind of change lands %s", async (_, [from, to]) => {
    const work = scenario(from, to);
    const touched = new Set(work.request.changes.flatMap(({ path, from }) => [path, from ?? path]));
    expect(await work.commit({ disk: disk() })).toMatchObject({ verifiedPaths: touched.size, notices: [] });
    expect(litter(work.root)).toEqual([]);
    expect(await expectWhole(work)).toBe("after");
  });

  test("any tree becomes any other, and an abort at any step leaves it as it was", async () => {
    const content = fc.constantFrom("", "one", "two", "three");
    const leaf = fc.oneof(
      fc.record({ content, mode: fc.constantFrom(0o644, 0o755, 0o444) }),
      fc.record({ link: fc.constantFrom("a", "one") }),
      fc.constant({ folder: true }),
    );
    const tree = fc
      .dictionary(fc.constantFrom("a", "b", "c", "a/a", "a/b", "b/a", "a/a/a", "a-b"), leaf)
      .map((all) =>
        Object.entries(all).filter(([name]) => !Object.keys(all).some((it) => it.startsWith(`${name}/`))),
      )
      .map((entries) => ({ files: Object.fromEntries(entries) }));
    const property = fc.asyncProperty(tree, tree, fc.nat(6), async (from, to, step) => {
      const { root, commit, before, after } = scenario(from, to);
      const abort = new AbortController();
      const onProgress = ({ phase, done, total }) =>
        phase === "applying" && done > step && done < total && abort.abort();
      await commit({ disk: { ...disk(), sync: async () => {} }, signal: abort.signal, onProgress }).catch(
        (error) => {
          expect([error.code, abort.signal.aborted]).toEqual(["commit_failed", true]);
        },
      );
      expect(fingerprint(root)).toEqual(abort.signal.aborted ? before : after);
      expect(litter(root)).toEqual([]);
    });
    await fc.assert(property, propertyRuns(20));
  });
});

test("a chain of files shifts along", async () => {
  const { root, commit } = scenario(
    { files: { 1: "a", 2: "b", 3: "c" } },
    { files: { 2: "a", 3: "b", 4: "c" } },
  );
  await commit();
  expect(readFiles(root)).toEqual({ 2: "a", 3: "b", 4: "c" });
});

test("names that differ only in case change over on a volume that folds case, wherever it crashes", async () => {
  const work = scenario(
    { files: { readme: "text", "Src/a.ts": "code", Notes: "old", other: "1" } },
    { files: { README: "text", "src/a.ts": "code", notes: "new", other: "2" } },
  );
  const disk = foldingDisk(work.root);
  for (let position = 0; ; position++) {
    const fault = dying(position, disk);
    await work.commit(fault).catch(() => {});
    await openCommitter(work.root, disk);
    const ending = await expectWhole(work, fault.struck);
    if (!fault.struck) return expect(ending).toBe("after");
    work.reset();
  }
});

test("a large file is copied in pieces", async () => {
  const big = Buffer.alloc(5 * COPY_CHUNK_BYTES + 1, "0123456");
  const { root, commit } = scenario({ files: { big } }, { files: { big, copy: big } });
  let largest = 0;
  const disk = watched((call, [, bytes]) => {
    if (call === "read" || call === "write") largest = Math.max(largest, bytes.length);
  });
  await commit({ disk });
  expect(fs.readFileSync(`${root}/copy`).equals(big)).toBe(true);
  expect(largest).toBe(COPY_CHUNK_BYTES);
});

test("progress goes through each phase to its end, whatever the listener throws", async () => {
  const { commit } = scenario({ files: { a: "1", b: "1" } }, { files: { a: "2", b: "3" } });
  const seen = [];
  await commit({
    onProgress({ phase, done, total }) {
      seen.push(`${phase} ${done}/${total}`);
      throw new Error("broken");
    },
  });
  expect(seen).toEqual(
    ["staging", "applying", "verifying"].flatMap((phase) => [`${phase} 1/2`, `${phase} 2/2`]),
  );
});

test("an abort after the last step is too late", async () => {
  const { root, commit, after } = scenario(...EVERY_KIND);
  const abort = new AbortController();
  const onProgress = ({ phase, done, total }) => phase === "applying" && done === total && abort.abort();
  await commit({ signal: abort.signal, onProgress });
  expect([abort.signal.aborted, fingerprint(root)]).toEqual([true, after]);
});

test("an outcome waits for its own store, and kept files for `forget`", async () => {
  const { root, commit } = scenario({ files: { a: "1" } }, { files: { a: "2" } });
  const outcome = await commit();
  const committer = await openCommitter(root);
  await committer.withLock(async (locked) => {
    expect([locked.outcomes(OWNER), locked.outcomes("another")]).toEqual([[outcome], []]);
    locked.acknowledge(TRANSACTION);
    expect(locked.outcomes(OWNER)).toEqual([]);
    expect(await committer.kept()).toEqual([{ transaction: TRANSACTION, at: expect.any(Number) }]);
    expect(fs.readFileSync(committer.keptFile(TRANSACTION, 0), "utf8")).toBe("1");
    await locked.forget(TRANSACTION);
  });
  expect(await committer.kept()).toEqual([]);
});

describe("refused with nothing changed:", () => {
  const from = { files: { "src/a": "1", source: "copied" } };
  const to = { files: { "src/a": "2", source: "copied", copy: "copied" } };
  const refuses = async (work, options, expected) => {
    const before = fingerprint(work.root);
    await expect(work.commit(options)).rejects.toMatchObject({ transaction: TRANSACTION, ...expected });
    expect([fingerprint(work.root), litter(work.root)]).toEqual([before, []]);
  };

  test("stored bytes that do not match their digest", async () => {
    const content = () => ({ pieces: [Buffer.from("3")] });
    await refuses(scenario(from, to), { content }, { code: "corrupt_state" });
  });

  test.each([["Copied"], [null], [{ pipe: true }]])("a copy's source that has become %j", async (source) => {
    const work = scenario(from, to);
    writeFiles(work.root, { source });
    await expect(work.commit()).rejects.toMatchObject({ code: "stale", paths: ["source"] });
    expect(readFiles(work.root)["src/a"]).toBe("1");
  });

  test("a kept file that is damaged", async () => {
    const work = scenario(from, to);
    writeFiles(work.root, { ".vsh/kept/earlier/0": "rotten" });
    const content = () => ({ file: `${work.root}/.vsh/kept/earlier/0` });
    await refuses(
      work,
      { content },
      { code: "corrupt_state", message: expect.stringContaining("kept/earlier/0") },
    );
  });

  test("a disk that stores other bytes than it was given", async () => {
    const real = quickDisk();
    const disk = { ...real, write: (fd, bytes) => real.write(fd, Buffer.alloc(bytes.length)) };
    await refuses(
      scenario({ files: { a: "1" } }, { files: { a: "2" } }),
      { disk },
      { code: "commit_failed" },
    );
  });

  test.each(["../outside", "/etc/x", ".vsh/journal", ".VSH./x", "a//b"])("the path %s", async (path) => {
    const work = scenario(from, to);
    await refuses(work, { changes: [{ ...work.request.changes[0], path }] }, { code: "corrupt_state" });
  });

  test("a file that the system will not let go of", async () => {
    const disk = watched((call, [, path]) => {
      if (call === "swap" && path.endsWith("/src/a")) throw systemError("EPERM");
    });
    const message = expect.stringContaining('failed at "src/a" (EPERM: injected)');
    await refuses(scenario(from, to), { disk }, { code: "commit_failed", message });
  });

  test("a read-only folder", async () => {
    const work = scenario({ ...from, modes: { src: 0o555 } }, { ...to, modes: { src: 0o555 } });
    const message = expect.stringMatching(/^The folder "src" is read-only/);
    await refuses(work, { disk: quickDisk() }, { code: "commit_failed", message });
  });

  test.each(["src", "src/a", ".vsh"])("a mount point at %s", async (mount) => {
    const work = scenario(from, to);
    const disk = { ...quickDisk(), mountPoints: () => ["/", work.root, `${work.root}/${mount}`] };
    await refuses(
      work,
      { disk },
      { code: "commit_failed", message: expect.stringContaining(`"${mount}" is on a mount`) },
    );
  });

  test("a folder on another device that no mount table lists", async () => {
    const real = quickDisk();
    const stat = (path) => (path.endsWith("/src") ? { ...real.stat(path), dev: -1 } : real.stat(path));
    const message = expect.stringContaining('"src" is on a mount');
    await refuses(scenario(from, to), { disk: { ...real, stat } }, { code: "commit_failed", message });
  });
});

test("a mount point that the commit does not touch is no obstacle", async () => {
  const { root, commit, after } = scenario(
    { files: { "data/x": "1" } },
    { files: { "data/x": "1", database: "2" } },
  );
  await commit({ disk: { ...quickDisk(), mountPoints: () => [root, `${root}/data`] } });
  expect(fingerprint(root)).toEqual(after);
});

test.runIf(process.platform === "linux")("the real disk knows the mount points", () => {
  expect(nodeDisk().mountPoints()).toContain("/proc");
});
