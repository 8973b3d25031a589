import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { Token } from "../syntax/token.js";
import { stepByArrows } from "../ui/shortcuts.js";
import type { Block } from "./blocks.js";
import { Code } from "./code.js";
import type { Line } from "./parse.js";
import { changedWords } from "./words.js";

export const SIGNS = { context: " ", added: "+", removed: "−" };

/** What goes below lines of the new text, by their numbers. */
export interface Annotations {
  lines: ReadonlySet<number>;
  render(line: number): ComponentChildren;
  /** If given, each line's number is a button for this. */
  add?(line: number): void;
}

interface Props {
  block: Block;
  split: boolean;
  tokens: ReadonlyMap<Line, Token[] | undefined>;
  annotations: Annotations | undefined;
}

// The buttons are no Tab stops, or passing a diff would take a press for each line.
const moveByArrows = stepByArrows(".number button");

/** One block of a diff as rows of its table. */
export function Rows({ block, split, tokens, annotations }: Props) {
  const words = useMemo(() => changedWords(block.lines), [block]);

  function number(line: Line | undefined, side: "before" | "after") {
    const value = line?.[side];
    const add = side === "after" && annotations?.add;
    return (
      <td class={`number ${line?.kind ?? "absent"}`}>
        {value && add ? (
          <button
            type="button"
            tabIndex={-1}
            title="Comment on this line"
            aria-label={`Comment on line ${value}`}
            onClick={() => add(value)}
            onKeyDown={moveByArrows}
          >
            {value}
          </button>
        ) : (
          value
        )}
      </td>
    );
  }

  // The sign comes from the style sheet, so that copied code is only code.
  const text = (line: Line | undefined) =>
    line ? (
      <td class={`code ${line.kind}`} data-sign={SIGNS[line.kind].trim()}>
        <Code text={line.text} tokens={tokens.get(line)} words={words.get(line)} />
        {line.unterminated && <span class="no-newline">no final newline</span>}
      </td>
    ) : (
      <td class="absent" />
    );

  return (
    <>
      {(split ? block.pairs : block.lines.map((line) => [line, line])).map(([before, after]) => (
        <>
          <tr>
            {number(before, "before")}
            {split && text(before)}
            {number(after, "after")}
            {text(after)}
          </tr>
          {after?.after && annotations?.lines.has(after.after) ? (
            <tr>
              <td class="annotation" colSpan={split ? 4 : 3}>
                {annotations.render(after.after)}
              </td>
            </tr>
          ) : null}
        </>
      ))}
    </>
  );
}
