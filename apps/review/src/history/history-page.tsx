import { History } from "lucide-preact";
import { useCallback } from "preact/hooks";
import type { WorkspaceApi } from "../api/workspace.js";
import { useList } from "../navigation/list.js";
import { useTitle } from "../navigation/title.js";
import { Empty, LiveProblem, Loading } from "../ui/notice.js";
import { useRowShortcuts } from "../ui/shortcuts.js";
import { isWorthTelling, Timeline } from "./timeline.js";

const DAY = new Intl.DateTimeFormat("en", { dateStyle: "full" });

export function HistoryPage({ api }: { api: WorkspaceApi }) {
  const { page, problem, showMore } = useList(useCallback((count) => api.history(count), [api]));
  const days = Map.groupBy(page?.items.filter(isWorthTelling) ?? [], (event) =>
    DAY.format(new Date(event.at)),
  );
  useTitle(`History · ${api.name}`);
  useRowShortcuts();

  return (
    <div class="page stack">
      <h1>History</h1>
      <LiveProblem problem={problem} loaded={page !== undefined} />
      {!page && !problem && <Loading />}
      {page?.items.length === 0 && (
        <Empty icon={History} title="Nothing has happened yet">
          Every proposal, decision and commit is recorded here.
        </Empty>
      )}
      {[...days].map(([day, events]) => (
        <section key={day} class="card">
          <h2 class="card-head">{day}</h2>
          <Timeline events={events} workspace={api.name} />
        </section>
      ))}
      {page?.next && (
        <div class="list-end">
          <button type="button" class="button" onClick={showMore}>
            Show older
          </button>
        </div>
      )}
    </div>
  );
}
