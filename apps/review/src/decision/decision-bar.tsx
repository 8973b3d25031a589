import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { User } from "../api/session.js";
import { href } from "../navigation/route.js";
import { type Choice, choicesFor } from "../review/choices.js";
import type { Decider } from "../review/decider.js";
import type { Review } from "../review/review.js";
import { plural } from "../text/format.js";
import { ChecksChip } from "../ui/checks.js";
import { Notice, ProblemNotice } from "../ui/notice.js";
import { useShortcuts } from "../ui/shortcuts.js";
import { StateBadge } from "../ui/state.js";
import { Confirm } from "./confirm.js";
import { WORDING } from "./wording.js";

function Failed({ decider }: { decider: Decider }) {
  const failure = decider.failure.value;
  if (!failure) return null;
  const { decision, problem, unknown } = failure;
  if (!unknown)
    return (
      <ProblemNotice
        title={WORDING[decision.choice].failed}
        problem={problem}
        onDismiss={() => decider.dismiss()}
      />
    );
  return (
    <Notice tone="warning" alert>
      <strong>It is not known whether that went through.</strong> The page will say as soon as the server
      answers.
    </Notice>
  );
}

function hintFor(review: Review, chosen: number, total: number): string | false {
  if (review.reading.choosing.value) {
    if (chosen === 0) return "Choose at least one file.";
    return chosen < total
      ? `${plural(total - chosen, "file")} will be left out.`
      : "Untick the files to leave out.";
  }
  if (review.snapshot.conflicts) return "The workspace has changed since this was proposed.";
  const unsent = review.comments.enabled.value ? review.comments.written.value.length : 0;
  if (review.changedElsewhere.value) return "This changed while you had it open.";
  return unsent > 0 && `${plural(unsent, "comment")} not sent yet.`;
}

export function DecisionBar({ decider, user }: { decider: Decider; user: User }) {
  const { review } = decider;
  const { reading, comments, api } = review;
  const { receipt, conflicts } = review.snapshot;
  const total = reading.diffs.files.value.length;
  const possible = choicesFor(receipt, user, { stale: Boolean(conflicts), files: total });
  const choices = decider.state === "unknown" ? [] : possible;
  const [asking, setAsking] = useState<Choice>();

  const [canNarrow, canComment] = [choices.includes("narrow"), choices.includes("requestChanges")];
  useLayoutEffect(() => {
    reading.mayChoose.value = canNarrow;
    comments.enabled.value = canComment;
  }, [canNarrow, canComment, reading, comments]);
  const choosing = reading.choosing.value;
  const chosen = choosing ? reading.chosen.value.length : total;
  const isPart = chosen > 0 && chosen < total;

  // A decision takes its own button away, and with it the focus.
  const bar = useRef<HTMLElement>(null);
  const close = () => {
    setAsking(undefined);
    requestAnimationFrame(() => document.activeElement === document.body && bar.current?.focus());
  };

  function pick(choice: Choice) {
    if (choice === "narrow" && !choosing) {
      review.showPart();
      reading.choose([], true);
    } else if (!choosing || (choice === "narrow" && isPart)) setAsking(choice);
  }
  useShortcuts(Object.fromEntries(choices.map((choice) => [WORDING[choice].key, () => pick(choice)])));

  const hint = hintFor(review, chosen, total);
  const newest = review.newest.value;
  return (
    <section class="decision-bar" aria-label="Decision" ref={bar} tabIndex={-1}>
      <Failed decider={decider} />
      <p role="status">
        <StateBadge state={decider.state} />
        <ChecksChip checks={receipt.checks} />
        {hint && <span class="hint">{hint}</span>}
      </p>
      <div class="choices">
        {choosing ? (
          <>
            <button type="button" class="button" onClick={() => reading.stopChoosing()}>
              Cancel
            </button>
            <button
              type="button"
              class="button primary"
              aria-disabled={!isPart}
              onClick={() => pick("narrow")}
            >
              Accept {chosen.toLocaleString("en")} of {plural(total, "file")}
            </button>
          </>
        ) : (
          choices.map((choice) => (
            <button
              key={choice}
              type="button"
              class={`button ${WORDING[choice].look}`}
              onClick={() => pick(choice)}
            >
              {WORDING[choice].button}
            </button>
          ))
        )}
        {(!receipt.previewRetained || receipt.changesRequested?.by === user.principal) && (
          <a class="button" href={href({ page: "queue", workspace: api.name })}>
            Back to the queue
          </a>
        )}
        {newest && (
          <a class="button primary" href={href({ page: "transaction", workspace: api.name, id: newest })}>
            Go to the newest version
          </a>
        )}
      </div>
      {asking && <Confirm decider={decider} choice={asking} onClose={close} />}
    </section>
  );
}
