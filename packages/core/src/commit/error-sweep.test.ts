import { fingerprint, SEED, scaled } from "@vsh/testing";
import { expect, test } from "vitest";
import { VshError } from "../errors.js";
import { openCommitter } from "./committer.js";
import { failing, isWrite, tracking } from "./fixtures/faulty-disk.js";
import { EVERY_KIND, litter, scenario } from "./fixtures/scenario.js";
import { expectWhole } from "./fixtures/whole.js";

const CODES = ["ENOSPC", "EIO", "EACCES"];
const isLook = (call, args) => !isWrite(call, args);

/** Commits once for each position of the fault, and returns how often it ended in each way. */
async function sweep(faultAt) {
  const work = scenario(...EVERY_KIND);
  const endings = {};
  for (let position = 0; ; position++) {
    const fault = faultAt(position);
    const { disk, held } = tracking(fault.disk);
    const error = await work.commit({ disk }).then(
      () => undefined,
      (thrown) => thrown,
    );
    expect(held(), fault.struck).toEqual([]);
    if (!fault.struck) return endings;
    if (error) expect(VshError.is(error), `${fault.struck}: ${error.stack}`).toBe(true);
    const ending = error?.code ?? "committed";
    endings[ending] = (endings[ending] ?? 0) + 1;
    if (ending !== "recovery_needed") {
      expect(fingerprint(work.root), fault.struck).toEqual(error ? work.before : work.after);
      if (!fault.lasting) expect(litter(work.root), fault.struck).toEqual([]);
      expect(await expectWhole(work, fault.struck), fault.struck).toBe(error ? "before" : "after");
    } else await expectWhole(work, fault.struck);
    work.reset();
  }
}

test.each(scaled(["ENOSPC"], CODES))(
  "a commit is all or nothing when any one write fails with %s",
  async (code) => {
    const endings = await sweep((position) => failing(position, code, { counts: isWrite }));
    expect(Object.keys(endings).sort()).toEqual(["commit_failed", "committed", "storage_failed"]);
  },
);

test("a commit is all or nothing when any one read fails", async () => {
  const endings = await sweep((position) => failing(position, CODES[position % 3], { counts: isLook }));
  expect(Object.keys(endings).sort()).toEqual(["commit_failed", "committed", "storage_failed"]);
});

test("when the disk stops taking writes for good, the next process puts the workspace right", async () => {
  const lasting = true;
  const endings = await sweep((at) =>
    Object.assign(failing(at, "EIO", { counts: isWrite, lasting }), { lasting }),
  );
  expect(endings.recovery_needed).toBeGreaterThan(20);
});

test.each(scaled(["applying"], ["applying", "verifying"]))(
  "a recovery from a crash while %s survives any failing call",
  async (phase) => {
    const work = scenario(...EVERY_KIND);
    // Each position needs a crash of its own, and most are looks at the same few things.
    const stride = scaled(4, 1);
    for (let position = SEED % stride; ; position += stride) {
      await work.crash(({ phase: now, done, total }) => now === phase && done === total - 1);
      const fault = failing(position, CODES[position % 3]);
      await openCommitter(work.root, fault.disk).catch((error) => {
        expect(["recovery_needed", "storage_failed"], `${fault.struck}: ${error.stack}`).toContain(
          error.code,
        );
      });
      expect(await expectWhole(work, fault.struck)).toBe(phase === "applying" ? "before" : "after");
      if (!fault.struck) return expect(position).toBeGreaterThan(100);
      work.reset();
    }
  },
);
