// Whether an edit has garbled text. No encoding is guessed: each test looks for bytes that no single encoding
// explains, or for untouched text whose bytes changed.
import { isUtf8 } from "node:buffer";
import { isAscii } from "../ascii.js";
import type { DecodedText } from "./encoding.js";

const HIGH_BYTES = /[\x80-\xff]+/g;

const MIXED = "Text in one encoding is added to a file in another.";

/** What is wrong with `after`, if anything. */
export function encodingDamage(before: DecodedText, after: DecodedText): string | false {
  if (before.encoding.startsWith("utf-16"))
    return after.encoding === before.encoding && gainsUtf8(before, after) && MIXED;
  if (isAscii(before.text) || isAscii(after.text)) return false;
  if (before.encoding === "utf-8") {
    if (after.encoding === "latin1") return "A file is no longer valid UTF-8.";
    return (
      isEncodedTwice(before.text, after.text) &&
      "Text is encoded twice: it was read as Latin-1 and written as UTF-8."
    );
  }
  if (after.encoding !== "latin1") {
    return "A file that was not UTF-8 is converted. Unless it really was in the encoding that it was read in, its text is garbled.";
  }
  if (mixesBytes(before.text, after.text)) return MIXED;
  return (
    DOUBLE_BYTE_LEADS.some((isLead) => splitsCharacter(before.text, after.text, isLead)) &&
    "An edit changes half of a character, if the file is in an encoding such as Shift-JIS, GBK or Big5."
  );
}

/** What Windows-1252 makes of the bytes 0x80 to 0x9f. */
const WINDOWS_1252 = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";
const FOLLOWER = `[\\x80-\\xbf${WINDOWS_1252}]`;
const UTF8_AS_LETTERS = new RegExp(
  `[\\xc2-\\xdf]${FOLLOWER}|[\\xe0-\\xef]${FOLLOWER}{2}|[\\xf0-\\xf4]${FOLLOWER}{3}`,
  "g",
);

/** Whether a character of `before` has become the letters that its bytes stand for, as "é" becomes "Ã©". */
function isEncodedTwice(before: string, after: string): boolean {
  const suspects = new Set(after.match(UTF8_AS_LETTERS));
  for (const old of suspects.size > 0 ? (before.match(UTF8_AS_LETTERS) ?? []) : []) suspects.delete(old);
  if (suspects.size === 0) return false;
  const characters = new Set(before);
  const byteOf = (letter: string) =>
    letter > "\xff" ? 0x80 + WINDOWS_1252.indexOf(letter) : letter.charCodeAt(0);
  return [...suspects].some((letters) => characters.has(Buffer.from([...letters].map(byteOf)).toString()));
}

/** Both texts hold one character for each byte. */
function mixesBytes(before: string, after: string): boolean {
  const old = new Set(before.match(HIGH_BYTES));
  // Western text has an accent here and there. Other scripts are written in high bytes alone.
  const isWestern = ![...old].some((run) => run.length > 3);
  return (after.match(HIGH_BYTES) ?? []).some(
    (run) => !old.has(run) && (isUtf8(Buffer.from(run, "latin1")) || (!isWestern && run.length === 1)),
  );
}

/** The bytes that start a character of two: in GBK, Big5 and the EUC family, and in Shift-JIS. */
const DOUBLE_BYTE_LEADS = [
  (byte: number) => byte > 0x80,
  (byte: number) => (byte > 0x80 && byte < 0xa0) || byte >= 0xe0,
];
const LEAST_SECOND_BYTE = 0x30;

/** How often each pair of bytes occurs as a character, and whether the text can be in such an encoding at all. */
function countPairs(text: string, isLead: (byte: number) => boolean) {
  const pairs = new Map<number, number>();
  let isValid = true;
  for (let at = 0; at < text.length; at++) {
    const lead = text.charCodeAt(at);
    if (!isLead(lead)) continue;
    const second = text.charCodeAt(++at) || 0;
    isValid &&= second >= LEAST_SECOND_BYTE;
    pairs.set((lead << 8) | second, (pairs.get((lead << 8) | second) ?? 0) + 1);
  }
  return { pairs, isValid };
}

/** Whether a first byte stays while the second that it had goes. */
function splitsCharacter(before: string, after: string, isLead: (byte: number) => boolean): boolean {
  const old = countPairs(before, isLead);
  if (!old.isValid) return false;
  const { pairs } = countPairs(after, isLead);
  const leadsOfLost = new Set(
    [...old.pairs].filter(([pair, count]) => count > (pairs.get(pair) ?? 0)).map(([pair]) => pair >> 8),
  );
  return [...pairs].some(([pair, count]) => count > (old.pairs.get(pair) ?? 0) && leadsOfLost.has(pair >> 8));
}

/** Two bytes of UTF-8 read as one unit of UTF-16 give a rare ideograph, and never a Latin letter. */
const WITHOUT_LATIN = /[\u0900-\uffff]{12,}/g;

function gainsUtf8(before: DecodedText, after: DecodedText): boolean {
  const isUtf8Text = (units: string, mustHave: RegExp) => {
    const bytes = Buffer.from(units, "utf16le");
    if (after.encoding === "utf-16be") bytes.swap16();
    const text = bytes.toString();
    return isUtf8(bytes) && mustHave.test(text) && !/(?![\t\r\n])\p{Cc}/u.test(text);
  };
  if (after.text.startsWith(before.text) && isUtf8Text(after.text.slice(before.text.length), /./s))
    return true;
  const old = new Set(before.text.match(WITHOUT_LATIN));
  return (after.text.match(WITHOUT_LATIN) ?? []).some((run) => !old.has(run) && isUtf8Text(run, /[ \n]/));
}
