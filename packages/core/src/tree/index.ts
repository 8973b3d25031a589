// All that code outside this folder may use. Whatever it learns through a `Tree` is recorded.
export { below, VIRTUAL_ROOT } from "./absolute.js";
export type { TreeOptions } from "./create-state.js";
export type { Entry } from "./disk/entries.js";
export { FileError } from "./disk/file-error.js";
export type { SeenFile, TreeChanges } from "./extract.js";
export { Layer } from "./layer.js";
export type { TreeNode } from "./node.js";
export type { Notices } from "./notices.js";
export type { BaseChanges, ContentLoader } from "./overlay.js";
export { Refused } from "./resolve.js";
export type { ReadStep } from "./revalidate/answers.js";
export { findStale, type Staleness } from "./revalidate/find-stale.js";
export { type Rebased, rebaseOnDisk } from "./revalidate/rebase.js";
export type { ReplayRequest } from "./revalidate/replay.js";
export type { WorkspaceSpec } from "./state.js";
export { type ExistingPlace, type Place, Tree } from "./tree.js";
export { copyDefaultAcl, DiskIgnores, readEntries, refusedLinks, typeOf } from "./unrecorded.js";
