// Every number that bounds core, with its unit and its reason.

export const KiB = 1024;
export const MiB = 1024 * KiB;
const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;

// Runs

/** What one run may use. Output and result are cut at their limit; the others end the run. */
export interface Budget {
  /** Not counting the queue, a worker's start or, unless it is below the default, a minute of hashing large files. */
  maxDurationMs: number;
  /** The engine's memory, and what a search or a read holds on its way there. At least 16 MiB. */
  maxMemoryBytes: number;
  /** One for each `vsh.*` or `fs.*` call. */
  maxOsCalls: number;
  maxReadBytes: number;
  maxWriteBytes: number;
  /** Directory entries visited. */
  maxEntries: number;
  maxSourceBytes: number;
  maxInputBytes: number;
  maxOutputBytes: number;
  maxResultBytes: number;
}

/** What a run may use where the host sets no limit of its own. */
export const DEFAULT_BUDGET: Readonly<Budget> = Object.freeze({
  maxDurationMs: 5_000,
  maxMemoryBytes: 256 * MiB,
  maxOsCalls: 100_000,
  maxReadBytes: 512 * MiB,
  maxWriteBytes: 64 * MiB,
  maxEntries: 1_000_000,
  maxSourceBytes: MiB,
  maxInputBytes: 16 * MiB,
  maxOutputBytes: MiB,
  maxResultBytes: MiB,
});

/** What a run may spend on hashing large files, on top of `maxDurationMs`: tens of gigabytes from a fast disk. */
export const MAX_UNCOUNTED_HASHING_MS = MINUTE_MS;

/** An engine needs this much before the program has allocated anything. */
export const MIN_MEMORY_BYTES = 16 * MiB;

/** As in git: content with a NUL this near its start is binary. */
export const SNIFF_BYTES = 8_000;

/** Linux's limits, which are the tightest that matter on other systems too. */
export const MAX_NAME_BYTES = 255;
export const MAX_PATH_BYTES = 4_095;
export const MAX_LINKS_FOLLOWED = 40;

/** The buffer through which a worker hashes files, and the part of it that a search fills first. */
export const SCRATCH_BYTES = MiB;
export const FIRST_READ_BYTES = 256 * KiB;

/** A larger file is searched a piece at a time. */
export const WHOLE_SEARCH_BYTES = 4 * MiB;
/** Fewer files are searched or hashed before a helper thread has started. */
export const UNAIDED_FILES = 1_024;
/** And fewer than these are hashed before one has woken. */
export const MIN_SHARED_FILES = 32;
export const HELPER_BATCH_FILES = 256;
/** Listing folders stays on one thread, which more helpers than this would only wait for. */
export const MAX_HELPERS = 3;
export const HELPER_IDLE_MS = MINUTE_MS;
/** What a line of a search's results costs an engine, besides its text. */
export const HELD_LINE_BYTES = 48;
/** A run keeps this much of its searches' results, and digests them only if it changes something. */
export const MAX_UNDIGESTED_BYTES = 4 * MiB;

/** A program can throw anything, and its message goes into logs and replies. */
export const MAX_ERROR_BYTES = 8 * KiB;
/** An engine has a few things to say of a run, each a sentence or two. */
export const MAX_ENGINE_NOTICES = 10;
export const MAX_NOTICE_BYTES = 500;
export const MATCH_TEXT_CHARS = 300;
/** For a match that spans lines. */
export const MATCH_LINES_CHARS = 2_000;
/** The time that a search which finds nothing may spend on asking whether `multiline` would, and on how much at once. */
export const PROBE_MS = 500;
export const PROBE_BATCH_CHARS = 2 * MiB;
export const MAX_CONTEXT_LINES = 1_000;
/** A hunk that fits several places may name one of them by a line number that is off by this many lines. */
export const MAX_HUNK_SLIP_LINES = 10;
/** Git passes over a larger ignore file too. */
export const MAX_IGNORE_FILE_BYTES = 100 * MiB;
/** The texts from one ignore file's wildcard rules that are looked for with one regular expression, whose size V8 limits. */
export const MAX_IGNORE_FILTER_TEXTS = 500;
/** One refusal denies a run. More than these would only lengthen the finding. */
export const MAX_REFUSALS = 100;
/** A run that overlapped a commit and saw part of it is tried this often; the last time, under the lock. */
export const MAX_RUN_ATTEMPTS = 3;

// Workers

