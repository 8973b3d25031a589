import type { FileStatus } from "@vsh/core";
import { Content } from "./content.js";
import { SystemError } from "./errors.js";
import type { MemoryBudget } from "./memory-budget.js";
import type { Place } from "./volume.js";

const FOLLOW = { follow: true };

/**
 * A regular file that is open, shared by all its descriptors as an inode would be. A volume has only paths and
 * whole files, so a file is loaded to be read, and a change anywhere but at its end is written back later.
 */
export class OpenFile {
  readonly kind = "file";
  /** How many descriptors refer to it. */
  users = 0;
  /** Whether any of them was opened for reading, and for writing. */
  isRead = false;
  isWritten = false;
  #content: Content | undefined;
  /** As it was when it last had a name. */
  #lastStatus: FileStatus = { type: "file", size: 0, mode: 0o600 };
  #isDirty = false;
  #isLost = false;

  constructor(
    /** With links resolved. Undefined once the file has no name. */
    public place: Place | undefined,
    private readonly budget: MemoryBudget,
  ) {}

  get size(): number {
    return this.#content?.bytes.length ?? this.status().size;
  }

  status(): FileStatus {
    const status = this.place?.volume.stat(this.place.path, FOLLOW) ?? this.#lastStatus;
    return this.#content ? { ...status, size: this.size } : status;
  }

  read(at: number, length: number): Uint8Array {
    return this.load().bytes.subarray(at, at + length);
  }

  write(bytes: Uint8Array, at: number): void {
    if (!this.#content && this.place && at === this.size)
      this.place.volume.writeFile(this.place.path, bytes, { append: true });
    else {
      this.load().write(bytes, at);
      this.#isDirty = true;
    }
  }

  truncate(length: number): void {
    if (length === 0 && this.place) {
      this.place.volume.writeFile(this.place.path, new Uint8Array(0));
      this.forget();
    } else {
      this.load().resize(length);
      this.#isDirty = true;
    }
  }

  /** `bytes` are the file's, from a caller that has just read them. */
  load(bytes?: Uint8Array): Content {
    if (this.#isLost)
      throw new SystemError(
        "ESTALE",
        "A vsh function moved or removed the file while it was open. Close it first.",
      );
    // A file with no name and no reader needs only its length.
    const read = () => this.place?.volume.readFile(this.place.path) ?? new Uint8Array(this.#lastStatus.size);
    this.#content ??= new Content(this.budget, bytes ?? read());
    return this.#content;
  }

  flush(): void {
    if (this.#isDirty && this.place) this.place.volume.writeFile(this.place.path, this.load().bytes);
    this.#isDirty = false;
  }

  /** Before the file may lose its name: a move takes all that was written, and a reader keeps what it had. */
  beforeRenaming(): void {
    this.flush();
    this.#lastStatus = this.status();
    if (this.isRead) this.load();
  }

  /** Lets go of the content, which the volume has. Flush first. */
  forget(): void {
    this.#content?.release();
    this.#content = undefined;
    this.#isDirty = false;
  }

  /** The file went where it cannot be followed. Writing on would drop data silently, so that is an error. */
  lose(): void {
    this.forget();
    this.place = undefined;
    this.#isLost = true;
  }
}
