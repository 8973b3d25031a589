import { loadSettings } from "@vsh/config";
import type { Pack } from "@vsh/core";
import { type ExampleResult, runExamples } from "@vsh/policies";
import { EXIT } from "../../exit-codes.js";
import { usageError } from "../../flags.js";
import type { Invocation } from "../../invocation.js";
import { count } from "../../report/words.js";
import { visible } from "../../terminal/escapes.js";

function whyItFailed({ fires, findings, error }: ExampleResult): string[] {
  if (error === undefined) {
    return fires
      ? ["It should fire, and found nothing."]
      : findings.map(({ message }) => `It should not fire: ${message}`);
  }
  // The error and its first frame, which is in the rule.
  return String((error instanceof Error && error.stack) || error).split("\n", 2);
}

/** Those that the command line names, or with none the workspace's own. */
async function packsToTest(invocation: Invocation, named: string[]): Promise<readonly Pack[]> {
  const { root, flags } = invocation;
  const packs = [...(flags.pack ?? []), ...named];
  const settings =
    packs.length > 0 ? loadSettings({ root, configFile: flags.config, packs }) : invocation.settings();
  return (await settings).policy.packs ?? [];
}

export async function testPacks(invocation: Invocation, named: string[]): Promise<number> {
  const packs = await packsToTest(invocation, named);
  if (packs.length === 0) throw usageError("Name a pack to test: vsh policy test ./pack.mjs");

  const results: ExampleResult[] = [];
  for (const pack of packs) results.push(...(await runExamples(pack)));
  if (results.length === 0) throw usageError("There is nothing to test: no rule has `examples`.");
  const untested = packs.flatMap(({ name, rules = [] }) =>
    rules.filter(({ examples }) => !examples?.length).map(({ id }) => `${name}/${id}`),
  );
  const failed = results.filter(({ passed }) => !passed).length;

  const { green, red, yellow } = invocation.terminal.style;
  const examples = results.map(({ error, ...result }) => ({
    ...result,
    error: error === undefined ? null : String(error),
  }));
  invocation.terminal.report({ passed: results.length - failed, failed, untested, examples }, () => [
    ...results.flatMap((result) => [
      `${result.passed ? green("ok  ") : red("FAIL")} ${result.rule}: ${visible(result.name)}`,
      ...(result.passed ? [] : whyItFailed(result).map((line) => `       ${visible(line)}`)),
    ]),
    ...untested.map((rule) => `${yellow("none")} ${rule} has no examples`),
    "",
    `${count(results.length, "example")}, ${failed} failed`,
  ]);
  return failed > 0 ? EXIT.programFailed : EXIT.done;
}
