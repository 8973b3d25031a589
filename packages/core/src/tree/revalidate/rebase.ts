import { pathsOf } from "../../model/change.js";
import { EMPTY_READ_SET, type PathRead, type ReadSet } from "../../model/read-set.js";
import type { TreeOptions } from "../create-state.js";
import type { ContentLoader } from "../overlay.js";
import type { WorkspaceSpec } from "../state.js";
import { changedAnswers, type ReadStep } from "./answers.js";
import { Inspection } from "./inspection.js";
import type { Replayed, ReplayRequest } from "./replay.js";

export interface Rebased extends Replayed {
  /** Today's state of each path that a step was told otherwise about. The work depends on that from here on. */
  reads: ReadSet & { replaces: string[] };
}

export async function rebaseOnDisk(
  workspace: WorkspaceSpec,
  options: TreeOptions,
  request: ReplayRequest & { steps: readonly ReadStep[]; load: ContentLoader },
): Promise<Rebased> {
  // Most workers never merge anything.
  const { replay } = await import("./replay.js");
  const disk = new Inspection(workspace, options);
  const replayed = replay(disk, request, request.load);
  const changed = new Set(pathsOf(request.changes));
  const replaces = [...changedAnswers(disk, request.steps, request.load, changed)];
  const paths: PathRead[] = [];
  for (const path of replaces) {
    disk.examine(path, () => {
      const node = disk.snapshot.node(path);
      const hasContent = node?.type === "file" || node?.type === "symlink";
      paths.push({ path, type: node?.type ?? "unreachable", digest: hasContent ? node.digest : undefined });
    });
  }
  return { ...replayed, reads: { ...EMPTY_READ_SET, paths, replaces } };
}
