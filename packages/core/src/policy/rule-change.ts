import type { Change, NodeState, NodeType } from "../model/change.js";
import type { Encoding } from "../text/encoding.js";
import type { Hunk, Line } from "./hunks.js";
import { type Inspector, NO_LINE_CHANGES } from "./inspector.js";

/** A path before or after a change. Content is read when a rule first asks for it. */
export interface RuleNode extends Readonly<NodeState> {
  /** Without a BOM. Null for binary content, a folder and a link. */
  readonly text: string | null;
  readonly encoding: Encoding | null;
  readonly bom: boolean;
}

/**
 * A change as a rule sees it. Asking for content that is too large to inspect ends the rule, and sends
 * the change to review.
 */
export interface RuleChange {
  readonly path: string;
  readonly kind: Change["kind"];
  readonly type: NodeType;
  /** Where a renamed file was. */
  readonly from: string | undefined;
  /** Every name involved: `path`, `from`, and links that the program went through. */
  readonly names: readonly string[];
  readonly before: RuleNode | null;
  readonly after: RuleNode | null;
  /**
   * Whether a file has content to look at. False for a deletion, a rename, a change of mode, and a copy
   * of a file that is too large to inspect.
   */
  readonly hasNewContent: boolean;
  /** Line endings are not compared. Binary content has no lines. A deletion is one hunk. */
  readonly hunks: readonly Hunk[];
  readonly addedLines: readonly Line[];
  readonly removedLines: readonly Line[];
}

// Rules share these objects. All that a rule can reach is frozen, so none can alter what another sees.

class NodeView implements RuleNode {
  readonly digest: string | null;
  readonly size: number;
  readonly mode: number;
  readonly #change: Change;
  readonly #inspector: Inspector;

  constructor({ digest, size, mode }: NodeState, change: Change, inspector: Inspector) {
    this.digest = digest;
    this.size = size;
    this.mode = mode;
    this.#change = change;
    this.#inspector = inspector;
    Object.freeze(this);
  }

  get text() {
    return this.#inspector.text(this.#change, this)?.text ?? null;
  }

  get encoding() {
    return this.#inspector.text(this.#change, this)?.encoding ?? null;
  }

  get bom() {
    return this.#inspector.text(this.#change, this)?.bom ?? false;
  }
}

export class ChangeView implements RuleChange {
  readonly path: string;
  readonly kind: Change["kind"];
  readonly type: NodeType;
  readonly from: string | undefined;
  readonly names: readonly string[];
  readonly hasNewContent: boolean;
  readonly #change: Change;
  readonly #inspector: Inspector;
  #before: RuleNode | undefined;
  #after: RuleNode | undefined;

  constructor(change: Change, names: string[], isLargeCopy: boolean, inspector: Inspector) {
    const { before, after } = change;
    this.path = change.path;
    this.kind = change.kind;
    this.type = change.type;
    this.from = change.from;
    this.names = Object.freeze(names);
    this.hasNewContent =
      change.type === "file" &&
      after !== null &&
      after.digest !== before?.digest &&
      !(isLargeCopy && before === null);
    this.#change = change;
    this.#inspector = inspector;
    Object.freeze(this);
  }

  /** For core's own rules: see `Inspector.isPlain`. */
  static isPlain(change: RuleChange): boolean {
    return #change in change && change.#inspector.isPlain(change.#change);
  }

  get before() {
    this.#before ??= this.#node(this.#change.before);
    return this.#before ?? null;
  }

  get after() {
    this.#after ??= this.#node(this.#change.after);
    return this.#after ?? null;
  }

  get hunks() {
    return this.#lines().hunks;
  }

  get addedLines() {
    return this.hasNewContent ? this.#lines().added : NO_LINE_CHANGES.added;
  }

  get removedLines() {
    return this.#lines().removed;
  }

  #node(state: NodeState | null) {
    return state ? new NodeView(state, this.#change, this.#inspector) : undefined;
  }

  #lines() {
    const differs = this.hasNewContent || this.kind === "delete";
    return differs ? this.#inspector.lineChanges(this.#change) : NO_LINE_CHANGES;
  }
}

Object.freeze(NodeView.prototype);
Object.freeze(ChangeView.prototype);
Object.freeze(ChangeView);
