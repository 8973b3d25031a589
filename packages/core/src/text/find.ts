// Finds literal text in source. Node scans for the first character with SIMD, and stops at each find, so these start
// from a rare one.

/** Roughly by how often each occurs in source code. Any other character is rarer. */
const COMMON = " etrsnoiacl\tpd.um,_f()h=g/;\"'-b:ywv*0x";

/** Where a part of the text is found this often without the rest, it is quicker to look for the whole. */
const PROBE_TRIES = 16;

/** The part of `text` to look for first, and where it starts. */
function probeOf(text: string): { probe: string; rarest: number } {
  const rarity = text
    .slice(0, -2)
    .split("")
    .map((character) => COMMON.indexOf(character) >>> 0);
  const rarest = Math.max(0, rarity.indexOf(rarity.reduce((most, it) => Math.max(most, it), 0)));
  return { probe: text.slice(rarest, rarest + 6), rarest };
}

/** As `text.indexOf(whole, from)`. */
export function textFinder(whole: string): (text: string, from: number) => number {
  const { probe, rarest } = probeOf(whole);
  return (text, from) => {
    let at = text.indexOf(probe, from + rarest);
    for (let tries = 0; at !== -1 && tries < PROBE_TRIES; tries++) {
      if (text.startsWith(whole, at - rarest)) return at - rarest;
      at = text.indexOf(probe, at + 1);
    }
    return at === -1 ? -1 : text.indexOf(whole, at - rarest);
  };
}

/** As `bytes.includes(text)`, for text in ASCII. */
export function byteFinder(text: string): (bytes: Buffer) => boolean {
  const { probe: part, rarest } = probeOf(text);
  const [whole, probe] = [Buffer.from(text), Buffer.from(part)];
  return (bytes) => {
    let at = bytes.indexOf(probe, rarest);
    for (let tries = 0; at !== -1 && tries < PROBE_TRIES; tries++) {
      if (whole.every((byte, offset) => bytes[at - rarest + offset] === byte)) return true;
      at = bytes.indexOf(probe, at + 1);
    }
    return at !== -1 && bytes.includes(whole, at - rarest);
  };
}
