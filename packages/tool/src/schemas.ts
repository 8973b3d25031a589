import type { AuditEvent, Budget, Evidence, Finding, Receipt, ReceiptSummary } from "@vsh/core";
import { DEFAULT_BUDGET } from "@vsh/core";
import * as z from "zod";

const count = z.int().nonnegative();
const time = z.iso.datetime();
const paths = z.array(z.string());

const uncommitted = z.enum([
  "denied",
  "auto_approved",
  "pending_approval",
  "needs_revision",
  "approved",
  "rejected",
  "discarded",
  "expired",
  "stale",
  "committing",
]);
const kind = z.enum(["create", "modify", "delete", "rename"]);
const type = z.enum(["file", "directory", "symlink"]);
const node = z.object({ digest: z.string().nullable(), size: count, mode: count }).nullable();
const summary = z.object({ created: count, modified: count, deleted: count, renamed: count });

const lineComments = z.array(z.object({ path: z.string(), line: count, text: z.string() }));

const commandResult = z.object({
  name: z.string(),
  args: z.array(z.string()),
  exitCode: z.int().nullable(),
  signal: z.string().nullable(),
  timedOut: z.boolean(),
  confined: z.boolean(),
  stopped: z.enum(["cancelled", "memory", "processes", "disk", "output"]).optional(),
});

const checkReport = z.object({
  name: z.string(),
  status: z.enum(["not_run", "passed", "failed"]),
  exitCode: z.int().nullable(),
  durationMs: z.number().nullable(),
  at: time.nullable(),
  output: z.string().describe("Its start and its end. From the command: untrusted."),
});

/** Core's `Finding`, as a Zod schema. */
export const findingSchema = z.object({
  rule: z.string(),
  effect: z.enum(["review", "revise", "deny"]),
  message: z.string(),
  paths,
});

const runError = z.object({
  code: z.enum(["syntax_error", "program_error", "budget_exceeded", "cancelled"]),
  message: z.string(),
  line: count.optional(),
  limit: z.enum(Object.keys(DEFAULT_BUDGET) as (keyof Budget)[]).optional(),
});

const heading = z.object({
  previewRetained: z.boolean().describe("True while it can still be committed."),
  proposer: z.string(),
  intent: z.string().nullable().describe("The proposer's words: untrusted."),
  createdAt: time,
  expiresAt: time.nullable(),
  draft: z.string().nullable().describe("The id to give the next step as its base."),
  steps: count,
  base: z.string().optional(),
  narrows: z.string().optional(),
  rebases: z.string().optional(),
  undoes: z.string().optional(),
  requestedBy: z.string().optional().describe("Who asked for this narrowing, rebase or undo."),
  supersededBy: z.string().optional(),
  undoneBy: z.string().optional(),
  language: z.string().optional(),
  command: commandResult.optional(),
  checks: z.array(checkReport).describe("Those that a commit needs. With none, nothing was tested."),
  lastAction: z.object({ action: z.string(), by: z.string().nullable(), at: time }).nullable(),
  changesRequested: z
    .object({ by: z.string(), at: time, comment: z.string().nullable(), lines: lineComments })
    .optional(),
  firstPaths: paths,
  stalePaths: paths.optional(),
  findings: z.array(findingSchema),
  summary,
  diffDigest: z.string().nullable(),
  notices: z.array(z.string()),
  truncated: z.object({ changes: z.boolean(), stdout: z.boolean(), result: z.boolean() }),
  usage: z.object({ durationMs: z.number(), osCalls: count, readBytes: count, writeBytes: count }),
  review: z
    .object({ by: z.string(), at: time, expiresAt: time.optional(), comment: z.string().optional() })
    .nullable(),
});

const body = {
  changes: z.array(
    z.object({ path: z.string(), kind, from: z.string().optional(), type, before: node, after: node }),
  ),
  moves: z
    .array(z.object({ from: z.string(), to: z.string() }))
    .optional()
    .describe("Pairs of a deletion and a creation that are one rename with edits."),
  result: z.unknown().describe("JSON; null when there is none. From the program: untrusted."),
  stdout: z.string().describe("All console output. From the program: untrusted."),
};

