import type { CheckReport } from "@vsh/core";
import { Play } from "lucide-preact";
import type { Decider } from "../review/decider.js";
import { describeDuration } from "../text/format.js";
import { CHECK_LOOKS, overallStatus } from "../ui/checks.js";
import { Disclosure } from "../ui/disclosure.js";
import { useFailure } from "../ui/failure.js";
import { Name } from "../ui/text.js";
import { Time } from "../ui/time.js";
import { Listing } from "./listing.js";

const VERDICTS: Record<CheckReport["status"], string> = {
  passed: "All passed on exactly this diff.",
  failed: "This diff did not pass.",
  not_run: "This diff has not been tested.",
};

function Check({ check: { name, status, exitCode, durationMs, at, output } }: { check: CheckReport }) {
  const [label, tone, Icon] = CHECK_LOOKS[status];
  const title = (
    <span class={`check-title tone-${tone}`}>
      <Icon /> <Name text={name} />{" "}
      <span class="muted">
        {label}
        {status === "failed" && exitCode !== null && ` with exit code ${exitCode}`}
        {durationMs !== null && ` in ${describeDuration(durationMs)}, `}
        {at && <Time at={at} />}
      </span>
    </span>
  );
  if (!output) return <p class="disclosure">{title}</p>;
  return (
    <Disclosure summary={title} startsOpen={status === "failed"}>
      <Listing title={`Output of ${name}`} text={output} fromEnd />
    </Disclosure>
  );
}

export function Checks({ decider }: { decider: Decider }) {
  const failure = useFailure("The checks did not finish.");
  const { checks, previewRetained } = decider.review.receipt.value;
  const status = overallStatus(checks);
  if (!status) return null;
  const busy = decider.checking.value;
  const run = () => failure.attempt(decider.runChecks());
  return (
    <section class="card checks" aria-labelledby="checks-title">
      <div class="card-head">
        <h2 id="checks-title">Checks</h2>
        <span class="muted" role="status">
          {busy ? "Running…" : VERDICTS[status]}
        </span>
        {previewRetained && (
          <button type="button" class="button small" aria-disabled={busy} onClick={busy ? undefined : run}>
            <Play /> {checks.some(({ at }) => at) ? "Run again" : "Run checks"}
          </button>
        )}
      </div>
      {failure.notice}
      {checks.map((check) => (
        <Check key={`${check.name} ${check.status}`} check={check} />
      ))}
    </section>
  );
}
