import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Code } from "../diff/code.js";
import { useColours } from "../syntax/highlighter.js";
import { plural } from "../text/format.js";
import { Disclosure } from "../ui/disclosure.js";
import { useLongText } from "../ui/text.js";

interface Props {
  title: string;
  text: string;
  /** Picks the grammar, as a file name would. */
  as?: string;
  /** The server did not keep all of it. */
  cut?: boolean;
  /** It opens at its end, where a command says how it went. */
  fromEnd?: boolean;
}

/** A JavaScript program may have types. */
export function grammarOf(language = "javascript"): string {
  return language === "javascript" ? "ts" : language;
}

/** A program, or what something printed. */
export function Listing({ title, text, as = "", cut, fromEnd }: Props) {
  const { shown, more } = useLongText(text, { fromEnd });
  const job = useMemo(() => ({ path: as, blocks: [shown.replace(/\n$/, "").split(/\r?\n/)] }), [as, shown]);
  const [tokens] = useColours(job);
  const ref = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (fromEnd) ref.current?.scrollTo(0, ref.current.scrollHeight);
  }, [fromEnd, text]);
  return (
    <>
      {fromEnd && more}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard has to reach it. */}
      <section ref={ref} class="listing" tabIndex={0} aria-label={title}>
        {job.blocks[0]?.map((line, index) => (
          <div>
            <Code text={line} tokens={tokens?.[index]} />
          </div>
        ))}
      </section>
      {!fromEnd && more}
      {cut && <p class="muted">Some of it was past the run's limit and was not kept.</p>}
    </>
  );
}

/** A listing behind a row that gives its length. */
export function FoldedListing(props: Props) {
  if (!props.text) return null;
  const summary = (
    <>
      {props.title}{" "}
      <span class="muted">
        {plural(props.text.trimEnd().split("\n").length, "line")}
        {props.cut && ", cut"}
      </span>
    </>
  );
  return (
    <Disclosure summary={summary}>
      <Listing {...props} />
    </Disclosure>
  );
}
