import { createReadStream } from "node:fs";
import { addAbortSignal } from "node:stream";
import { getSystemErrorMap } from "node:util";
import { decodeText } from "@vsh/core";
import { usageError } from "./flags.js";
import type { Invocation } from "./invocation.js";

interface TextSource {
  /** `-` is standard input. */
  file: string;
  /** For messages, such as "the program". */
  what: string;
  maxBytes: number;
  /** The flag that allows more. */
  limitFlag: string;
}

async function readAtMost(file: string, maxBytes: number, signal: AbortSignal): Promise<Buffer | undefined> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of addAbortSignal(signal, file === "-" ? process.stdin : createReadStream(file))) {
    size += chunk.length;
    if (size > maxBytes) return undefined;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** The text of a file that the person named, however it was saved. It never reads far past the limit. */
export async function readTextFile(invocation: Invocation, { file, what, maxBytes, limitFlag }: TextSource) {
  const name = `${what} ${file === "-" ? "on standard input" : `"${file}"`}`;
  const bytes = await readAtMost(file, maxBytes, invocation.signal).catch((error) => {
    const reason = invocation.signal.aborted ? "interrupted" : getSystemErrorMap().get(error.errno)?.[1];
    throw usageError(
      `Cannot read ${name}: ${error.code === "EISDIR" ? "it is a folder" : (reason ?? error.message)}.`,
    );
  });
  if (!bytes) throw usageError(`Cannot read ${name}: it is far larger than ${limitFlag} allows.`);
  const decoded = decodeText(bytes);
  if (!decoded)
    throw usageError(`Cannot read ${name}: it is binary, or UTF-16 without a BOM. Save it as UTF-8.`);
  if (decoded.encoding !== "latin1") return decoded.text;
  invocation.terminal.complain("warning", `Reading ${name} as Windows-1252, since it is not UTF-8.`);
  // Without `stream`, some releases of Node decode it as Latin-1.
  return new TextDecoder("windows-1252").decode(bytes, { stream: true });
}
