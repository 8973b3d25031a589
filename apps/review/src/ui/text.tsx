import { useState } from "preact/hooks";
import { SHOWN_TEXT } from "../limits.js";
import { plural } from "../text/format.js";
import { reveal } from "../text/hidden.js";

/** Text with its hidden characters made visible. `layout` lets tabs and newlines do their work. */
export function Revealed({ text, layout }: { text: string; layout?: boolean }) {
  return (
    <>
      {reveal(text, { layout }).map((piece) =>
        piece.hidden ? (
          <span class="hidden-character" title="Hidden character">
            {piece.text}
          </span>
        ) : (
          piece.text
        ),
      )}
    </>
  );
}

/** Someone else's words within a line of ours, whose order they cannot disturb. */
export function Name({ text, class: className }: { text: string; class?: string }) {
  return (
    <bdi class={className} dir="ltr">
      <Revealed text={text} />
    </bdi>
  );
}

/** The start, or the end, of a text that may be long, and a button for more while there is more. */
export function useLongText(text: string, { fromEnd = false } = {}) {
  const [length, setLength] = useState(SHOWN_TEXT);
  const more = text.length > length && (
    <button type="button" class="button small" onClick={() => setLength(length + SHOWN_TEXT)}>
      Show more ({plural(text.length - length, "character")} left)
    </button>
  );
  return { shown: fromEnd ? text.slice(-length) : text.slice(0, length), more };
}

/** Someone else's paragraphs. */
export function Prose({ text }: { text: string }) {
  const { shown, more } = useLongText(text);
  return (
    <>
      <p class="prose" dir="auto">
        <Revealed text={shown.replaceAll("\r\n", "\n")} layout />
      </p>
      {more}
    </>
  );
}

/** Someone's comment. */
export function Quote({ text }: { text: string }) {
  return (
    <blockquote>
      <Prose text={text} />
    </blockquote>
  );
}
