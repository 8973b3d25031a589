import { useLayoutEffect } from "preact/hooks";
import { TYPING_MS } from "../limits.js";
import { usePreferences } from "./preferences.js";

const TYPING = "textarea, select, input:not([type=checkbox])";

/** Binds single keys while the component is mounted. They rest while someone types or a dialog is open. */
export function useShortcuts(keys: Record<string, (() => void) | undefined>): void {
  const { shortcuts } = usePreferences();
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent) => {
      const run = keys[event.key];
      if (!run || !shortcuts.value || event.ctrlKey || event.metaKey || event.altKey) return;
      if ((event.target as Element).matches(TYPING) || document.querySelector("dialog[open]")) return;
      event.preventDefault();
      run();
    };
    document.addEventListener("keydown", listen);
    return () => document.removeEventListener("keydown", listen);
  });
}

/** If a field goes while someone types in it, as when a session ends, the rest of their typing does nothing. */
export function guardTyping(): void {
  let last: { field: Element; at: number } | undefined;
  const listen = (event: KeyboardEvent) => {
    const { key, timeStamp: at } = event;
    if (last && !last.field.isConnected && at - last.at < TYPING_MS) {
      last.at = at;
      event.stopPropagation();
      event.preventDefault();
      return;
    }
    const field = event.target as Element;
    const leaves = key === "Escape" || key === "Tab" || (key === "Enter" && (event.ctrlKey || event.metaKey));
    last = field.matches("textarea") && !leaves ? { field, at } : undefined;
  };
  addEventListener("keydown", listen, { capture: true });
  addEventListener("pointerdown", () => {
    last = undefined;
  });
}

/** Moves the focus to the next or the previous element that matches. */
function stepFocus(selector: string, step: 1 | -1): void {
  const all = [...document.querySelectorAll<HTMLElement>(selector)];
  const at = all.indexOf(document.activeElement as HTMLElement);
  all[at < 0 ? 0 : at + step]?.focus();
}

/** A key handler that steps with the up and down arrows. */
export function stepByArrows(selector: string): (event: KeyboardEvent) => void {
  return (event) => {
    if (event.key !== "ArrowDown" && event.key !== "ArrowUp") return;
    event.preventDefault();
    stepFocus(selector, event.key === "ArrowDown" ? 1 : -1);
  };
}

export function useRowShortcuts(): void {
  useShortcuts({ j: () => stepFocus(".row-link", 1), k: () => stepFocus(".row-link", -1) });
}
