import { Download as Icon } from "lucide-preact";
import { Problem } from "../api/problem.js";
import type { WorkspaceApi } from "../api/workspace.js";
import { shortId } from "../text/format.js";
import { useFailure } from "../ui/failure.js";

/** The codes with which the server refuses a patch. Its own words are plain, and name the files at fault. */
const REFUSALS = ["denied", "invalid_argument", "wrong_state"];

function explain(error: unknown): never {
  const problem = Problem.from(error);
  throw REFUSALS.includes(problem.code) ? new Problem(problem.code, problem.details.detail) : problem;
}

/** Not a link: the server refuses a patch that would be incomplete, and a link could not say why. */
export function Download({ api, id }: { api: WorkspaceApi; id: string }) {
  const failure = useFailure("Nothing was downloaded.");
  async function save() {
    const url = URL.createObjectURL(await api.patch(id).catch(explain));
    Object.assign(document.createElement("a"), { href: url, download: `${shortId(id)}.patch` }).click();
    URL.revokeObjectURL(url);
  }
  return (
    <>
      <button type="button" class="button" onClick={() => failure.attempt(save())}>
        <Icon /> Download patch
      </button>
      {failure.notice}
    </>
  );
}
