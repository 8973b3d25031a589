import { Download as Icon } from "lucide-preact";
import { useState } from "preact/hooks";
import { Problem } from "../api/problem.js";
import type { WorkspaceApi } from "../api/workspace.js";
import { shortId } from "../text/format.js";
import { ProblemNotice } from "../ui/notice.js";

/** The codes with which the server refuses a patch. Its own words are plain, and name the files at fault. */
const REFUSALS = ["denied", "invalid_argument", "wrong_state"];

function explained(problem: Problem): Problem {
  return REFUSALS.includes(problem.code) ? new Problem(problem.code, problem.details.detail) : problem;
}

/** Not a link: the server refuses a patch that would be incomplete, and a link could not say why. */
export function Download({ api, id }: { api: WorkspaceApi; id: string }) {
  const [problem, setProblem] = useState<Problem>();
  async function save() {
    setProblem(undefined);
    const url = URL.createObjectURL(await api.patch(id));
    Object.assign(document.createElement("a"), { href: url, download: `${shortId(id)}.patch` }).click();
    URL.revokeObjectURL(url);
  }
  return (
    <>
      <button
        type="button"
        class="button"
        onClick={() => save().catch((error) => setProblem(explained(Problem.from(error))))}
      >
        <Icon /> Download patch
      </button>
      {problem && (
        <ProblemNotice
          title="Nothing was downloaded."
          problem={problem}
          onDismiss={() => setProblem(undefined)}
        />
      )}
    </>
  );
}
