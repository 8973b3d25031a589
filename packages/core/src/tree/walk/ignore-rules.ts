import type { Ignore } from "ignore";
import { MAX_IGNORE_FILE_BYTES } from "../../limits.js";
import { onDemand } from "../../on-demand.js";
import { childOf, nameOf, parentOf } from "../../paths.js";
import { decodeText } from "../../text/encoding.js";
import { FileError } from "../disk/file-error.js";
import { IGNORE_FILE, type Overlay } from "../overlay.js";
import { IgnoreFilter } from "./ignore-filter.js";
import { Repository, textAt } from "./repository.js";

const ignore = onDemand<typeof import("ignore")>("ignore");

/** Where a set of rules starts: at the top of a repository, or else at the workspace's root. */
interface Origin {
  repository?: Repository;
  /** A workspace path, as a path from there. */
  pathOf(path: string): string;
  /** As a walk stored in format 1 had it: no repository is looked for, round the workspace or within it. */
  isFlat?: boolean;
}

/** A run's walks share what has been read of its repositories. */
const rulesAtRoot = new WeakMap<Overlay, IgnoreRules>();

/**
 * The ignore rules in force in one folder, as the run sees them. All files' rules go into one matcher, anchored at
 * the origin, so that a deeper file can take back what a higher one ignored, as in git.
 */
export class IgnoreRules {
  static readonly none = new IgnoreRules({ pathOf: String });

  /** The folder last asked about, from the origin, and whether the rules have to be tried on all its entries. */
  #last = { folder: "/", triesAll: false };

  private constructor(
    private readonly origin: Origin,
    private readonly matcher?: Ignore,
    /** One for each ignore file. */
    private readonly filters: readonly IgnoreFilter[] = [],
  ) {}

  /** The rules that hold before the workspace's own `.gitignore` is read: those of a repository that it is part of. */
  static ofRepository(overlay: Overlay): IgnoreRules {
    const rules = rulesAtRoot.get(overlay) ?? IgnoreRules.#atRoot(overlay);
    rulesAtRoot.set(overlay, rules);
    return rules;
  }

  static asInFormat1(overlay: Overlay): IgnoreRules {
    const flat = new IgnoreRules({ pathOf: String, isFlat: true });
    return flat.#with(textOf(overlay, ".git/info/exclude"), "");
  }

  static #atRoot(overlay: Overlay): IgnoreRules {
    const { root } = overlay.snapshot.disk;
    if (hasOnDisk(overlay, "", ".git")) return IgnoreRules.#atTop(new Repository(root), String);
    const repository = Repository.above(root);
    if (!repository) return IgnoreRules.none;
    const workspace = root.slice(repository.top.length).replaceAll("\\", "/").replace(/^\//, "");
    let rules = IgnoreRules.#atTop(repository, (path) => (path === "" ? workspace : `${workspace}/${path}`));
    let folder = "";
    for (const name of workspace.split("/")) {
      rules = rules.#with(textAt(`${repository.top}/${childOf(folder, IGNORE_FILE)}`), folder);
      folder = childOf(folder, name);
    }
    // A workspace that the repository ignores, as in a home folder kept in git, is no part of it.
    return rules.ignores("", true) ? IgnoreRules.none : rules;
  }

  static #atTop(repository: Repository, pathOf: Origin["pathOf"]): IgnoreRules {
    return new IgnoreRules({ repository, pathOf }).#with(repository.excludes(), "");
  }

  /** These rules and then those of `folder`'s own `.gitignore`. A repository within another starts afresh. */
  entering(overlay: Overlay, folder: string): IgnoreRules {
    const isTop = folder !== "" && !this.origin.isFlat && hasOnDisk(overlay, folder, ".git");
    const rules = isTop
      ? IgnoreRules.#atTop(new Repository(`${overlay.snapshot.disk.root}/${folder}`), (path) =>
          path.slice(folder.length + 1),
        )
      : this;
    const file = childOf(folder, IGNORE_FILE);
    if (!overlay.covers(file) && !hasOnDisk(overlay, folder, IGNORE_FILE)) return rules;
    return rules.#with(textOf(overlay, file), rules.origin.pathOf(folder));
  }

  /** For a folder that is walked although these rules do not reach it, or ignore all of it. */
  setAside(): IgnoreRules {
    return new IgnoreRules({ pathOf: String, isFlat: this.origin.isFlat });
  }

  /** Whether the rules match. Git goes on seeing a file that matches if it `tracks` it. */
  ignores(path: string, isFolder: boolean): boolean {
    const { matcher, filters } = this;
    if (!matcher) return false;
    const whole = this.origin.pathOf(path);
    const [folder, name] = [parentOf(whole), nameOf(whole)];
    if (folder !== this.#last.folder) {
      const isInIgnored = folder !== "" && matcher.ignores(`${folder}/`);
      this.#last = { folder, triesAll: isInIgnored || filters.some((it) => it.mayMatchAllIn(folder)) };
    }
    const mayMatch = this.#last.triesAll || filters.some((it) => it.mayMatchName(name));
    return mayMatch && matcher.ignores(isFolder ? `${whole}/` : whole);
  }

  /** Whether the file is in git's index or, for a folder, anything in it. */
  tracks(path: string, isFolder: boolean): boolean {
    return this.origin.repository?.tracks(this.origin.pathOf(path), isFolder) ?? false;
  }

  /** `folder` is from the origin. */
  #with(text: string, folder: string): IgnoreRules {
    const lines = text.split(/\r?\n/).filter((line) => !/^(#|!?\/?\s*$)/.test(line));
    if (lines.length === 0) return this;
    const rules = folder === "" ? lines : lines.map((rule) => anchored(rule, folder));
    const matcher = ignore()({ ignoreCase: false, allowRelativePaths: true });
    if (this.matcher) matcher.add(this.matcher);
    return new IgnoreRules(this.origin, matcher.add(rules), [...this.filters, new IgnoreFilter(rules)]);
  }
}

/** It costs no call to the disk in a folder that has been listed. */
export function hasOnDisk({ snapshot }: Overlay, folder: string, name: string): boolean {
  try {
    const listed = snapshot.pinned(folder)?.listed;
    return listed
      ? listed.some((entry) => entry.name === name)
      : snapshot.node(childOf(folder, name)) !== null;
  } catch (error) {
    if (error instanceof FileError) return false;
    throw error;
  }
}

/** Like git, this follows no link and passes over a file that it cannot read. */
function textOf(overlay: Overlay, path: string): string {
  try {
    const node = overlay.node(path);
    if (node?.type !== "file" || node.size > MAX_IGNORE_FILE_BYTES) return "";
    return decodeText(node.bytes)?.text ?? "";
  } catch (error) {
    if (error instanceof FileError) return "";
    throw error;
  }
}

/** A rule of `folder`'s file as it would be written in the root's. */
function anchored(rule: string, folder: string): string {
  const negation = rule.startsWith("!") ? "!" : "";
  const body = rule.slice(negation.length);
  const prefix = `${negation}/${folder.replace(/[\\*?[\]]/g, "\\$&")}/`;
  const hasInnerSlash = body.replace(/\/? *$/, "").includes("/");
  return hasInnerSlash ? prefix + body.replace(/^\//, "") : `${prefix}**/${body}`;
}
