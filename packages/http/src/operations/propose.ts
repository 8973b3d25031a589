import type { Receipt } from "@vsh/core";
import { z } from "zod";
import { afterRun } from "../after-run.js";
import { resolveId } from "../ids.js";
import { operation } from "../operation.js";
import { untilAbandoned } from "../signals.js";
import { detail } from "./fields.js";

const body = z
  .strictObject({
    code: z.string().optional().describe("A program. Give this or `command`."),
    language: z.string().optional().describe("Default `javascript`, which includes TypeScript."),
    input: z.unknown().optional().describe("Any JSON: the program's `input`."),
    // Only ever a name: core takes an object as the host's own definition of a command.
    command: z.string().optional().describe("The name of one of the workspace's commands."),
    args: z.array(z.string()).optional().describe("Further arguments, if the command takes any."),
    base: z.string().optional().describe("Any id that your draft has had. This becomes its next step."),
    intent: z.string().optional().describe("Why, for the reviewer."),
    mode: z
      .enum(["preview", "commit"])
      .optional()
      .describe(
        "`commit` also runs the checks, and commits what the policy auto-approves. Default `preview`.",
      ),
    detail,
  })
  .superRefine((given, context) => {
    const refuse = (key: string, message: string) =>
      context.addIssue({ code: "custom", path: [key], message });
    const isCommand = given.command !== undefined;
    if (!isCommand && given.code === undefined) refuse("code", "Give a program as code, or a command's name");
    for (const key of isCommand ? (["code", "language", "input"] as const) : (["args"] as const))
      if (given[key] !== undefined) refuse(key, `It does not go with a ${isCommand ? "command" : "program"}`);
  });

export const propose = operation({
  id: "propose",
  method: "post",
  path: "/transactions",
  summary: "Run a program or a command against a virtual copy of the workspace",
  roles: ["agent"],
  queues: true,
  headers: z.object({
    "Idempotency-Key": z
      .string()
      .min(1)
      .max(255)
      .optional()
      .describe("The same key gives the same transaction."),
  }),
  body,
  reply: "Receipt",
  async handle({ runtime, proposals, principal, access: { scope }, headers, body, signal, shutdown }) {
    const { code = "", command, mode, ...given } = body;
    const idempotencyKey = headers["Idempotency-Key"];
    const base = await resolveId(runtime, given.base, { proposer: principal });
    const [isRepeatable, isStep] = [idempotencyKey !== undefined, base !== undefined];
    const options = { ...given, base, idempotencyKey, principal, scope };
    const run = (until: { signal?: AbortSignal | undefined }): Promise<Receipt> =>
      command === undefined
        ? runtime.preview(code, { ...options, ...until })
        : runtime.exec(command, { ...options, ...until });

    async function runAndFinish(): Promise<Receipt> {
      // A command that was cut short keeps what it had changed, and the retry would get that half of the work.
      const outlastsClient = command !== undefined && isRepeatable;
      const proposed = await (outlastsClient ? untilAbandoned({ signal, shutdown }, run) : run({ signal }));
      const rest = { principal, detail: given.detail, mode, signal, shutdown, isRepeatable, isStep };
      return afterRun(runtime, proposed, rest);
    }
    // A retry's sender must learn the id, even at the cap. A cancelled call looks up the key and runs nothing.
    const isRetry = async () =>
      isRepeatable && (await run({ signal: AbortSignal.abort() })).transaction !== null;
    return isStep
      ? proposals.queue(runAndFinish)
      : proposals.admit(runtime, principal, runAndFinish, isRetry);
  },
});
