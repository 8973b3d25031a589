// Reading part of a draft's diff: one step, or what is new since the version that was last read.
import type { DiffRange } from "../api/workspace.js";
import type { Review } from "../review/review.js";
import { plural } from "../text/format.js";
import { Notice } from "../ui/notice.js";

export function showPart(review: Review, range: DiffRange): void {
  review.showPart(range);
  requestAnimationFrame(() => document.querySelector(".files")?.scrollIntoView());
}

export function PartPicker({ review }: { review: Review }) {
  if (review.steps.length < 2) return null;
  const since = review.lastRead.value?.transaction;
  const options: [label: string, range?: DiffRange][] = [["All changes"]];
  if (since) options.push(["Since you last read it", { since }]);
  for (const step of review.steps.keys()) options.push([`Step ${step + 1} alone`, { step: step + 1 }]);
  const shown = JSON.stringify(review.part.value?.range);
  return (
    <select
      aria-label="Changes to show"
      value={options.findIndex(([, range]) => JSON.stringify(range) === shown)}
      onChange={(event) => review.showPart(options[event.currentTarget.selectedIndex]?.[1])}
    >
      {options.map(([label], index) => (
        <option key={label} value={index}>
          {label}
        </option>
      ))}
    </select>
  );
}

export function PartNotice({ review }: { review: Review }) {
  if (!review.part.value) return null;
  return (
    <Notice tone="info">
      This is part of the diff. A decision is about all of it.{" "}
      <button type="button" class="link" onClick={() => review.showPart()}>
        Show all changes
      </button>
    </Notice>
  );
}

export function NewSinceRead({ review }: { review: Review }) {
  const read = review.lastRead.value;
  const later = read ? review.steps.slice(review.steps.indexOf(read) + 1) : [];
  const isOwnPick = later.every(({ kind, by }) => kind === "narrow" && by === review.principal);
  if (!read || isOwnPick || !review.receipt.value.previewRetained) return null;
  return (
    <Notice tone="info">
      <strong>{plural(later.length, "new step")} since you last read this.</strong>{" "}
      <button type="button" class="link" onClick={() => showPart(review, { since: read.transaction })}>
        Show what changed
      </button>
    </Notice>
  );
}
