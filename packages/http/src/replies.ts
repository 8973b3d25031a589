import type { CommandInfo } from "@vsh/core";
import {
  auditEventSchema,
  evidenceSchema,
  findingSchema,
  receiptSchema,
  receiptSummarySchema,
} from "@vsh/tool";
import { z } from "zod";
import { MAX_WAITING_COUNTED } from "./limits.js";
import { STATUS } from "./problem.js";

const page = (item: z.ZodType) =>
  z.object({ items: z.array(item), next: z.string().nullable().describe("The cursor of the next page.") });

const access = z.object({ name: z.string(), roles: z.array(z.enum(["agent", "reviewer"])) });

/** The named schemas of the OpenAPI document. */
const REPLIES = {
  Receipt: receiptSchema,
  ReceiptSummary: receiptSummarySchema,
  Finding: findingSchema,
  Evidence: evidenceSchema,
  AuditEvent: auditEventSchema,
  TransactionPage: page(receiptSummarySchema),
  HistoryPage: page(auditEventSchema),
  Check: z.object({
    stale: z.boolean(),
    paths: z.array(z.string()).describe("What differs from the preview."),
  }),
  NarrowPlan: z.object({
    paths: z.array(z.string()).describe("Every change that would be kept."),
    needed: z
      .array(z.object({ path: z.string(), by: z.string(), reason: z.string() }))
      .describe("Those that were not picked, and the path that needs each."),
  }),
  Workspaces: z.object({
    items: z.array(
      access.extend({
        waiting: z
          .int()
          .nullish()
          .describe(`Up to ${MAX_WAITING_COUNTED}. Null if the workspace cannot be read.`),
      }),
    ),
  }),
  Workspace: access.extend({
    languages: z.array(z.string()).describe("The default first."),
    commands: z.array(
      z.object({
        name: z.string(),
        description: z.string().nullable(),
        args: z.union([z.boolean(), z.literal("one")]).describe("Whether a caller may add arguments."),
        network: z.boolean(),
        git: z.boolean(),
      }) satisfies z.ZodType<CommandInfo>,
    ),
    checks: z.array(z.string()).describe("The commands that must pass before a commit."),
  }),
  Problem: z.object({
    type: z.string(),
    title: z.string(),
    status: z.int(),
    code: z.string().describe(`One of ${Object.keys(STATUS).join(", ")}.`),
    detail: z.string(),
    transaction: z.string().optional(),
    paths: z.array(z.string()).optional(),
    requestId: z.string().optional(),
  }),
};

export type Reply = keyof typeof REPLIES;

export function replySchemas() {
  const registry = z.registry<{ id: string }>();
  for (const [id, schema] of Object.entries(REPLIES)) registry.add(schema, { id });
  return registry;
}
