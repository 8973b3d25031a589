export type { ToolReply } from "./answer.js";
export type { CallOptions, ToolRuntime } from "./call.js";
export type { ToolFailure } from "./call-result.js";
export type { Offers } from "./capabilities.js";
export { CallerMemory } from "./memory.js";
export { quoteData } from "./quote.js";
export type { ToolRequest } from "./request.js";
export {
  auditEventSchema,
  evidenceSchema,
  findingSchema,
  receiptSchema,
  receiptSummarySchema,
} from "./schemas.js";
export type { ToolOutput } from "./text.js";
export { createTool, createTools, type RuntimeSource, type ToolOptions, type VshTool } from "./tool.js";
