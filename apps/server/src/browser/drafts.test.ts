import { readFiles, writeFiles } from "@vsh/testing";
import { expect, test } from "vitest";
import { inChromium } from "./fixtures/browser.js";
import {
  accessibilityFaults,
  button,
  card,
  choices,
  decide,
  eventually,
  lookUntil,
  texts,
} from "./fixtures/page.js";
import { EDITED, FILES, propose } from "./fixtures/work.js";

const node = (script) => ({ run: [process.execPath, "-e", script] });

/** The check passes unless the price has a TODO in it. */
const CHECKED = {
  runner: "copy",
  checks: ["test"],
  commands: {
    test: node(
      `const todo = fs.readFileSync("src/price.ts", "utf8").includes("TODO"); console.log(todo ? "1 failing" : "all passing"); process.exitCode = +todo`,
    ),
    format: node(`fs.appendFileSync("README.md", "formatted\\n"); console.log("1 file formatted")`),
  },
};

const LONG = `first\n${"same\n".repeat(10)}last\n`;

inChromium("a draft", ({ openTab, waiting, reviewing }) => {
  test("goes back with comments on lines, and returns with what changed since marked out", async () => {
    const { server, work, page } = await reviewing();
    for (const path of ["README.md", "src/price.ts"]) await card(page, path).getByLabel("Viewed").check();
    await card(page, "src/price.ts").getByLabel("Viewed").uncheck();
    await card(page, "src/price.ts").getByLabel("Comment on line 3").click();
    await page.keyboard.type("The rate is 20%");
    await page.reload();
    await card(page, "src/price.ts").getByLabel("Viewed").check();
    await decide(page, "Request changes", "Nearly");
    await page.getByText("rita requested changes just now").waitFor();
    expect((await server.request("bot", "GET", work.url)).body).toMatchObject({
      state: "needs_revision",
      changesRequested: {
        comment: "Nearly",
        lines: [{ path: "src/price.ts", line: 3, text: "The rate is 20%" }],
      },
    });

    const step = await propose(server, {
      code: `vsh.replace("src/price.ts", "1.21", "1.20")`,
      base: work.id,
    });
    await lookUntil(page.getByRole("link", { name: "Go to the newest version" }));
    expect(await choices(page)).toEqual([]);
    await page.getByRole("link", { name: "Go to the newest version" }).click();
    await page.getByText("1 new step since you last read this").waitFor();
    expect(await texts(page.locator(".file-link:has(.viewed)"))).toEqual(["README.md"]);
    await page.getByRole("region", { name: "Activity" }).getByText("The rate is 20%").waitFor();

    await button(page, "Show what changed").click();
    await eventually(() => texts(page.locator(".code:not(.context)"))).toEqual([
      "return net * 1.21;",
      "return net * 1.20;",
    ]);
    await button(page, "Approve and commit").click();
    await page.getByText("the page shows only part of the diff").waitFor();
    await page.keyboard.press("Control+Enter");
    await page.getByText("Committed by rita").waitFor();
    expect(readFiles(server.root)).toEqual({
      ...EDITED,
      "src/price.ts": FILES["src/price.ts"].replace("1.19", "1.20"),
    });
    expect(page.url()).toContain(step.id);
  });

  test("a comment from the keyboard outlasts a step, and a link leads past every later version", async () => {
    const { server, work, page } = await reviewing();
    for (const key of ["j", "m", "ArrowDown", "Enter"]) await page.keyboard.press(key);
    await page.keyboard.type("Which tax?");
    const second = await propose(server, {
      code: `vsh.write("README.md", "# New\\n" + vsh.read("README.md"))`,
      base: work.id,
    });
    const third = await propose(server, { code: `vsh.write("more", "")`, base: second.id });
    await page.goto(third.address);
    await page.getByText("2 new steps since").waitFor();
    await decide(page, "Request changes");
    expect((await third.receipt()).changesRequested).toMatchObject({
      comment: "On line 3 of an earlier version of README.md: Which tax?",
      lines: [],
    });

    await third.act("rita", "reject");
    await page.goto(work.address);
    expect(await page.getByRole("link", { name: "Go to the newest version" }).getAttribute("href")).toContain(
      third.id,
    );
  });

  test("shows its steps and runs its checks", async () => {
    const { server, work } = await waiting({}, FILES, CHECKED);
    const draft = await propose(server, { command: "format", base: work.id });
    const { page } = await openTab(server, { as: "rita", at: draft.address });
    await page.getByText("This diff has not been tested").waitFor();
    for (const step of ["1. Program", "2. Command format exit code 0"])
      await page.locator("summary", { hasText: step }).click();
    await page.getByRole("region", { name: "Program of step 1" }).getByText("old.txt").waitFor();
    await page.getByRole("region", { name: "Output of step 2" }).getByText("1 file formatted").waitFor();
    await button(page, "Show what step 2 changed").click();
    await eventually(() => texts(page.locator(".code:not(.context)"))).toEqual(["formatted"]);

    await button(page, "Run checks").click();
    await page.locator("summary", { hasText: "test passed" }).click();
    await page.getByRole("region", { name: "Output of test" }).getByText("all passing").waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);
    await decide(page, "Approve and commit");
    await page.getByText("Its checks had passed.").waitFor();
  });

  test("a commit runs the checks first and stops if one fails, and one made over a failure says so", async () => {
    const { server, work, page } = await reviewing(
      { code: `vsh.append("src/price.ts", "// TODO\\n")` },
      FILES,
      CHECKED,
    );
    await decide(page, "Approve and commit");
    await page.getByRole("alert").getByText("It was not committed. A check failed.").waitFor();
    await page.getByRole("region", { name: "Output of test" }).getByText("1 failing").waitFor();
    expect([readFiles(server.root), (await work.receipt()).state]).toEqual([FILES, "needs_revision"]);

    await button(page, "Approve and commit").click();
    await page.getByText("You are accepting a failed check: test").waitFor();
    await page.keyboard.press("Control+Enter");
    await page.getByText("A check had failed.").waitFor();
    await page.goto("/#/w/demo?show=committed");
    await page.locator(".row").getByText("Checks failed").waitFor();
  });

  test("stale work is rebased, and a file whose edits overlap is dropped only on request", async () => {
    const code = `for (const path of ["a.txt", "b.txt"]) vsh.replace(path, "first", "theirs")`;
    const { server, page } = await reviewing({ code }, { "a.txt": LONG, "b.txt": LONG });
    const mine = { "a.txt": LONG.replace("last", "mine"), "b.txt": LONG.replace("first", "mine") };
    writeFiles(server.root, mine);
    await lookUntil(button(page, "Rebase"));
    await button(page, "Rebase").click();
    const dialog = page.getByRole("dialog");
    await dialog.locator("[type=submit]").click();
    await eventually(() => texts(dialog.getByRole("listitem"))).toEqual(["b.txt"]);
    expect(await dialog.locator("[type=submit]").isDisabled()).toBe(true);
    await dialog.getByLabel("Drop its changes to these files").check();
    await dialog.locator("[type=submit]").click();
    await page.getByText("bot's work, rebased by rita").waitFor();
    await decide(page, "Approve and commit");
    expect(readFiles(server.root)).toEqual({ ...mine, "a.txt": mine["a.txt"].replace("first", "theirs") });
  });

  test("on a phone, an undo that meets later edits offers a merge, and leaves nothing over the page", async () => {
    const { server, work } = await waiting(
      { code: `vsh.replace("a.txt", "first", "theirs")` },
      { "a.txt": LONG },
    );
    await work.act("rita", "approve");
    await work.act("rita", "commit");
    writeFiles(server.root, { "a.txt": `${readFiles(server.root)["a.txt"]}mine\n` });
    const { page } = await openTab(server, {
      as: "rita",
      at: work.address,
      viewport: { width: 375, height: 667 },
    });
    async function refused() {
      await button(page, "Undo").click();
      await button(page, "Prepare the undo").click();
      await page.getByText("These files have changed since the commit").waitFor();
    }
    await refused();
    await button(page, "Cancel").click();
    expect(await page.getByRole("alert").count()).toBe(0);

    await refused();
    const edited = readFiles(server.root);
    writeFiles(server.root, { "a.txt": LONG });
    await button(page, "Prepare the undo").click();
    await page.getByRole("alert").getByText("Its files are as they were before it.").waitFor();

    writeFiles(server.root, edited);
    await refused();
    await page.getByLabel("Keep the later edits").check();
    await button(page, "Prepare the undo").click();
    await page.getByRole("heading", { name: "Undo changes to 1 file by" }).waitFor();
    await decide(page, "Approve and commit");
    expect(readFiles(server.root)).toEqual({ "a.txt": `${LONG}mine\n` });
  });
});
