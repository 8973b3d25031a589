export type { CommitProgress } from "./commit/contract.js";
export type { RecoverOptions, RecoveryReport } from "./commit/recover.js";
export { VshError, type VshErrorCode, type VshErrorDetails } from "./errors.js";
export type { Evidence, FileEvidence, StepEvidence } from "./evidence/evidence.js";
export type { Approver, Decision } from "./flow/approver.js";
export type { FlowRuntime } from "./flow/flow-runtime.js";
export { type FlowOptions, type FlowResult, reviewAndCommit } from "./flow/review-and-commit.js";
export type { ProtectionSpec } from "./glob/protection.js";
export { type Budget, DEFAULT_BUDGET, type Retention } from "./limits.js";
export type { AuditEvent } from "./model/audit.js";
export { VSH_FUNCTIONS } from "./model/built-in-functions.js";
export type { Change, Move, NodeState, NodeType, Summary } from "./model/change.js";
export type {
  CheckReport,
  Command,
  CommandInfo,
  CommandResult,
  LeftOut,
  LeftOutReason,
} from "./model/command.js";
export { describeFunctions } from "./model/describe-functions.js";
export type { Refusal, RunFacts } from "./model/facts.js";
export type { Finding } from "./model/finding.js";
export type {
  Finder,
  Found,
  FunctionContext,
  FunctionDefinition,
  FunctionModule,
  FunctionSet,
  Match,
  RunLimits,
} from "./model/functions.js";
export type { Notation } from "./model/notation.js";
export type {
  ChangeRequest,
  CommitProof,
  CommittedReceipt,
  LastAction,
  LineComment,
  Receipt,
  ReceiptSummary,
  Review,
  RunError,
  StepKind,
  TransactionReceipt,
  TransactionState,
  Usage,
} from "./model/receipt.js";
export type { Runner, RunnerJob, RunnerLayer, RunnerResult } from "./model/runner.js";
export type { Engine, FileCalls, FileStatus, Host, Outcome, Program, Sandbox } from "./model/sandbox.js";
export type { NeededChange } from "./model/select.js";
export { WAITING_STATES } from "./model/states.js";
export type {
  ActionOptions,
  ApproveOptions,
  CheckOptions,
  CheckResult,
  CommitOptions,
  DetailOptions,
  EvidenceOptions,
  ExecOptions,
  GcOptions,
  GcResult,
  GetOptions,
  HistoryOptions,
  ListOptions,
  NarrowOptions,
  NarrowPlan,
  OwnerOptions,
  Page,
  PageOptions,
  PreviewOptions,
  RebaseOptions,
  RejectOptions,
  RequestChangesOptions,
  RunChecksOptions,
  RunOptions,
  RuntimeOptions,
  UndoOptions,
} from "./options.js";
export { describePolicy, type PolicyDescription } from "./policy/describe.js";
export { type EvaluateOptions, type EvaluationSubject, evaluate } from "./policy/evaluate.js";
export type { Hunk, Line } from "./policy/hunks.js";
export { offThread } from "./policy/off-thread.js";
export type { PolicyOptions } from "./policy/options.js";
export {
  definePack,
  type FileTree,
  type Pack,
  type PathList,
  type Rule,
  type RuleExample,
  type RuleFacts,
  type RuleResult,
} from "./policy/pack.js";
export type { RuleChange, RuleNode } from "./policy/rule-change.js";
export type { ProfileName, Thresholds } from "./policy/thresholds.js";
export { Runtime } from "./runtime.js";
export { SeenFiles } from "./seen/seen-files.js";
export { memoryStore } from "./store/memory-store.js";
export type {
  EventQuery,
  RowQuery,
  Sequenced,
  StoreBatch,
  StoreConnection,
  StoreEvent,
  StoreRow,
  StoreWorkspace,
  TransactionStore,
} from "./store/store.js";
export { type DecodedText, decodeText, type Encoding } from "./text/encoding.js";