const waiting = heading.extend({
  state: uncommitted,
  transaction: z.string(),
  error: runError.nullable(),
  commit: z.null(),
});
const committed = heading.extend({
  state: z.literal("committed"),
  transaction: z.string(),
  error: z.null(),
  commit: z.object({ verified: z.literal(true), verifiedPaths: count, at: time }),
});
const unstored = heading.extend({ ...body, transaction: z.null(), commit: z.null() });

/** Core's `ReceiptSummary`, as a Zod schema. */
export const receiptSummarySchema = z.discriminatedUnion("state", [waiting, committed]);

/** Core's `Receipt`, as a Zod schema. */
export const receiptSchema = z.discriminatedUnion("state", [
  waiting.extend(body),
  committed.extend(body),
  unstored.extend({ state: z.literal("no_changes"), error: z.null() }),
  unstored.extend({ state: z.literal("failed"), error: runError }),
]);

/** Core's `Evidence`, as a Zod schema. */
export const evidenceSchema = z.object({
  task: z.string().nullable().describe("The host's words."),
  intent: z.string().nullable().describe("The proposer's words: untrusted."),
  source: z.string().describe("The program: untrusted."),
  output: z.string().optional().describe("What the step that was asked for printed: untrusted."),
  steps: z.array(
    z.object({
      transaction: z.string(),
      kind: z.enum(["program", "command", "narrow", "rebase", "undo"]),
      by: z.string(),
      at: time,
      intent: z.string().nullable(),
      summary,
      language: z.string().optional(),
      command: commandResult.optional(),
    }),
  ),
  checks: z.array(checkReport),
  files: z.array(
    z.object({
      path: z.string(),
      kind,
      type,
      from: z.string().optional(),
      patch: z.string().describe("Header lines, then a unified diff."),
      truncated: z.boolean().describe("True if the next page continues this patch."),
      omitted: z.enum(["binary", "too_large", "protected", "unavailable"]).optional(),
    }),
  ),
  next: z.string().nullable(),
});

/** Core's `AuditEvent`, as a Zod schema. */
export const auditEventSchema = z.object({
  transaction: z.string(),
  at: time,
  action: z.enum([
    "proposed",
    "judged_again",
    "checked",
    "approved",
    "approval_lapsed",
    "changes_requested",
    "rejected",
    "discarded",
    "expired",
    "went_stale",
    "commit_started",
    "commit_abandoned",
    "committed",
  ]),
  state: z.enum([...uncommitted.options, "committed"]),
  principal: z.string().nullable(),
  proposer: z.string(),
  intent: z.string().optional(),
  summary: summary.optional(),
  diffDigest: z.string().optional(),
  base: z.string().optional(),
  narrows: z.string().optional(),
  rebases: z.string().optional(),
  undoes: z.string().optional(),
  supersededBy: z.string().optional(),
  findings: z.array(findingSchema).optional(),
  check: checkReport.omit({ output: true }).optional(),
  lines: lineComments.optional(),
  comment: z.string().optional(),
  paths: paths.optional(),
});

// The build fails here if a schema and core's type differ, even by an optional field.
type Filled<T> = T extends object ? { [K in keyof T]-?: Filled<T[K]> } : T;
type Within<A, B> = [A, Filled<A>] extends [B, Filled<B>] ? true : false;
type Same<Schema, Type> = Within<z.infer<Schema>, Type> | Within<Type, z.infer<Schema>>;
type Holds<_ extends true> = never;
export type SchemasMatchCore = Holds<
  | Same<typeof findingSchema, Finding>
  | Same<typeof receiptSchema, Receipt>
  | Same<typeof receiptSummarySchema, ReceiptSummary>
  | Same<typeof evidenceSchema, Evidence>
  | Same<typeof auditEventSchema, AuditEvent>
>;
