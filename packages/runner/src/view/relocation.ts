import { existsSync, readFileSync, readlinkSync, symlinkSync, unlinkSync } from "node:fs";
import { dirname } from "node:path";
import {
  type BytePath,
  entriesOf,
  isOutOfReach,
  isWithin,
  pacer,
  toBuffer,
  toBytePath,
  whileOpen,
} from "../files.js";
import { MAX_LAUNCHER_BYTES } from "../limits.js";

const PACKAGE_LAUNCHER =
  /(^|\/)(node_modules\/\.bin\/[^/]+|site-packages\/([^/]+\.(pth|egg-link)|__editable__[^/]+\.py))$/;

/**
 * Links and package managers' launchers can name the workspace by its absolute path. In a copy elsewhere they would
 * lead back to the real folder, so that tests ran the real code and left their caches there.
 */
export class Relocation {
  readonly #root: BytePath;
  readonly #copy: BytePath;
  readonly #pace = pacer();

  constructor(root: string, copy: string) {
    this.#root = toBytePath(root);
    this.#copy = toBytePath(copy);
  }

  link(target: BytePath): BytePath {
    return isWithin(target, this.#root) ? this.#copy + target.slice(this.#root.length) : target;
  }

  /** The content for the copy, if this file is a launcher that names the workspace. */
  launcher(path: BytePath, source: BytePath, { size }: { size: number }): Buffer | undefined {
    const isInEnvironment = () =>
      /(^|\/)bin\/[^/]+$/.test(path) && existsSync(toBuffer(`${dirname(dirname(source))}/pyvenv.cfg`));
    if (size > MAX_LAUNCHER_BYTES || !(PACKAGE_LAUNCHER.test(path) || isInEnvironment())) return undefined;
    const text = readFileSync(toBuffer(source), "latin1");
    return text.includes("\0") ? undefined : toBuffer(replacePath(text, this.#root, this.#copy));
  }

  /** Turns links to the copy, at or below `file`, into links to the workspace. */
  async restoreLinks(
    file: BytePath,
    type: { isDirectory(): boolean; isSymbolicLink(): boolean },
  ): Promise<void> {
    await this.#pace();
    try {
      if (type.isDirectory()) {
        await whileOpen(file, async () => {
          for (const entry of entriesOf(file)) await this.restoreLinks(`${file}/${entry.name}`, entry);
        });
      } else if (type.isSymbolicLink()) {
        const target = readlinkSync(toBuffer(file), "latin1");
        if (!isWithin(target, this.#copy)) return;
        unlinkSync(toBuffer(file));
        symlinkSync(toBuffer(this.#root + target.slice(this.#copy.length)), toBuffer(file));
      }
    } catch (error) {
      if (!isOutOfReach(error)) throw error;
    }
  }
}

/** Replaces `from` where it is a whole path or the start of one, and not part of a longer name. */
export function replacePath(text: string, from: string, to: string): string {
  const escaped = from.replace(/[^\w/]/g, "\\$&");
  return text.replace(new RegExp(String.raw`(?<![\w.-])${escaped}(?![\w.-])`, "g"), () => to);
}
