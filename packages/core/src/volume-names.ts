// Some volumes take names that differ in letter case or Unicode form for the same name.
import { isAscii } from "./ascii.js";

/** Equal for any two names, or paths, that such a volume could confuse. */
export function foldedName(name: string): string {
  return isAscii(name) ? name.toLowerCase() : name.normalize("NFD").toUpperCase().toLowerCase();
}

/** Spellings to try, to learn whether a volume tells them from `name`. */
export function otherSpellings(name: string): string[] {
  const upper = name.toUpperCase();
  const otherCase = upper === name ? name.toLowerCase() : upper;
  const spellings = isAscii(name) ? [otherCase] : [otherCase, name.normalize("NFC"), name.normalize("NFD")];
  return spellings.filter((spelling) => spelling !== name);
}
