// Keys act on what the reader sees, and they can scroll away from the current file without leaving it.
import type { ChangedFile } from "./changed-file.js";
import type { Reading } from "./reading.js";

/** Less of a file than this, in pixels, shows not even its name. */
const SLIVER = 24;

function isInSight(element: Element, from = 0): boolean {
  const { top, bottom } = element.getBoundingClientRect();
  const end = document.querySelector(".decision-bar")?.getBoundingClientRect().top ?? innerHeight;
  return bottom > from + SLIVER && top < Math.min(end, innerHeight) - SLIVER;
}

function cardInSight(reading: Reading): HTMLElement | undefined {
  const cards = [...document.querySelectorAll<HTMLElement>(".file")].filter((card) => isInSight(card));
  return cards.find((card) => card.dataset.key === reading.current.peek()?.key) ?? cards[0];
}

/** The current file if it is in sight, or else the first that is. */
function fileInSight(reading: Reading): ChangedFile | undefined {
  const key = cardInSight(reading)?.dataset.key;
  return reading.matching.peek().find((file) => file.key === key);
}

/** Makes the file in sight the current one and acts on it. Does nothing while another is on its way there. */
export function withFileInSight(reading: Reading, act: (file: ChangedFile) => void): void {
  const file = reading.target.peek() ? undefined : fileInSight(reading);
  if (!file) return;
  reading.current.value = file;
  act(file);
}

/** The file that "next" and "previous" count from: the current one, until the reader has scrolled into another. */
export function startingFile(reading: Reading): ChangedFile | undefined {
  const top = cardInSight(reading)?.getBoundingClientRect().top ?? Number.POSITIVE_INFINITY;
  return reading.target.peek() || top > SLIVER ? reading.current.peek() : fileInSight(reading);
}

/** Puts the focus on the number of the first new line in sight, or else of any line. */
export function focusLineInSight(reading: Reading): void {
  const card = cardInSight(reading);
  const below = card?.querySelector("header")?.getBoundingClientRect().bottom ?? 0;
  const buttons = [...(card?.querySelectorAll<HTMLElement>(".number button") ?? [])].filter((button) =>
    isInSight(button, below - SLIVER),
  );
  (buttons.find((button) => button.closest(".added")) ?? buttons[0])?.focus();
}
