import { type Budget, DEFAULT_BUDGET } from "@vsh/core";
import * as z from "zod";
import { RUNNER_NAMES } from "./commands.js";

const text = z.string().min(1);
const globs = z.array(text);
const count = z.int().min(0);
const positive = z.int().min(1);

const profile = z.enum(["balanced", "strict", "paranoid"]);

const pathList = z
  .array(
    z.union([
      text,
      z.strictObject({
        paths: globs,
        message: text.optional().describe("What the finding says."),
      }),
    ]),
  )
  .meta({ id: "pathList", title: "path list" });

const thresholds = z.strictObject({
  everyChange: z.boolean().describe("Whether every change needs a review."),
  largeChangePaths: count.describe("Changing more paths needs a review."),
  largeChangeBytes: count.describe("Writing more bytes needs a review."),
  tooLargePaths: count.describe("Changing more paths is denied."),
  tooLargeBytes: count.describe("Writing more bytes is denied."),
  massDeletionFiles: count.describe("Deleting more files is denied."),
  massDeletionShareFiles: count.describe("Deleting more files is denied if they are over massDeletionShare."),
  massDeletionShare: z.number().gt(0).max(1).describe("A share of the workspace's files, from 0 to 1."),
});

const policy = z.strictObject({
  profile: profile.describe('Default "balanced".'),
  thresholds: thresholds.partial().describe("Replaces some of the profile's numbers."),
  packs: z.array(text).describe("Names of shipped packs, paths of modules from this file, or npm packages."),
  deny: pathList.describe("Paths that may be read but not changed."),
  review: pathList.describe("Paths whose changes need a review."),
  protect: pathList.describe("Paths that may be neither read nor changed."),
  unprotect: globs.describe("Exceptions to what is protected."),
  revise: z.array(text).describe("Review rules whose findings go back to the proposer, and not to a person."),
  allow: z
    .array(
      z.strictObject({
        rule: text.describe("The id of a review rule."),
        paths: globs.describe("Where it is waived."),
      }),
    )
    .describe("Waives a review rule for some paths."),
});

const budget = z.strictObject(
  Object.fromEntries(
    Object.entries(DEFAULT_BUDGET).map(([key, value]) => [key, positive.describe(`Default ${value}.`)]),
  ) as Record<keyof Budget, typeof positive>,
);

const retention = z.strictObject({
  waitingMs: positive.describe("Unfinished work expires this long after its preview. Default 7 days."),
  undoMs: positive.describe(
    "A commit can be undone, and other ended work is kept, for this long. Default 7 days.",
  ),
  historyMs: positive.describe("The audit trail is kept this long. Default 365 days."),
});

const agentCommand = z.strictObject({
  run: z.array(z.string()).min(1).describe("The program and its arguments. No shell is involved."),
  description: text.optional().describe("What the model is told that it does."),
});

const command = agentCommand.extend(
  z
    .object({
      args: z
        .union([z.boolean(), z.literal("one")])
        .describe('Whether the caller may add arguments, or exactly "one". Default false.'),
      timeoutMs: positive.nullable().describe("Then it is stopped. Default 600000; null is no limit."),
      network: z
        .boolean()
        .describe("Gives any code that it runs this machine's network, loopback services included."),
      git: z.boolean().describe("Shows .git, read-only. Secrets in the history can then be read."),
      env: z.record(text, z.string()).describe("Variables to set."),
      mounts: z
        .array(
          z.strictObject({
            path: text.describe("Absolute, starting with ~/, or relative to this file."),
            writable: z
              .boolean()
              .optional()
              .describe("Writes there are real, and no part of the transaction."),
          }),
        )
        .describe("More of the machine to show."),
      keep: globs.describe("Ignored paths that are changes after all."),
      maxMemoryBytes: positive.describe("Default: half of the machine's."),
      maxProcesses: positive.describe("Default 1024."),
      maxDiskBytes: positive.describe("What it may write. Default 32 GiB."),
    })
    .partial().shape,
);

export const configSchema = z
  .strictObject({
    $schema: z.string().describe("For an editor: the path of @vsh/config/schema.json."),
    version: z.literal(1).describe("The version of this format."),
    policy: z.union([profile, policy.partial()]).describe("A profile's name, or a policy."),
    scope: globs.describe("The only paths that may change."),
    budget: budget.partial().describe("What one run may use."),
    retention: retention.partial().describe("How long things are kept, in milliseconds."),
    runner: z
      .enum(RUNNER_NAMES)
      .describe('What runs commands. Default "bubblewrap"; "copy" does not confine them.'),
    commands: z.record(text, command).describe("The real commands that callers may run, by name."),
    checks: z.array(text).describe("The commands that must pass on a change before it is committed."),
    agent: z
      .strictObject({
        commands: z
          .record(text, agentCommand)
          .optional()
          .describe("The commands that the agent may ask to run with no sandbox, by name."),
      })
      .describe("For vsh agent."),
  })
  .partial()
  .meta({ title: "VSH configuration" });

export type Config = z.infer<typeof configSchema>;

/** The keys of the object at a dotted path, for an error. Empty where they are not listed. */
export function keysAt(path: string): string[] {
  if (/^commands(\.[^.[]+|\[".*"\])$/.test(path)) return Object.keys(command.shape);
  const objects = { "": configSchema, policy, "policy.thresholds": thresholds, budget, retention };
  return Object.hasOwn(objects, path) ? Object.keys(objects[path as keyof typeof objects].shape) : [];
}
