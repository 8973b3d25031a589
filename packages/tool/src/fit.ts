// Finding the fullest version of a reply whose text and JSON each stay within a cap.
import type { Evidence } from "@vsh/core";
import type { Size } from "./clip.js";
import type { Rendered } from "./text.js";

export type DiffPage = Pick<Evidence, "files" | "next">;

/** Makes the reply with each part that can be long cut to `room`. */
type Render = (room: Size, page?: DiffPage) => Rendered;

/** Core's least page. */
const LEAST_PAGE: Size = { bytes: 4, lines: 1 };

export function fit(cap: Size, render: Render): Rendered {
  return render(largestRoom(cap, render));
}

/** The diff is owed half of the room that the fixed parts leave, and takes what the rest does not use. */
export async function fitWithDiff(
  cap: Size,
  render: Render,
  fetchPage: (size: Size) => Promise<DiffPage>,
): Promise<Rendered> {
  const fixed = sizeOf(render({ bytes: 0, lines: 0 }));
  const half = { bytes: (cap.bytes + fixed.bytes) >> 1, lines: (cap.lines + fixed.lines) >> 1 };
  const room = largestRoom(half, render);
  const used = sizeOf(render(room));
  const left = { bytes: cap.bytes - used.bytes, lines: cap.lines - used.lines };
  let size = scaled(left, 0.8);
  for (;;) {
    const page = await fetchPage(size);
    // Escapes and the files' names make a page's size known only once it is made.
    const { bytes, lines } = sizeOf(render(room, page));
    const share = Math.min(
      left.bytes / Math.max(1, bytes - used.bytes),
      left.lines / Math.max(1, lines - used.lines),
    );
    if (share >= 1 || size.bytes === LEAST_PAGE.bytes) return fit(cap, (room) => render(room, page));
    const patches = Buffer.byteLength(page.files.map(({ patch }) => patch).join(""));
    size = scaled({ bytes: Math.min(size.bytes, patches), lines: size.lines }, share * 0.9);
  }
}

function scaled({ bytes, lines }: Size, share: number): Size {
  return {
    bytes: Math.max(LEAST_PAGE.bytes, Math.floor(bytes * share)),
    lines: Math.max(LEAST_PAGE.lines, Math.floor(lines * share)),
  };
}

function sizeOf({ text, structured }: Rendered): Size {
  const bytes = Math.max(Buffer.byteLength(text), Buffer.byteLength(JSON.stringify(structured)));
  return { bytes, lines: text.split("\n").length };
}

/** The most room that every part can be given at once: short parts stay whole, and long ones share the rest. */
function largestRoom(cap: Size, render: Render): Size {
  const fits = (room: Size, measure: keyof Size) => sizeOf(render(room))[measure] <= cap[measure];
  const room = { ...cap };
  for (const measure of ["bytes", "lines"] as const) {
    if (fits(room, measure)) continue;
    let [low, high] = [0, room[measure]];
    while (high - low > 1) {
      const middle = Math.floor((low + high) / 2);
      if (fits({ ...room, [measure]: middle }, measure)) low = middle;
      else high = middle;
    }
    room[measure] = low;
  }
  // Cutting lines can add a note about the cut, which takes bytes.
  while (room.bytes > 0 && !(fits(room, "bytes") && fits(room, "lines")))
    room.bytes = Math.floor(room.bytes * 0.9);
  return room;
}
