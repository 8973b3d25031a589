/** Enough of an id that two are never alike in one workspace, and short enough to read. */
export const SHORT_ID_LENGTH = 12;

/** The diff that is shown unasked: a few screens, so that its top is still in the scrollback. */
export const BRIEF_DIFF_LINES = 300;

/** Of a program's output or result, unasked. */
export const BRIEF_OUTPUT_LINES = 100;

/** Of any list of paths, unasked. */
export const BRIEF_PATHS = 10;

/** Of a failed check's output, unasked: enough for a test runner's last failure and its summary. */
export const BRIEF_CHECK_LINES = 40;

/** Live output that has no line end by this many characters is shown as it is. */
export const LONGEST_LIVE_LINE = 8_192;

/** How long `doctor` waits for a client's server to list its tools. */
export const SERVER_START_MS = 60_000;

/** `doctor` warns of a disk with less free than this. */
export const LOW_DISK_BYTES = 256 * 1024 * 1024;

/** Of a draft's steps, unasked. */
export const BRIEF_STEPS = 20;

/** The most that core lists at once. */
export const MAX_PAGE_ITEMS = 1000;

/** How long `list` may take to find out which of its rows are stale. */
export const LIST_STALENESS_MS = 5_000;

/** A commit that ends sooner shows no progress, and one that does not is redrawn no more often than this. */
export const PROGRESS_MS = 150;

/** npm passes on the Ctrl-C that its child has already had, so a repeat this soon is the same key press. */
export const SAME_INTERRUPT_MS = 500;

/** A file may be this many times its budget before decoding (UTF-16, indentation) and still fit after it. */
export const ENCODING_SLACK = 4;

/** Lines that come closer together than this were pasted: nobody types a line so fast. */
export const PASTE_GAP_MS = 30;
