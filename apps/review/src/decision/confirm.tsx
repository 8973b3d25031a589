import { useEffect, useRef, useState } from "preact/hooks";
import { Problem } from "../api/problem.js";
import { go } from "../navigation/location.js";
import type { Choice } from "../review/choices.js";
import type { Decider } from "../review/decider.js";
import { whatChanged } from "../review/snapshot.js";
import { plural } from "../text/format.js";
import { Dialog } from "../ui/dialog.js";
import { Notice } from "../ui/notice.js";
import { Name } from "../ui/text.js";
import { useDetails } from "./details.js";
import type { Overlap } from "./overlap.js";
import { Warnings } from "./warnings.js";
import { WORDING } from "./wording.js";

interface Props {
  decider: Decider;
  choice: Choice;
  onClose(): void;
}

/** Asks before a decision. Whatever happens meanwhile, it stays until the person closes or confirms it. */
export function Confirm({ decider, choice, onClose }: Props) {
  const { review } = decider;
  const { title, button, confirm = button, look, effect, comment, admits } = WORDING[choice];
  const [seen] = useState(() => review.snapshot);
  const [busy, setBusy] = useState(false);
  const [overlap, setOverlap] = useState<Overlap>();
  const { view, given } = useDetails(review, choice, overlap);
  const change = busy ? undefined : whatChanged(seen, review.snapshot);
  const disabled = busy || !given || change !== undefined;
  const isOpen = useRef(true);
  useEffect(
    () => () => {
      isOpen.current = false;
    },
    [],
  );

  async function submit(event: Event) {
    event.preventDefault();
    if (disabled) return;
    setBusy(true);
    const outcome = await decider.decide({ choice, seen, ...given });
    // Someone who closed it meanwhile is doing something else by now. The bar says how it ended.
    if (!isOpen.current) return;
    const paths = outcome instanceof Problem && outcome.code === "stale" && outcome.details.paths;
    if (paths && (choice === "undo" || choice === "rebase")) {
      decider.dismiss();
      setOverlap({ paths: [...new Set([...(given.paths ?? []), ...paths])], tried: given.conflicts });
      setBusy(false);
      return;
    }
    onClose();
    if (typeof outcome === "string") go({ page: "transaction", workspace: review.api.name, id: outcome });
  }

  const files = choice === "narrow" ? review.reading.chosen.value : review.reading.diffs.files.value;
  const text = comment && review.marks.comments[comment.kept];
  return (
    <Dialog title={`${title} ${plural(files.length, "file")}?`} onClose={onClose}>
      <form
        class="stack"
        onSubmit={submit}
        onKeyDown={(event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && submit(event)}
      >
        <p>{effect}</p>
        {admits && <Warnings review={review} receipt={seen.receipt} choice={choice} />}
        {view}
        {text && (
          <label class="field">
            {comment.label}
            <textarea
              rows={3}
              data-focus
              value={text.value}
              onInput={(event) => {
                text.value = event.currentTarget.value;
              }}
            />
          </label>
        )}
        {change && (
          <Notice tone="warning" alert>
            <Name class="strong" text={change} /> Close this and look again.{text && " Your comment is kept."}
          </Notice>
        )}
        {busy && review.api.isSilent && (
          <Notice tone="warning" alert>
            The server is not answering, so it is not known whether this went through.
          </Notice>
        )}
        <div class="dialog-buttons">
          <button type="button" class="button" onClick={onClose}>
            {busy || change ? "Close" : "Cancel"}
          </button>
          <button
            type="submit"
            class={`button ${look === "danger" ? "danger solid" : "primary"}`}
            aria-disabled={disabled}
          >
            {!busy ? confirm : decider.checking.value ? "Running the checks…" : "Working…"}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