export const MAX_DEFAULT_WORKERS = 4;
export const DEFAULT_MAX_QUEUE = 256;
/** How long a program gets to notice its deadline or a cancellation before its worker is terminated. */
export const STOP_GRACE_MS = 100;
/** How long a worker may take to start and load its engine. */
export const WORKER_START_MS = MINUTE_MS;
/**
 * Revalidation holds the lock and runs a program's regular expressions again, on files that may have changed, so
 * it has an end. It gets at least this, and more for what the work is known to cost on a slow, cold disk.
 */
export const REVALIDATION_MS = 10_000;
export const REVALIDATION_MS_PER = { programMs: 4, change: 1, byte: 1 / 20_000 };
/** A revalidation that has waited this long behind another workspace's gets a worker of its own. */
export const INSPECTION_PATIENCE_MS = 250;
/** Deep recursion has to overflow the engine's stack, which is an ordinary error, before the worker's. */
export const WORKER_LIMITS = { stackSizeMb: 64, maxOldGenerationSizeMb: 2_048 };
/** Node's timers hold no more. */
export const MAX_TIMER_MS = 2 ** 31 - 1;

// Transactions

/** How long things are kept, in milliseconds. */
export interface Retention {
  /** Unfinished work expires this long after its preview. */
  waitingMs: number;
  /** A finished transaction, and with it the means to undo a commit, is kept this long. */
  undoMs: number;
  /** The audit trail outlives the transactions that it describes. */
  historyMs: number;
}

export const DEFAULT_RETENTION: Readonly<Retention> = Object.freeze({
  waitingMs: 7 * DAY_MS,
  undoMs: 7 * DAY_MS,
  historyMs: 365 * DAY_MS,
});

/** Long enough to type the next command, short enough that an approval is not a standing one. */
export const DEFAULT_GRANT_MS = 15 * MINUTE_MS;

/** The longest grant or retention: for ever in effect, and still a valid date. */
export const MAX_LIFETIME_MS = 100 * 365 * DAY_MS;

export const COMPACT_CHANGES = 20;
export const DEFAULT_PAGE_ITEMS = 50;
export const MAX_PAGE_ITEMS = 1_000;
/** Each word of a search is looked for in every transaction. */
export const MAX_SEARCH_WORDS = 32;
/** Paths that share one search term. Many more would outgrow a cell of an index, which slows its neighbours. */
export const PATHS_IN_A_TERM = 25;
/** A shorter word of hex digits, such as "add", would start many ids by chance. */
export const MIN_SEARCHED_ID_CHARS = 4;
/** Stored transactions that are read at once. Fewer than a database pool's usual ten connections. */
export const PARALLEL_READS = 6;
/** A principal or an idempotency key. Stores index them. */
export const MAX_LABEL_CHARS = 256;
/** An intent, a task or a comment. */
export const MAX_NOTE_CHARS = 64 * KiB;

/** Content is stored in parts of this size, so that a page of evidence loads only what it shows. */
export const CONTENT_PART_BYTES = 4 * MiB;
/** Content of this size gets parts of its own, which cross between threads without being copied. */
export const MIN_UNCOPIED_BYTES = 512 * KiB;
/** Left free after such content when it is read from the disk. Most appends are a few lines. */
export const APPEND_ROOM_BYTES = 64 * KiB;
/** What two versions of a file share is stored once, if it is this long. */
export const MIN_SPLICED_BYTES = 256;
/** Shared bytes are found in steps of this size. Smaller ones would double the comparing to save a few bytes. */
export const SPLICE_STEP_BYTES = 64;
/** Shared runs between the edits of one version. Each is a piece of it, and of every version that builds on it. */
export const MAX_SPLICE_RUNS = 32;
/** A file that has been stored as so many edits, each of the last, is stored whole again, to keep reading it quick. */
export const MAX_SPLICE_DEPTH = 64;
/** A larger file is not merged. The old text of a smaller one is stored, as the base of a later merge. */
export const MAX_MERGED_BYTES = 8 * MiB;

/** Steps of programs and commands in one draft: one every 15 seconds for a working day. */
export const MAX_STEPS = 2_000;
/** How often a step is run again because another process added one first. */
export const MAX_STEP_ATTEMPTS = 100;
/** Drafts that a runtime keeps composed in memory between their steps, and the bytes of content that they may hold. */
export const MAX_OPEN_DRAFTS = 16;
export const MAX_OPEN_DRAFT_BYTES = 128 * MiB;
/** Drafts whose paths a worker keeps, so that steps of several can take turns without sending any whole. */
export const MAX_WORKER_DRAFTS = 4;
/** Drafts whose per-call packs a runtime remembers. Past it, the oldest need theirs given again. */
export const MAX_REMEMBERED_PACKS = 1_000;
/** Changed paths that a row of a list names. */
export const FIRST_PATHS = 5;
export const MAX_LINE_COMMENTS = 200;

