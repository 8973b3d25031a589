// Every number that bounds the agent, with its unit and its reason.

/** The limits that a host may change. */
export interface AgentLimits {
  /** Requests to the model in one turn. */
  maxSteps: number;
  /**
   * Programs in one turn that may fail, stray from their declared paths or go stale. Counted apart from those, it
   * also bounds how often rules and checks send the draft back, and how often a reviewer does.
   */
  maxAttempts: number;
  /** The model's context window. A quarter of it is left for the answer. */
  contextTokens: number;
  /** Repeats of a request after a rate limit or a transient provider error. */
  maxRetries: number;
  /** For one of `commands` or a git call. The runtime's commands have their own. */
  commandTimeoutMs: number;
}

export const DEFAULT_LIMITS: Readonly<AgentLimits> = Object.freeze({
  maxSteps: 30,
  maxAttempts: 4,
  contextTokens: 32_000,
  maxRetries: 2,
  commandTimeoutMs: 600_000,
});

/** A local model can take minutes to load, so only a longer silence is a fault. */
export const MODEL_SILENCE_MS = 300_000;

/** Before a repeat, unless the provider names a time. It doubles with each. */
export const FIRST_RETRY_WAIT_MS = 2_000;

/** A limit by the minute passes within this. A provider that asks for more has a quota that is spent. */
export const MAX_RETRY_WAIT_MS = 300_000;

/** In a smaller context the functions are listed without their descriptions, which take about 1,000 tokens. */
export const SMALL_CONTEXT_TOKENS = 16_000;

/** About 400 lines of code. More than this of one file takes a search first, and is read in pages. */
export const LARGE_FILE_BYTES = 16_000;

/** A folder with more entries is searched, not listed. */
export const BROAD_FOLDER_ENTRIES = 100;

/** A search with more results has narrowed nothing. */
export const MAX_SEARCH_RESULTS = 100;

/** Of a search, a command, git or a host's tool. */
export const MAX_OUTPUT_CHARS = 12_000;

/** Of a program: enough for a count or a summary, too little to stand in for the read tools. */
export const MAX_PROGRAM_OUTPUT_CHARS = 2_000;

/** What is held of a child process's output. */
export const MAX_CAPTURED_CHARS = 4_000_000;

/** How long a child process has to end when asked, and its pipes to close once it has. */
export const STOP_GRACE_MS = 2_000;

/** In one git diff or commit. Their names go on a command line, and before the person. */
export const MAX_GIT_FILES = 1_000;

/** Of diff for the reviewing model: about 20,000 tokens. It cannot approve a longer one. */
export const MAX_REVIEWED_BYTES = 64_000;

/** Of one reason in a status line. */
export const MAX_REASON_CHARS = 300;

/** Of the request, as it is stored with a transaction. The runtime refuses a much longer one. */
export const MAX_TASK_CHARS = 60_000;

export const MAX_GREETING_WORDS = 8;

/** A message this short, after a request that was not met, is taken to continue it. */
export const MAX_FOLLOW_UP_WORDS = 8;

/** Matching a pattern takes time that grows with the path's length to this power. */
export const MAX_WILDCARDS = 4;

/** Text is checked for claims in pieces no longer than this, since the patterns backtrack. */
export const MAX_SENTENCE_CHARS = 2_000;

/** A file with more changed lines is a rewrite, and its hunks are not compared one by one. */
export const MAX_EDITED_LINES = 2_000;
