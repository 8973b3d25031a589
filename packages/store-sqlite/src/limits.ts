/** How long a call waits for other processes. A writer holds the database for milliseconds. */
export const PATIENCE_MS = 30_000;

/** The longest pause between two tries. Short, because SQLite's lock has no queue. */
export const LONGEST_PAUSE_MS = 20;

/** A search reads the terms of this many rows, for some milliseconds, before it lets the event loop turn. */
export const SEARCH_SLICE_ROWS = 2000;

/** A write that frees this many 4 KiB pages shrinks the file at once. Less waits for the next checkpoint. */
export const SHRINK_PAGES = 256;

/** The write-ahead log is moved into the database, at the cost of two syncs, when it has this many 4 KiB pages. */
export const LOG_PAGES = 4096;

/**
 * A write holds this many 4 KiB pages in memory before it starts on the log, where some would be written twice.
 * SQLite takes a multiple of 256 to mean "never".
 */
export const SPILL_PAGES = 2000;

/** Kept back for a full disk: the log's 32 KiB index, and a few pages of log. */
export const RESERVE_BYTES = 64 * 1024;

/** A disk with less free than this is taken for full. */
export const FULL_DISK_BYTES = 256 * 1024;
