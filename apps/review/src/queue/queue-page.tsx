import { Inbox } from "lucide-preact";
import { useCallback, useMemo } from "preact/hooks";
import type { User } from "../api/session.js";
import type { WorkspaceApi } from "../api/workspace.js";
import { useList } from "../navigation/list.js";
import { href } from "../navigation/route.js";
import { useTitle } from "../navigation/title.js";
import { Empty, LiveProblem, Loading, Notice } from "../ui/notice.js";
import { useRowShortcuts } from "../ui/shortcuts.js";
import { shownState } from "../ui/state.js";
import { Elsewhere, type Waiting } from "./elsewhere.js";
import { QueueRow } from "./queue-row.js";
import { SearchBox } from "./search-box.js";
import { useStaleness } from "./staleness.js";
import { NEEDS_REVIEW, searchFor, TABS, type Tab } from "./tabs.js";

function Rows({ api, tab }: { api: WorkspaceApi; tab: Tab }) {
  const { page, problem, showMore } = useList(useCallback((count) => tab.load(api, count), [api, tab]));
  const isStale = useStaleness(api, page?.items ?? []);
  const items =
    page?.items.filter((item) => !item.previewRetained || (tab.stale ?? isStale(item)) === isStale(item)) ??
    [];
  const moved = tab.stale === false ? (page?.items.length ?? 0) - items.length : 0;
  const total = items.length ? `${items.length}${page?.next ? "+" : ""}` : "";
  useTitle(`${total && `(${total}) `}${tab.label} · ${api.name}`);
  useRowShortcuts();

  return (
    <>
      <LiveProblem problem={problem} loaded={page !== undefined} />
      {!page && !problem && <Loading />}
      <p class="visually-hidden" role="status">
        {page && `${tab.label}: ${total || "none"}`}
      </p>
      {page && items.length === 0 && (
        <Empty icon={Inbox} title={tab.empty}>
          This list updates itself.
        </Empty>
      )}
      {items.length > 0 && (
        <ul class="card rows" aria-label={tab.label}>
          {items.map((item) => (
            <QueueRow
              key={item.transaction}
              workspace={api.name}
              item={item}
              state={shownState(item, isStale(item))}
            />
          ))}
        </ul>
      )}
      <div class="list-end">
        <p class="muted small-print">
          {items.length > 0 && "Words in quotes are the proposer's own, and unverified. "}
          {moved > 0 && (
            <a href={href({ page: "queue", workspace: api.name, tab: "stale" })}>{moved} went stale</a>
          )}
        </p>
        {page?.next && (
          <button type="button" class="button" onClick={showMore}>
            Show older
          </button>
        )}
      </div>
    </>
  );
}

interface Props {
  api: WorkspaceApi;
  user: User;
  tab?: string;
  search?: string;
  waiting: Waiting;
}

export function QueuePage({ api, user, tab: name, search, waiting }: Props) {
  const current = useMemo(
    () => (search ? searchFor(search) : (TABS.find((tab) => tab.name === name) ?? NEEDS_REVIEW)),
    [name, search],
  );
  return (
    <div class="page stack">
      <div class="queue-head">
        <h1>Queue</h1>
        <SearchBox workspace={api.name} search={search} />
      </div>
      <Elsewhere waiting={waiting} here={api.name} />
      {!user.roles.includes("reviewer") && (
        <Notice tone="info">
          You are signed in as an agent, so you see only your own proposals. Approving needs the reviewer
          role.
        </Notice>
      )}
      <nav class="tabs" aria-label="States">
        {TABS.map((tab) => (
          <a
            key={tab.label}
            href={href({ page: "queue", workspace: api.name, tab: tab.name })}
            aria-current={tab === current ? "page" : undefined}
          >
            {tab.label}
          </a>
        ))}
      </nav>
      <Rows key={current.label + search} api={api} tab={current} />
    </div>
  );
}
