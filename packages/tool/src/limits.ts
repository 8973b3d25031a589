// Every number that bounds the tool, with its unit and its reason.

/** Clients cut a reply near 10 KB or 256 lines, silently. The text and the structured part each stay under these. */
export const DEFAULT_REPLY_BYTES = 8_000;
export const DEFAULT_REPLY_LINES = 199;
/** The parts of a reply that are never cut need this much. */
export const MIN_REPLY_BYTES = 4_000;
export const MIN_REPLY_LINES = 40;

/** Calls in progress on one tool. More than any client sends in one turn. */
export const DEFAULT_CONCURRENT_CALLS = 32;

/** Paths named for one finding, unless the call asks for full detail. */
export const COMPACT_FINDING_PATHS = 10;
/** A name or a message that is quoted in one of the host's own lines. */
export const PHRASE_BYTES = 400;
/** A finding, a notice or a reviewer's comment on a line. */
export const MESSAGE_BYTES = 800;
/** Of a notice that was given before: enough to tell which. */
export const REMINDER_BYTES = 60;

/** A line of a command's output, in an excerpt. Minified code and dumps have longer ones, which the pages hold whole. */
export const EXCERPT_LINE_BYTES = 500;
/** Around a line that reports a failure: its heading comes just before, and its values and place soon after. */
export const LINES_BEFORE_FAILURE = 2;
export const LINES_AFTER_FAILURE = 24;

/** The shortest start of an id that is taken for it. The command prints 12. */
export const MIN_ID_CHARS = 6;
/** Ids remembered for one caller: more than a day's task has steps. */
export const REMEMBERED_IDS = 2_000;
/** Notices remembered for one caller: more than the steps of one task give. */
export const REMEMBERED_NOTICES = 50;
/** Output kept for paging, for one caller: that of one command at core's limit, or of many ordinary ones. */
export const REMEMBERED_OUTPUT_CHARS = 1_250_000;
/** Clients cut a tool's description at 2,048, silently. The rest is for an adapter to say where the reference is. */
export const MAX_DESCRIPTION_CHARS = 2_010;
