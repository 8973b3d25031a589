import { useSignalEffect } from "@preact/signals";
import { Keyboard, LogOut, Moon, Sun } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Session, User } from "../api/session.js";
import { go } from "../navigation/location.js";
import { href, type Route } from "../navigation/route.js";
import type { Waiting } from "../queue/elsewhere.js";
import { useFailure } from "../ui/failure.js";
import { Notice } from "../ui/notice.js";
import { usePreferences } from "../ui/preferences.js";
import { useShortcuts } from "../ui/shortcuts.js";
import { Name } from "../ui/text.js";
import { Help } from "./help.js";

interface Props {
  session: Session;
  user: User;
  workspaces: string[];
  waiting: Waiting;
  route: Exclude<Route, { page: "home" }> | undefined;
}

function Workspaces({ workspaces, waiting, route }: Pick<Props, "workspaces" | "waiting" | "route">) {
  if (workspaces.length === 0) return null;
  if (route && workspaces.length === 1) return <Name class="workspace" text={route.workspace} />;
  const page = route?.page === "history" ? "history" : "queue";
  return (
    <select
      class="workspace"
      aria-label="Workspace"
      value={route?.workspace ?? ""}
      onChange={(event) => go({ page, workspace: event.currentTarget.value })}
    >
      {!route && (
        <option value="" disabled>
          Choose a workspace
        </option>
      )}
      {workspaces.map((name) => (
        <option key={name} value={name}>
          {name}
          {name !== route?.workspace && waiting.has(name) && ` (${waiting.get(name)})`}
        </option>
      ))}
    </select>
  );
}

export function TopBar({ session, user, workspaces, waiting, route }: Props) {
  const preferences = usePreferences();
  const [help, setHelp] = useState(false);
  const failure = useFailure("You are still signed in.");
  useSignalEffect(() => {
    if (session.connection.state.value === "up") failure.dismiss();
  });
  const former = session.formerUser.value;
  const workspace = route?.workspace;
  useShortcuts({
    "?": () => setHelp(true),
    q: () => workspace && go({ page: "queue", workspace }),
    h: () => workspace && go({ page: "history", workspace }),
  });

  const theme = preferences.dark ? "Use the light theme" : "Use the dark theme";
  const signOut = () => failure.attempt(session.signOut());
  const link = (page: "queue" | "history", label: string) =>
    workspace && (
      <a href={href({ page, workspace })} aria-current={route?.page === page ? "page" : undefined}>
        {label}
      </a>
    );
  return (
    <header class="top-bar">
      <a class="brand" href={href(workspace ? { page: "queue", workspace } : { page: "home" })}>
        <img src="icon.svg" alt="" width="24" height="24" /> VSH
      </a>
      <Workspaces workspaces={workspaces} waiting={waiting} route={route} />
      <nav aria-label="Workspace pages">
        {link("queue", "Queue")}
        {link("history", "History")}
      </nav>
      <span class="user">
        <Name text={user.principal} /> <span class="muted">{user.roles.join(", ")}</span>
      </span>
      <button
        type="button"
        class="icon-button wide-only"
        title="Keyboard shortcuts"
        onClick={() => setHelp(true)}
      >
        <Keyboard />
      </button>
      <button type="button" class="icon-button" title={theme} onClick={() => preferences.toggleTheme()}>
        {preferences.dark ? <Sun /> : <Moon />}
      </button>
      <button type="button" class="icon-button" title="Sign out" onClick={signOut}>
        <LogOut />
      </button>
      {failure.notice}
      {former && (
        <Notice
          tone="warning"
          alert
          onDismiss={() => {
            session.formerUser.value = undefined;
          }}
        >
          <Name class="strong" text={user.principal} /> signed in from another tab, so you are no longer{" "}
          <Name text={former} /> here.
        </Notice>
      )}
      {help && <Help onClose={() => setHelp(false)} />}
    </header>
  );
}
