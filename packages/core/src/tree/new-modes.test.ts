import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { createRequire } from "node:module";
import { bubblewrap, scratchCopy } from "@vsh/runner";
import { workspace } from "@vsh/testing";
import { isConfined, openShell } from "@vsh/testing/commands";
import { accept, openRuntime } from "@vsh/testing/runtime";
import { expect, test } from "vitest";

const native = createRequire(import.meta.url)("fs-native-extensions");

function withOpen(path, use) {
  const fd = fs.openSync(path, "r");
  try {
    return use(fd);
  } finally {
    fs.closeSync(fd);
  }
}

/** Each entry is a tag, permissions and an id: the owner, user 1234, the group, the mask and others. */
const SHARED =
  "02000000 01000700ffffffff 02000700d2040000 04000500ffffffff 10000700ffffffff 20000000ffffffff";
const PRIVATE = "02000000 01000700ffffffff 04000000ffffffff 20000000ffffffff";

const ATTRIBUTE = "system.posix_acl_default";

function setDefaultAcl(folder, list, skip) {
  try {
    const value = Buffer.from(list.replaceAll(" ", ""), "hex");
    withOpen(folder, (fd) => native.setAttrSync(fd, ATTRIBUTE, value));
  } catch {
    skip("no access lists here");
  }
}

/** The mode and the attributes of all that is below `folder`. */
function traitsIn(folder) {
  const traits = (fd) => [
    fs.fstatSync(fd).mode.toString(8),
    native
      .listAttrsSync(fd)
      .sort()
      .map((it) => native.getAttrSync(fd, it).toString("hex")),
  ];
  const paths = fs.readdirSync(folder, { recursive: true }).filter((path) => !path.startsWith(".vsh"));
  return Object.fromEntries(paths.map((path) => [path, withOpen(`${folder}/${path}`, traits)]));
}

test.for([SHARED, PRIVATE])(
  "what a program makes under a default ACL is as Node would make it (%#)",
  async (list, { skip }) => {
    const { runtime, root } = await openRuntime({ "ours/x": "", "nodes/x": "" });
    for (const folder of ["ours", "nodes"]) setDefaultAcl(`${root}/${folder}`, list, skip);
    const make = (fs, at) => {
      fs.mkdirSync(`${at}/a/b`, { recursive: true });
      fs.writeFileSync(`${at}/a/b/c`, "");
      fs.writeFileSync(`${at}/d`, "", { mode: 0o640 });
    };
    make(fs, `${root}/nodes`);
    expect((await runtime.run(`(${make})(fs, "ours")`)).state).toBe("committed");
    expect(traitsIn(`${root}/ours`)).toEqual(traitsIn(`${root}/nodes`));
  },
);

const RUNNERS = {
  "the copy runner": scratchCopy,
  ...(isConfined && {
    bubblewrap,
    "a bound copy": (options) => bubblewrap({ ...options, view: "copy" }),
  }),
};

test.for(Object.keys(RUNNERS))(
  "what commands make under default ACLs in %s is as they would make it on disk",
  async (name, { skip }) => {
    const files = { "shared/x": "", "private/x": "", "plain/x": "" };
    const { runtime, root, sh } = await openShell(files, { runner: RUNNERS[name] });
    const twin = workspace(files);
    const onBoth = async (...scripts) => {
      let receipt;
      for (const script of scripts) {
        execFileSync("sh", ["-c", script], { cwd: twin });
        receipt = await sh(script, { base: receipt?.transaction });
      }
      await accept(runtime, receipt);
      expect(traitsIn(root)).toEqual(traitsIn(twin));
    };
    for (const top of [root, twin]) {
      for (const folder of [top, `${top}/private`]) setDefaultAcl(folder, PRIVATE, skip);
      setDefaultAcl(`${top}/shared`, SHARED, skip);
    }
    const inEach = (script) => `for d in . shared private plain; do (cd $d; ${script}); done`;
    await onBoth(inEach("mkdir a; touch a/b c set; chmod 644 set"), inEach("touch a/later later"));

    for (const top of [root, twin]) withOpen(`${top}/private`, (fd) => native.removeAttrSync(fd, ATTRIBUTE));
    await onBoth("touch private/last");
  },
);
