import { useState } from "preact/hooks";
import { Problem } from "../api/problem.js";
import { ProblemNotice } from "./notice.js";

/** For what a click starts. If `attempt`'s work fails, `notice` says so until it is dismissed or tried again. */
export function useFailure(title: string) {
  const [problem, setProblem] = useState<Problem>();
  const dismiss = () => setProblem(undefined);
  return {
    dismiss,
    attempt(work: Promise<unknown>): void {
      dismiss();
      work.catch((error) => setProblem(Problem.from(error)));
    },
    notice: problem && <ProblemNotice title={title} problem={problem} onDismiss={dismiss} />,
  };
}
