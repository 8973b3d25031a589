import { useComputed } from "@preact/signals";
import { Check, Flag, Folder } from "lucide-preact";
import { Fragment } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { LISTED_FILES } from "../limits.js";
import { plural } from "../text/format.js";
import { Kind } from "../ui/kind.js";
import { stepByArrows, useShortcuts } from "../ui/shortcuts.js";
import { Name } from "../ui/text.js";
import type { ChangedFile } from "./changed-file.js";
import type { Flags } from "./file-card.js";
import type { Reading } from "./reading.js";

function folderOf(file: ChangedFile | undefined): string {
  const path = file?.change.path ?? "";
  return path.slice(0, path.lastIndexOf("/") + 1);
}

// Tab passes the whole list in a stop or two, and the arrow keys move within it.
const moveByArrows = stepByArrows(".file-link");

interface RowProps {
  reading: Reading;
  file: ChangedFile;
  flagged: boolean;
  first: boolean;
}

function Row({ reading, file, flagged, first }: RowProps) {
  // Each is its own signal, so that marking one file of a thousand draws one row again.
  const current = useComputed(() => reading.current.value === file).value;
  const viewed = useComputed(() => reading.isViewed(file)).value;
  const chosen = useComputed(() => reading.isChosen(file)).value;
  const { path, kind, type } = file.change;
  const folder = folderOf(file);

  const ref = useRef<HTMLLIElement>(null);
  useEffect(() => {
    const [row, list] = [ref.current, ref.current?.parentElement];
    if (!current || !row || !list) return;
    // Not scrollIntoView, which would move the page as well.
    const top = row.offsetTop - list.scrollTop;
    if (top < 0 || top > list.clientHeight - row.offsetHeight) list.scrollTop += top - list.clientHeight / 2;
  }, [current]);

  return (
    <li ref={ref} class={folder ? "file-row nested" : "file-row"}>
      {reading.choosing.value && (
        <label class="check">
          <input
            type="checkbox"
            tabIndex={-1}
            aria-label={`Accept ${path}`}
            checked={chosen}
            onChange={() => reading.choose([file], !chosen)}
          />
        </label>
      )}
      <button
        type="button"
        class="file-link"
        title={path}
        tabIndex={current || first ? 0 : -1}
        aria-current={current || undefined}
        onClick={() => reading.show(file)}
        onKeyDown={moveByArrows}
      >
        <Kind kind={kind} />
        <span class="visually-hidden">{folder}</span>
        <Name text={path.slice(folder.length) + (type === "directory" ? "/" : "")} />
        {flagged && <Flag class="flag" role="img" aria-label="Has findings" />}
        {viewed && <Check class="viewed" role="img" aria-label="Viewed" />}
      </button>
    </li>
  );
}

export function FileList({ reading, flags }: { reading: Reading; flags: Flags }) {
  const [count, setCount] = useState(LISTED_FILES);
  const filter = useRef<HTMLInputElement>(null);
  useShortcuts({ "/": () => filter.current?.select() });
  const matching = reading.matching.value;
  const files = matching.slice(0, count);

  return (
    <nav class="file-list card" aria-label="Changed files">
      <input
        ref={filter}
        type="search"
        placeholder="Filter files"
        aria-label="Filter files"
        value={reading.filter.value}
        onInput={(event) => {
          reading.filter.value = event.currentTarget.value;
        }}
        onKeyDown={(event) => event.key === "Enter" && files[0] && reading.show(files[0])}
      />
      {reading.choosing.value && (
        <p class="choose-all">
          <button type="button" class="link" onClick={() => reading.choose(matching, true)}>
            Select {reading.filter.value ? "matching" : "all"}
          </button>
          <button type="button" class="link" onClick={() => reading.choose(matching, false)}>
            Clear {reading.filter.value ? "matching" : "all"}
          </button>
        </p>
      )}
      <ul>
        {files.map((file, index) => (
          <Fragment key={file.key}>
            {folderOf(file) && folderOf(file) !== folderOf(files[index - 1]) && (
              <li class="folder-row" aria-hidden="true">
                <Folder /> <Name text={folderOf(file).slice(0, -1)} />
              </li>
            )}
            <Row reading={reading} file={file} flagged={flags.has(file.change.path)} first={index === 0} />
          </Fragment>
        ))}
      </ul>
      {matching.length > count && (
        <button type="button" class="button small" onClick={() => setCount(count + LISTED_FILES)}>
          List more ({plural(matching.length - count, "file")} left)
        </button>
      )}
    </nav>
  );
}
