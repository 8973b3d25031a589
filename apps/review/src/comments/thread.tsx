import type { LineComment } from "@vsh/core";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Name, Prose, Quote } from "../ui/text.js";
import type { LineComments, UnsentComment } from "./line-comments.js";

function Editor({ comments, comment }: { comments: LineComments; comment: UnsentComment }) {
  const field = useRef<HTMLTextAreaElement>(null);
  const begun = comments.begun.value === comment;
  useLayoutEffect(() => {
    if (!begun) return;
    field.current?.focus();
    comments.begun.value = undefined;
  }, [begun, comments]);

  function leave({ remove }: { remove: boolean }) {
    field.current?.closest("tr")?.previousElementSibling?.querySelector("button")?.focus();
    if (remove) comments.remove(comment);
  }
  const onKeyDown = ({ key, ctrlKey, metaKey }: KeyboardEvent) => {
    if (key === "Escape" || (key === "Enter" && (ctrlKey || metaKey)))
      leave({ remove: !comment.text.trim() });
  };
  return (
    <div class="comment unsent">
      <textarea
        ref={field}
        rows={2}
        aria-label={`Your comment on line ${comment.line}`}
        value={comment.text}
        onInput={(event) => comments.edit(comment, event.currentTarget.value)}
        onKeyDown={onKeyDown}
      />
      <p class="muted small-print">
        Not sent yet. It goes with "Request changes".{" "}
        <button type="button" class="link" onClick={() => leave({ remove: true })}>
          Remove
        </button>
      </p>
    </div>
  );
}

/** The comments below one line of a diff. */
export function Thread({ comments, path, line }: { comments: LineComments; path: string; line: number }) {
  const request = comments.sources.sent.value;
  const unsent = comments.unsentAt(path, line);
  return (
    <>
      {request?.lines
        .filter((it) => it.path === path && it.line === line)
        .map(({ text }) => (
          <div class="comment">
            <Name class="strong" text={request.by} />
            <Prose text={text} />
          </div>
        ))}
      {unsent && <Editor comments={comments} comment={unsent} />}
    </>
  );
}

interface ListProps<Comment> {
  lines: readonly Comment[];
  /** More to say about a comment, after its place. */
  aside?(comment: Comment): ComponentChildren;
}

/** Comments away from their diff, each under its path and line. */
export function CommentList<Comment extends LineComment>({ lines, aside }: ListProps<Comment>) {
  if (lines.length === 0) return null;
  return (
    <ul class="comment-list" aria-label="Comments on lines">
      {lines.map((comment) => (
        <li>
          <Name class="path" text={`${comment.path}:${comment.line}`} /> {aside?.(comment)}
          <Quote text={comment.text} />
        </li>
      ))}
    </ul>
  );
}
