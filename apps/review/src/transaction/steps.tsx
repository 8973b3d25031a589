import type { Evidence, StepEvidence } from "@vsh/core";
import { useEffect, useState } from "preact/hooks";
import { Problem } from "../api/problem.js";
import type { Review } from "../review/review.js";
import { commandLine, describeEnding } from "../text/command.js";
import { excerpt } from "../text/format.js";
import { Disclosure } from "../ui/disclosure.js";
import { Counts } from "../ui/kind.js";
import { ProblemNotice } from "../ui/notice.js";
import { Name, Prose } from "../ui/text.js";
import { Time } from "../ui/time.js";
import { grammarOf, Listing } from "./listing.js";
import { showPart } from "./parts.js";

const KINDS: Record<StepEvidence["kind"], string> = {
  program: "Program",
  command: "Command",
  narrow: "Some files accepted",
  rebase: "Rebased",
  undo: "Undo",
};

const ran = ({ kind }: StepEvidence) => kind === "program" || kind === "command";

interface Props {
  review: Review;
  step: StepEvidence;
  /** From 1. */
  number: number;
}

function Run({ review, step, number }: Props) {
  const [run, setRun] = useState<Evidence | Problem>();
  useEffect(() => {
    void review.api.evidence(review.id, { step: number, maxLines: 1 }).catch(Problem.from).then(setRun);
  }, [review, number]);
  if (!run) return <p class="muted">Loading…</p>;
  if (run instanceof Problem) return <ProblemNotice title="This step could not be loaded." problem={run} />;
  const { command, language } = step;
  const line = command ? commandLine(command) : "";
  return (
    <>
      {line !== excerpt(line) && <Listing title={`Command of step ${number}`} text={line} />}
      {!command && <Listing title={`Program of step ${number}`} text={run.source} as={grammarOf(language)} />}
      <p class="muted">{run.output ? "It printed:" : "It printed nothing."}</p>
      {run.output && (
        <Listing title={`Output of step ${number}`} text={run.output} fromEnd={Boolean(command)} />
      )}
    </>
  );
}

function Step({ review, step, number }: Props) {
  const { kind, by, at, intent, command, summary } = step;
  const title = (
    <>
      {number}. {KINDS[kind] ?? kind} {command && <Name class="path" text={excerpt(commandLine(command))} />}{" "}
      {command && (
        <span class={`chip tone-${command.exitCode === 0 ? "neutral" : "danger"}`}>
          {describeEnding(command)}
        </span>
      )}
      {intent && !command && ran(step) && (
        <q class="muted">
          <Name text={excerpt(intent)} />
        </q>
      )}{" "}
      {ran(step) ? <Counts summary={summary} /> : <Name class="muted" text={`by ${by}`} />}
    </>
  );
  return (
    <Disclosure summary={title}>
      <p class="muted">
        By <Name text={by} /> <Time at={at} />.{command && !command.confined && " It ran outside a sandbox."}{" "}
        {review.steps.length > 1 && (
          <button type="button" class="link" onClick={() => showPart(review, { step: number })}>
            Show what step {number} changed
          </button>
        )}
      </p>
      {intent && (command || excerpt(intent) !== intent.trim()) && <Prose text={intent} />}
      {ran(step) && <Run review={review} step={step} number={number} />}
    </Disclosure>
  );
}

/** How a draft came about. */
export function Steps({ review }: { review: Review }) {
  return (
    <ol class="steps" aria-label="Steps">
      {review.steps.map((step, index) => (
        <li key={step.transaction}>
          <Step review={review} step={step} number={index + 1} />
        </li>
      ))}
    </ol>
  );
}
