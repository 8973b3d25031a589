import { readFiles, workspace } from "@vsh/testing";
import { start, VSH_BIN, vsh, vshJson, vshOnTerminal } from "@vsh/testing/cli";
import { isConfined } from "@vsh/testing/commands";
import { expect, test, vi } from "vitest";
import { vshInProcess } from "../fixtures/in-process.js";
import { scriptedEndpoint as endpoint } from "./agent/fixtures/scripted-endpoint.js";

const FILES = { "a.txt": "retries: 3\n" };
const FIVE = { "a.txt": "retries: 5\n" };
const TASK = "set retries to 5";
const EDIT = { change_files: { code: 'vsh.replace("a.txt", "3", "5")', paths: ["a.txt"] } };

test("completes a task against an OpenAI-compatible endpoint, with the key from the environment", async () => {
  const root = workspace(FILES);
  const { args, requests } = await endpoint(
    { search_rg: { pattern: "retries" } },
    EDIT,
    "I updated a.txt.\u001b[2J",
  );
  const { status, stdout } = await vsh(root, [...args, TASK, "--policy", "balanced"], {
    env: { VSH_API_KEY: "k-1" },
  });
  expect(stdout).toMatch(
    /^search_rg retries\nchange_files a.txt\n\| I updated a.txt.\\x1b\[2J\n\nTo undo it: .*\nDone: committed and verified "a.txt". Not tested: no checks are configured.\n$/,
  );
  expect(status).toBe(0);
  expect(readFiles(root)).toEqual(FIVE);
  expect(requests[1]).toMatchObject({
    url: "/v1/chat/completions",
    authorization: "Bearer k-1",
    model: "scripted",
  });
  expect(requests[1].messages.at(-1).content).toContain("a.txt:1:retries: 3");
});

test("the default policy is strict, so with nobody there the change waits for the other commands", async () => {
  const root = workspace(FILES);
  const { args } = await endpoint(EDIT, "Done!", "It is waiting.");
  const { status, stdout } = await vsh(root, [...args, TASK, "--json", "--pack", "secrets"]);
  const { outcome, reply, actions } = JSON.parse(stdout);
  expect([status, outcome, reply, readFiles(root)]).toEqual([4, "pending_approval", "It is waiting.", FILES]);
  await vshJson(root, "approve", actions[0].transaction);
  await vshJson(root, "commit", actions[0].transaction);
  expect(readFiles(root)).toEqual(FIVE);
});

test("the request for a greeting has no tools, and another provider's key is not sent", async () => {
  const { args, requests } = await endpoint("Привет!");
  const env = { OPENAI_API_KEY: "other", VSH_API_KEY: undefined };
  const { status, stdout } = await vshInProcess(workspace(FILES), [...args, "привет", "--json"], { env });
  expect([status, JSON.parse(stdout).toolPreset]).toEqual([0, null]);
  expect(requests).toHaveLength(1);
  expect(requests[0]).not.toHaveProperty("tools");
  expect(requests[0].authorization).toBeUndefined();
});

test("a conversation on a terminal: review, a command, a question and /git on", async () => {
  const config = { agent: { commands: { test: { run: [process.execPath, "-p", "1"] } } } };
  const root = workspace({ ...FILES, "../vsh.json": JSON.stringify(config) });
  const ask = { ask_user: { question: "How many?" } };
  const { args, requests } = await endpoint(
    ask,
    EDIT,
    { run_command: { name: "test" } },
    "The tests pass.",
    "Hm.",
    "Hm.",
  );
  const { answer, finished } = vshOnTerminal(root, [...args, "--config", "../vsh.json"]);
  await answer("\n> ", "raise \\\nretries\n");
  await answer("Your answer:", "five\n");
  await answer("Commit?", "y\n");
  await answer("Allow it?", "y\n");
  await answer("\n> ", "commit it\n");
  await answer("\n> ", "/git on\n");
  await answer("\n> ", "commit it\n");
  await answer("\n> ", "/exit\n");
  const { status, screen } = await finished;
  expect(screen).toMatch(
    /\+retries: 5[\s\S]*Done: committed and verified "a.txt"; ran the command "test"[\s\S]*Git tools are off/,
  );
  expect([status, readFiles(root)]).toEqual([0, FIVE]);
  expect(requests[0].messages.at(-1).content).toBe("raise \nretries");
  expect(requests.slice(-2).map(({ tools }) => JSON.stringify(tools).includes("git_commit"))).toEqual([
    false,
    true,
  ]);
});

test("edit, a failing test, a fix, a request for changes, and one commit", async () => {
  const config = {
    runner: isConfined ? "bubblewrap" : "copy",
    commands: { test: { run: ["grep", "retries: [56]", "a.txt"] } },
    checks: ["test"],
  };
  const root = workspace({ ...FILES, "../vsh.json": JSON.stringify(config) });
  const set = (from, to) => ({
    change_files: { code: `vsh.replace("a.txt", "${from}", "${to}")`, paths: ["a.txt"], language: "python" },
  });
  const { args, requests } = await endpoint(
    set(3, 4),
    "Done.",
    set(4, 6),
    "Done.",
    set(6, 5),
    "The tests pass.",
  );
  const { answer, finished } = vshOnTerminal(root, [...args, TASK, "--config", "../vsh.json"]);
  await answer("Commit?", "c\n");
  await answer("What should change?", "five, not six\n");
  await answer("Commit?", "y\n");
  const { status, screen } = await finished;
  expect(screen).toMatch(
    /check-failed[\s\S]*The tests pass[\s\S]*The check "test" passed on the committed diff/,
  );
  expect(screen).not.toContain("+retries: 4");
  expect(requests[4].messages.at(-1).content).toContain("five, not six");
  expect([status, readFiles(root)]).toEqual([0, FIVE]);
});

test("pasted lines are one message, with their indentation, and answer no question", async () => {
  const root = workspace(FILES);
  const { args, requests } = await endpoint(EDIT, "It waits.");
  const { answer, finished } = vshOnTerminal(root, args);
  await answer("\n> ", `${TASK}\n  retries: 3\ny\nas above`);
  await answer("Enter sends", "\n");
  await answer("Commit?", "l\n");
  await answer("\n> ", "/exit\n");
  await finished;
  expect(requests[0].messages.at(-1).content).toBe(`${TASK}\n  retries: 3\ny\nas above`);
  expect([requests.length, readFiles(root)]).toEqual([2, FILES]);
});

test("a rejection on a terminal is exit 3, and the model reads the comment", async () => {
  const root = workspace(FILES);
  const { args, requests } = await endpoint(EDIT, "Done.", "It was rejected.");
  const { answer, finished } = vshOnTerminal(root, [...args, TASK]);
  await answer("Commit?", "r\n");
  await answer("Why", "too many\n");
  expect(await finished).toMatchObject({ status: 3, screen: expect.stringMatching(/NOT done: .*too many/) });
  expect(JSON.stringify(requests[2].messages)).toContain("too many");
  expect(readFiles(root)).toEqual(FILES);
});

test("a reviewing model is asked at the same endpoint", async () => {
  const root = workspace(FILES);
  const { args, requests } = await endpoint(EDIT, "Done.", "OK");
  expect(
    (await vshInProcess(root, [...args, TASK, "--policy", "balanced", "--reviewer-model", "second"])).status,
  ).toBe(0);
  expect(requests.map(({ model }) => model)).toEqual(["scripted", "scripted", "second"]);
  expect(readFiles(root)).toEqual(FIVE);
});

test.each([
  [
    "an error",
    (response) => response.writeHead(401).end('{"error":{"message":"Bad key k-secret"}}'),
    /HTTP 401.*Bad key \[key\]/,
  ],
  [
    "a dropped connection",
    (response) =>
      response.write('data: {"choices":[{"delta":{"content":"So"}}]}\n\n', () => response.destroy()),
    /the model failed/,
  ],
  [
    "a stream without an end",
    (response) => response.end('data: {"choices":[{"delta":{"content":"So"}}]}\n\n'),
    /the model failed/,
  ],
  ["a web page", (response) => response.end("<html></html>"), /the model failed/],
])("%s from the provider is exit 6, and the draft waits", async (_, fault, message) => {
  const { args } = await endpoint(EDIT, fault);
  const { status, stdout, stderr } = await vshInProcess(
    workspace(FILES),
    [...args, TASK, "--policy", "balanced"],
    {
      env: { VSH_API_KEY: "k-secret" },
    },
  );
  expect(stdout).toMatch(message);
  expect(stdout).toMatch(
    /To review it: .*\nNOT done: the change to "a.txt" is waiting.*No files were changed/,
  );
  expect([status, stderr]).toEqual([6, ""]);
});

test("Ctrl-C leaves the draft waiting", async () => {
  const root = workspace(FILES);
  const { args, requests } = await endpoint(EDIT, () => {});
  const { child, finished } = start(root, [
    process.execPath,
    VSH_BIN,
    ...args,
    TASK,
    "--policy",
    "balanced",
    "--json",
  ]);
  await vi.waitUntil(() => requests.length === 2, 60_000);
  child.kill("SIGINT");
  const { stdout, signal } = await finished;
  expect(JSON.parse(stdout)).toMatchObject({
    outcome: "cancelled",
    actions: [{ state: "pending_approval" }],
  });
  expect(signal).toBe("SIGINT");
});

test("the help gives the agent's own default policy", async () => {
  const { stdout } = await vshInProcess(workspace(), ["agent", "--help"]);
  expect(stdout.match(/--policy .*/g)).toEqual([expect.stringContaining("strict (the default)")]);
});

test("wrong usage is exit 2, and sends nothing", async () => {
  const { args, requests } = await endpoint();
  const cases = [
    [["agent", TASK, "--model", "m"], "Neither has a default"],
    [["agent", TASK, "--model", "m", "--base-url", "file:///v1"], "must start with http"],
    [args, "needs a terminal"],
    [[...args, " "], "empty"],
    [[...args, TASK, "--api-key-env", "NOT_SET_ANYWHERE"], "is not set"],
    [[...args, TASK, "--allow-command", "test"], "No command is named"],
  ];
  for (const [words, message] of cases) {
    expect(await vshInProcess(workspace(), words)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    });
  }
  expect(requests).toEqual([]);
});
