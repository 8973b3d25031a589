import { execFile } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { promisify } from "node:util";
import { DatabaseSync } from "@photostructure/sqlite";
import { storeContract } from "@vsh/contracts";
import { workspace } from "@vsh/testing";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { insertRow, storeRow, storeWorkspace } from "../../contracts/src/store-samples.js";
import { Database } from "./database.js";
import { SEARCH_SLICE_ROWS } from "./limits.js";
import { sqliteStore } from "./store.js";

storeContract("SQLite", sqliteStore);

async function open(root = workspace()) {
  const store = await sqliteStore().connect(storeWorkspace(root));
  onTestFinished(() => store.close());
  const folder = path.join(root, ".vsh");
  const ids = async () => (await store.rows({ limit: 999 })).map((row) => row.id);
  return { store, root, folder, file: path.join(folder, "store.sqlite"), ids };
}

/** A workspace whose database holds one row and is closed. */
async function used() {
  const opened = await open();
  const row = storeRow();
  await insertRow(opened.store, row);
  await opened.store.close();
  return { ...opened, row };
}

function execute(file, sql) {
  const database = new DatabaseSync(file);
  database.exec(sql);
  database.close();
}

/** Runs `body` in another process, with the built package connected to `root` as `store`. */
function inProcess(root, body) {
  const script = `
    import fs from "node:fs";
    import { sqliteStore } from ${JSON.stringify(new URL("../dist/index.js", import.meta.url))};
    const path = process.argv[1] + "/.vsh";
    const ensure = () => (fs.mkdirSync(path, { recursive: true }), "marker");
    const store = await sqliteStore().connect({ root: process.argv[1], stateFolder: { path, ensure } });
    ${body}`;
  return promisify(execFile)(process.execPath, ["--input-type=module", "-e", script, root]);
}

it("creates nothing and loads no native module until there is something to keep", async () => {
  const root = workspace();
  const { stdout } = await inProcess(
    root,
    `const native = () => process.report.getReport().sharedObjects.some((file) => file.includes("photostructure"));
     await store.rows({ limit: 1 });
     await store.pruneEvents(1);
     await store.write({ remove: [{ id: "a", revision: 1 }], durable: true });
     console.log([native(), fs.existsSync(path)].join());
     await store.write({ insert: [{ row: ${JSON.stringify(storeRow())}, parts: [] }], durable: false });
     console.log([native(), fs.existsSync(path)].join());`,
  );
  expect(stdout).toBe("false,false\ntrue,true\n");
});

it("loses no update when many processes create and write the database at once", async () => {
  const root = workspace();
  const body = `
    await store.write({ insert: [{ row: ${JSON.stringify(storeRow())}, parts: [] }], durable: false });
    for (let done = 0; done < 25; ) {
      const [row] = await store.rows({ limit: 1 });
      if (await store.write({ update: [{ row: { ...row, revision: row.revision + 1 } }], durable: true })) done++;
    }
    await store.close();`;
  await Promise.all(Array.from({ length: 8 }, () => inProcess(root, body)));
  expect(await (await open(root)).store.rows({ limit: 9 })).toMatchObject([{ revision: 201 }]);
});

it("lets the event loop turn while another writer holds the database", async () => {
  const { root, file } = await used();
  const { store, ids } = await open(root);
  await ids();
  const holder = new DatabaseSync(file);
  holder.exec("BEGIN IMMEDIATE");
  setTimeout(() => holder.close(), 30);
  expect(await insertRow(store, storeRow())).toBe(true);
});

it("syncs a durable batch, and only that", async () => {
  const { store } = await open();
  await insertRow(store, storeRow());
  const levels = [];
  const { run } = Database.prototype;
  const spy = vi.spyOn(Database.prototype, "run").mockImplementation(function (sql, ...values) {
    if (sql === "COMMIT") levels.push(this.get("PRAGMA synchronous").synchronous);
    return run.call(this, sql, ...values);
  });
  onTestFinished(() => spy.mockRestore());
  for (const durable of [true, false, true])
    await store.write({ insert: [{ row: storeRow(), parts: [] }], durable });
  const [NORMAL, FULL] = [1, 2];
  expect(levels).toEqual([FULL, NORMAL, FULL]);
});

it("starts on the log before a large write is all in memory", async () => {
  const { store, folder } = await open();
  let logged = 0;
  const { run } = Database.prototype;
  const spy = vi.spyOn(Database.prototype, "run").mockImplementation(function (sql, ...values) {
    if (sql === "COMMIT") logged = fs.statSync(`${folder}/store.sqlite-wal`).size;
    return run.call(this, sql, ...values);
  });
  onTestFinished(() => spy.mockRestore());
  await insertRow(store, storeRow(), ...Array(4).fill(Buffer.alloc(4 << 20)));
  expect(logged).toBeGreaterThan(4 << 20);
});

it("gives freed space back while it is open", async () => {
  const { store, folder } = await open();
  const size = () =>
    fs.readdirSync(folder).reduce((sum, name) => sum + fs.statSync(`${folder}/${name}`).size, 0);
  const row = storeRow();
  await insertRow(store, row, Buffer.alloc(4 << 20), Buffer.alloc(4 << 20));
  expect(size()).toBeGreaterThan(8 << 20);
  await store.write({ update: [{ row: { ...row, revision: 2 }, keepParts: 0 }], durable: true });
  expect(size()).toBeLessThan(200_000);
});

