import { signal } from "@preact/signals";
import type {
  AuditEvent,
  CheckResult,
  Evidence,
  Finding,
  LineComment,
  NarrowPlan,
  Page,
  Receipt,
  ReceiptSummary,
  TransactionReceipt,
  TransactionState,
} from "@vsh/core";
import { MAX_ROWS, PAGE_BYTES } from "../limits.js";
import { Problem } from "./problem.js";
import type { Session } from "./session.js";

interface Actions {
  approve: { findings: Finding[]; comment?: string };
  reject: { comment?: string };
  "request-changes": { comment?: string; lines: LineComment[] };
  narrow: { paths: string[]; exact: true };
  rebase: { drop: string[] };
  commit: object;
  discard: object;
  undo: { conflicts?: "merge" | "overwrite" };
}

/** Part of a draft's diff: what one step changed, or what changed after an earlier version. */
export type DiffRange = { step: number } | { since: string };

export type EvidenceQuery = { path?: string; cursor?: string; maxLines?: number } & (DiffRange | object);

/** The routes of one workspace. */
export class WorkspaceApi {
  /** The last answer of `check` for each transaction. The server records staleness only at a commit. */
  readonly staleness = signal<ReadonlyMap<string, { stale: boolean; at: number }>>(new Map());
  readonly #session: Session;
  readonly #base: string;
  readonly #principal: string | undefined;

  constructor(
    session: Session,
    readonly name: string,
  ) {
    this.#session = session;
    this.#principal = session.principal;
    this.#base = `v1/workspaces/${encodeURIComponent(name)}`;
  }

  get isSilent(): boolean {
    return this.#session.connection.state.value === "silent";
  }

  list(states: readonly TransactionState[], count: number): Promise<Page<ReceiptSummary>> {
    return this.#newest("transactions", { state: states.join(",") }, count);
  }

  search(text: string, count: number): Promise<Page<ReceiptSummary>> {
    return this.#newest("transactions", { text }, count);
  }

  history(count: number, transaction?: string): Promise<Page<AuditEvent>> {
    return this.#newest("history", { transaction }, count);
  }

  get(id: string, detail: "compact" | "full"): Promise<TransactionReceipt> {
    return this.#session.get(this.#url(id), { detail });
  }

  evidence(id: string, query: EvidenceQuery): Promise<Evidence> {
    return this.#session.get(`${this.#url(id)}/evidence`, { ...query, maxBytes: PAGE_BYTES });
  }

  async check(id: string): Promise<CheckResult> {
    const result: CheckResult = await this.#session.get(`${this.#url(id)}/check`);
    this.staleness.value = new Map(this.staleness.peek()).set(id, { stale: result.stale, at: Date.now() });
    return result;
  }

  runChecks(id: string): Promise<TransactionReceipt> {
    return this.#session.post(`${this.#url(id)}/checks`, {}, { patient: true });
  }

  patch(id: string): Promise<Blob> {
    return this.#session.download(`${this.#url(id)}/patch`);
  }

  planNarrow(id: string, paths: string[]): Promise<NarrowPlan> {
    return this.#session.post(`${this.#url(id)}/narrow-plan`, { paths, exact: true });
  }

  /** A decision can take several requests, and none of them may go out in the name of whoever signs in meanwhile. */
  async act<A extends keyof Actions>(id: string, action: A, body: Actions[A]): Promise<Receipt> {
    if (this.#session.principal !== this.#principal) throw new Problem("csrf_failed");
    return this.#session.post(`${this.#url(id)}/${action}`, body);
  }

  #url(id: string): string {
    return `${this.#base}/transactions/${encodeURIComponent(id)}`;
  }

  // A live list is read again from its top, so that rows which have left it go too.
  async #newest<T>(
    route: string,
    query: Record<string, string | undefined>,
    count: number,
  ): Promise<Page<T>> {
    const items: T[] = [];
    let cursor: string | undefined;
    do {
      const limit = Math.min(count - items.length, MAX_ROWS);
      const page: Page<T> = await this.#session.get(`${this.#base}/${route}`, { ...query, cursor, limit });
      items.push(...page.items);
      cursor = page.next ?? undefined;
    } while (cursor && items.length < count);
    return { items, next: cursor ?? null };
  }
}