/** What `SeenFiles` remembers of one caller's reads: of one file, from one call, and in all. */
export const MAX_SEEN_FILE_BYTES = MiB;
export const MAX_SEEN_RUN_BYTES = 4 * MiB;
export const MAX_SEEN_BYTES = 16 * MiB;

/** The searches of a program that took this long are repeated before a commit takes the lock. */
export const SEARCH_AHEAD_MS = 100;
/** After a longer wait for the lock they are repeated under it, since people may have edited files meanwhile. */
export const SEARCH_AHEAD_FRESH_MS = 250;

/** How often `get` looks for a decision made in another process. */
export const DECISION_POLL_MS = 100;
/** How long a reader waits for the lock before it takes a `committing` transaction to be still under way. */
export const SETTLE_WAIT_MS = 50;
/** A runtime that stores work collects garbage at its first transaction, and then this often. */
export const GC_INTERVAL_MS = 10 * MINUTE_MS;
/** Records that are expired or removed in one write: tens of milliseconds of work. */
export const GC_SLICE_ROWS = 200;
/** Between two slices that nobody asked for, so that the calls of those who wait go first. */
export const GC_PAUSE_MS = 200;

/** The longest that work on the caller's thread runs before it lets the event loop turn. */
export const TIME_SLICE_MS = 4;
/** Parsing or storing this much takes about a time slice. */
export const TIME_SLICE_BYTES = 256 * KiB;
/** Lines or other small items handled between two looks at the clock. */
export const PACED_ITEMS = 1_024;

// Commands

export const DEFAULT_COMMAND_TIMEOUT_MS = 10 * MINUTE_MS;
/** Above any build's or browser's need, and far below what would stall a machine. */
export const DEFAULT_COMMAND_PROCESSES = 1_024;
/** Of the machine's memory. */
export const DEFAULT_COMMAND_MEMORY_SHARE = 0.5;
/** A large Rust or C++ build tree fits. */
export const DEFAULT_COMMAND_DISK_BYTES = 32 * 1024 * MiB;
/** A command that prints more than this is in a loop. Only the start and end of it were ever held. */
export const MAX_COMMAND_PRINTED_BYTES = 4 * 1024 * MiB;
/** What is kept of a command's output, and of a check's, which every receipt of its transaction carries. */
export const COMMAND_OUTPUT_BYTES = MiB;
export const CHECK_OUTPUT_BYTES = 64 * KiB;
/** Linux takes no longer argument, and all of them have to fit in a quarter of the stack. */
export const MAX_ARGUMENT_BYTES = 128 * KiB - 1;
export const MAX_ARGUMENTS_BYTES = MiB;
/** A command's larger files, and all past this much, are kept as files in the state folder and not in the store. */
export const MAX_STORED_FILE_BYTES = 8 * MiB;
export const MAX_STORED_COMMAND_BYTES = 64 * MiB;
export const DEFAULT_CONCURRENT_COMMANDS = 4;
export const DEFAULT_WAITING_COMMANDS = 64;
/** File times move in steps: of up to this where they have fractions of a second, and of up to that where not. */
export const FINE_FILE_CLOCK_MS = 12;
export const COARSE_FILE_CLOCK_MS = 2_000;
/** Scratch that belongs to no known draft is kept this long after its last use. */
export const LOOSE_SCRATCH_MS = DAY_MS;
/** A workspace's warm copies are kept this long after their last use. */
export const WARM_COPY_MS = 7 * DAY_MS;

// Policy

/** A rule that asks for more content than this sends the change to review. */
export const MAX_INSPECTED_BYTES = 8 * MiB;
export const MAX_INSPECTED_LINES = 250_000;

/** Core's own text rules get through this much in tens of milliseconds at worst. A larger change goes to a worker. */
export const IN_PLACE_TEXT_BYTES = 512 * KiB;
/** Aligning lines costs far more than scanning them. */
export const IN_PLACE_LINES_BYTES = 64 * KiB;
/** The worker holds the packs' parsers, so it is let go when nobody is working. */
export const RULE_WORKER_IDLE_MS = MINUTE_MS;
/** A rule that needs more sends the change to review. Under 1 GiB, V8 also lets far less garbage gather. */
export const RULE_WORKER_LIMITS = { maxOldGenerationSizeMb: 1_000 };

