import type { AuditEvent } from "@vsh/core";
import { CommentList } from "../comments/thread.js";
import { excerpt } from "../text/format.js";
import { CHECK_LOOKS } from "../ui/checks.js";
import { Counts } from "../ui/kind.js";
import { Paths } from "../ui/paths.js";
import { lookOf } from "../ui/state.js";
import { Name, Quote } from "../ui/text.js";
import { Time } from "../ui/time.js";
import { Sentence } from "./sentence.js";

/** That a version was superseded is told by the event that proposed the next. */
export function isWorthTelling({ supersededBy }: AuditEvent): boolean {
  return !supersededBy;
}

interface Props {
  events: readonly AuditEvent[];
  workspace: string;
  /** The transaction whose page this is on. Its intent is there already. */
  here?: string;
}

export function Timeline({ events, workspace, here }: Props) {
  return (
    <ol class="timeline">
      {events.filter(isWorthTelling).map((event) => {
        const [, tone, Icon] = event.check ? CHECK_LOOKS[event.check.status] : lookOf(event.state);
        return (
          <li key={[event.transaction, event.at, event.action, event.check?.name].join()}>
            <span class={`timeline-icon tone-${tone}`}>
              <Icon />
            </span>
            <div>
              <p>
                <Sentence event={event} workspace={workspace} here={here} />{" "}
                <span class="muted">
                  <Time at={event.at} />
                </span>{" "}
                {event.summary && <Counts summary={event.summary} />}
              </p>
              {!here && event.intent && !event.undoes && (
                <p class="muted">
                  Unverified intent:{" "}
                  <q>
                    <Name text={excerpt(event.intent)} />
                  </q>
                </p>
              )}
              {event.comment && <Quote text={event.comment} />}
              <CommentList lines={event.lines ?? []} />
              {event.paths && <Paths paths={event.paths} />}
            </div>
          </li>
        );
      })}
    </ol>
  );
}