it("lets the event loop turn in a long search, and finds each row once", async () => {
  const { store } = await open();
  const rows = Array.from({ length: 2 * SEARCH_SLICE_ROWS + 9 }, () => storeRow());
  const setTerms = rows.map(({ id }) => ({ id, revision: 1, terms: ["word"] }));
  await store.write({ insert: rows.map((row) => ({ row, parts: [] })), setTerms, durable: false });
  const turned = vi.fn();
  setImmediate(turned);
  const found = await store.rows({ fragments: ["word"], limit: rows.length - 1 });
  expect(turned).toHaveBeenCalled();
  expect(found.map(({ id }) => id)).toEqual(
    rows
      .slice(1)
      .map(({ id }) => id)
      .reverse(),
  );
});

it("refuses calls once closed", async () => {
  await expect((await used()).ids()).rejects.toMatchObject({ code: "closed" });
});

describe("when the state folder goes away", () => {
  it("forgets what was in it, and leaves its successor intact", async () => {
    const { store, root, folder, ids } = await open();
    const [lost, kept] = [storeRow(), storeRow()];
    await insertRow(store, lost);
    fs.rmSync(folder, { recursive: true });
    await insertRow((await open(root)).store, kept);
    expect(await store.write({ update: [{ row: { ...lost, revision: 2 } }], durable: true })).toBe(false);
    expect(await ids()).toEqual([kept.id]);
  });

  it("does not report a write that went to the deleted file", async () => {
    const { store, root, folder } = await open();
    await insertRow(store, storeRow());
    const row = storeRow();
    let times = 0;
    const deletingMidway = {
      row,
      get parts() {
        if (times++ === 0) fs.rmSync(folder, { recursive: true });
        return [];
      },
    };
    expect(await store.write({ insert: [deletingMidway], durable: true })).toBe(true);
    expect(await (await open(root)).ids()).toEqual([row.id]);
  });

  it.each(["-wal", "-shm"])("writes nothing while only store.sqlite%s has gone", async (suffix) => {
    const { store, file, folder, ids } = await open();
    await insertRow(store, storeRow());
    fs.rmSync(file + suffix);
    const row = storeRow();
    await expect(insertRow(store, row)).rejects.toMatchObject({ code: "corrupt_state" });
    fs.rmSync(folder, { recursive: true });
    await insertRow(store, row);
    expect(await ids()).toEqual([row.id]);
  });

  it("makes every row due in a copy, once, and none in the original", async () => {
    const { root, row } = await used();
    const copy = workspace();
    fs.cpSync(root, copy, { recursive: true });
    const { store } = await open(copy);
    expect(await store.rows({ limit: 1 })).toMatchObject([{ ...row, dueAt: 0 }]);
    await store.write({ update: [{ row: { ...row, revision: 2 } }], durable: true });
    for (const place of [root, copy]) {
      expect(await (await open(place)).store.rows({ dueBy: 0, limit: 1 })).toEqual([]);
    }
  });
});

describe("a database that cannot be trusted", () => {
  const overwrite = (file, from) => fs.writeFileSync(file, fs.readFileSync(file).fill(0x5a, from));
  it.each([
    ["of a newer format", (file) => execute(file, "PRAGMA user_version = 99"), /format 99.*newer VSH/],
    ["that is no database", (file) => overwrite(file, 0), /is damaged/],
    ["with ruined pages", (file) => overwrite(file, 8192), /is damaged/],
    ["that was cut short", (file) => fs.truncateSync(file, 9000), /is damaged/],
    ["with a table missing", (file) => execute(file, "DROP TABLE parts"), /VSH's tables/],
    [
      "with a trigger added",
      (file) => execute(file, "CREATE TRIGGER t AFTER UPDATE ON transactions BEGIN SELECT 1; END"),
      /VSH's tables/,
    ],
  ])("%s is corrupt_state, with the way out, and is left alone", async (_, spoil, problem) => {
    const { root, file, folder } = await used();
    spoil(file);
    const before = fs.readFileSync(file);
    const { store } = await open(root);
    const error = await insertRow(store, storeRow()).catch((thrown) => thrown);
    expect(error).toMatchObject({ code: "corrupt_state", message: expect.stringMatching(problem) });
    expect(error.message).toContain(`move ${folder} away`);
    await store.close();
    expect(fs.readFileSync(file).equals(before)).toBe(true);
  });

  it.each(["", "-wal", "-shm"])("is not reached through a link at store.sqlite%s", async (suffix) => {
    const root = workspace({ [`.vsh/store.sqlite${suffix}`]: { link: "../elsewhere" } });
    await expect(insertRow((await open(root)).store, storeRow())).rejects.toMatchObject({
      code: "corrupt_state",
      message: expect.stringContaining("is a link"),
    });
    expect(fs.readdirSync(root)).toEqual([".vsh"]);
  });
});

it("reports a state folder that cannot be made as storage_failed", async () => {
  const { store } = await open(workspace({ ".vsh": "a file" }));
  await expect(insertRow(store, storeRow())).rejects.toMatchObject({ code: "storage_failed" });
});
