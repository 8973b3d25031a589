import { StringDecoder } from "node:string_decoder";
import { MAX_COMMAND_PRINTED_BYTES } from "../limits.js";
import { BoundedOutput } from "./output.js";

/** Keeps a command's output within bounds, shows it live, and stops a command that would never end it. */
export class OutputCapture {
  readonly kept: BoundedOutput;
  readonly #decoder = new StringDecoder();
  readonly #stop = new AbortController();
  readonly #abort = () => this.#stop.abort();
  readonly signal: AbortSignal = this.#stop.signal;

  constructor(
    maxBytes: number,
    private readonly caller: { signal: AbortSignal; onOutput?: ((text: string) => void) | undefined },
  ) {
    this.kept = new BoundedOutput(maxBytes);
    caller.signal.addEventListener("abort", this.#abort);
    if (caller.signal.aborted) this.#abort();
  }

  get isEndless(): boolean {
    return this.kept.total > MAX_COMMAND_PRINTED_BYTES;
  }

  readonly add = (bytes: Uint8Array): void => {
    this.kept.add(bytes);
    if (this.isEndless) this.#abort();
    else if (this.caller.onOutput) this.#show(this.#decoder.write(Buffer.from(bytes)));
  };

  readonly end = (): void => {
    this.caller.signal.removeEventListener("abort", this.#abort);
    this.#show(this.#decoder.end());
  };

  #show(text: string): void {
    try {
      if (text !== "") this.caller.onOutput?.(text);
    } catch {
      // A broken display must not cost the command's work.
    }
  }
}