/** Content that rules have read is let go once there is this much. */
export const MAX_INSPECTION_CACHE_BYTES = 16 * MiB;

/** How often a line is looked at again to align two texts. Real edits settle in two or three. */
export const MAX_ALIGN_PASSES = 6;

/** Paths that a policy remembers as not protected. More than most drafts have, and about a megabyte. */
export const MAX_CLEARED_PATHS = 10_000;

/** A smaller file that loses most of its bytes is an ordinary edit. */
export const SHRINK_MIN_BYTES = KiB;

/** A finding is a sentence or two, and goes into every receipt and audit event. */
export const MAX_FINDING_MESSAGE_LENGTH = 1_000;

/** As long as the longest path. Braces multiply, so their alternatives are counted too. */
export const MAX_GLOB_LENGTH = 4_096;
export const MAX_GLOB_ALTERNATIVES = 1_000;
/** Of a segment that holds `!(...)`, which costs its length times the square of a name's. */
export const MAX_NEGATED_GLOB_LENGTH = 256;
/** In one list, after braces are expanded. Each is tried on every path, while plain names are looked up. */
export const MAX_WILDCARD_GLOBS = 1_000;

// Evidence. These count work, never time, so that a cursor names the same place on every machine.

/** Patch text in a page, unless the caller says otherwise. */
export const DEFAULT_PAGE_BYTES = 64 * KiB;
/** A page also ends after this many files, or after reading this much, however short their patches are. */
export const MAX_PAGE_FILES = 500;
export const MAX_PAGE_READ_BYTES = 64 * MiB;
/** A larger file is not read for evidence. A run with the default budget cannot write one. */
export const MAX_COMPARED_BYTES = 64 * MiB;
/** The most of one file's patch that pages show: nobody reads more, and each page makes it again. */
export const MAX_FILE_PATCH_BYTES = 4 * MiB;
/** A patch for git is held in memory, with the content that it is made from. */
export const MAX_GIT_PATCH_CONTENT_BYTES = 512 * MiB;

/** Lines compared at once. Past the last window, the rest of a file shows as replaced. */
export const DIFF_WINDOW_PIECES = 16_384;
export const MAX_DIFF_WINDOWS = 64;
/** The search for a shortest diff cannot pause, and costs up to lines times edits. These bound one search. */
export const MAX_DIFF_EDITS = 200;
export const MAX_DIFF_STEPS = 1_000_000;
/** Bytes scanned between two looks at the clock. */
export const SCAN_BYTES = 64 * KiB;

/** In a longer line, evidence keeps only `LONG_LINE_MARGIN_BYTES` of unchanged text round each change. */
export const LONG_LINE_BYTES = 1_000;
export const LONG_LINE_MARGIN_BYTES = 80;

/** Deleted files, and created ones, that are compared to find moves. The rest show as what they are. */
export const MAX_MOVE_CANDIDATES = 500;
export const MAX_MOVE_READ_BYTES = 4 * MiB;

// Commit

/** Up to this size a read or write costs less than the trip to the thread pool, and is made in place. */
export const INLINE_IO_BYTES = 64 * KiB;

/** Files are copied and hashed in pieces of this size, each well within a time slice. */
export const COPY_CHUNK_BYTES = 512 * KiB;

/** How many files are open and syncing at once. Far below the usual limit of 256 descriptors. */
export const SYNC_BATCH_FILES = 64;

/** How many staged copies stay open, so that a commit can finish if the state folder is removed under it. */
export const HELD_FILES = 64;

/** The longest pause between two tries for the workspace's lock. */
export const LOCK_POLL_MS = 15;

/** After locking again and again for this long, a process pauses to let others in. */
export const LOCK_TURN_MS = 1_000;

/** Longer than the largest commit that a policy allows. A holder past this has been stopped or is stuck. */
export const LOCK_WAIT_MS = 10 * MINUTE_MS;

/** How often the state folder is made again while something keeps removing it. */
export const STATE_FOLDER_ATTEMPTS = 5;

/** Time for whatever is removing the state folder to finish. It grows with each attempt. */
export const SALVAGE_PAUSE_MS = 25;
