import { VshError } from "../errors.js";
import { apply } from "./apply.js";
import type { VolumeFacts } from "./attempt.js";
import type { Committer, LockedWorkspace } from "./contract.js";
import type { Disk } from "./disk.js";
import { cancelled } from "./errors.js";
import { readEpoch, WorkspaceLock } from "./lock.js";
import { nodeDisk } from "./node-disk.js";
import { acknowledge, forget, listKept, readOutcomes } from "./outcomes.js";
import { hasLeftovers, recover } from "./resume.js";
import { isTransactionName, StateFolder } from "./state-folder.js";

/** `root` is absolute, with links resolved. Unless there is something to recover, this writes nothing. */
export async function openCommitter(root: string, disk: Disk = nodeDisk()): Promise<Committer> {
  const state = new StateFolder(root, disk);
  const lock = new WorkspaceLock(state);
  const known: VolumeFacts = {};
  const fail = (error: unknown): never => {
    throw state.failure(error);
  };
  const guarded = <T>(call: () => T): T => {
    try {
      return call();
    } catch (error) {
      return fail(error);
    }
  };

  try {
    guarded(() => state.check());
    // If the lock is taken, the leftovers belong to a commit that is still running.
    if (guarded(() => hasLeftovers(state)) && lock.tryAcquire()) await recover(state, lock).catch(fail);
  } finally {
    lock.release();
  }

  const locked: LockedWorkspace = {
    apply: async (request) =>
      apply({ state, lock, known }, { ...request, transaction: requireName(request.transaction) }),
    outcomes: (owner) => guarded(() => readOutcomes(state, owner)),
    acknowledge: (transaction) => acknowledge(state, requireName(transaction)),
    forget: async (transaction) => forget(state, requireName(transaction)).catch(fail),
  };

  let queue: Promise<unknown> = Promise.resolve();
  return {
    stateFolder: { path: state.path, ensure: () => state.ensure() },
    epoch: () => guarded(() => readEpoch(state)),
    keptFile: (transaction, index) => `${state.kept}/${requireName(transaction)}/${index}`,
    fixedModes: () =>
      guarded(() => {
        state.ensure();
        return state.fixedModes();
      }),
    kept: () => listKept(state).catch(fail),
    withLock(work, signal) {
      const ahead = queue;
      const turn = (async () => {
        await unlessAborted(ahead, signal);
        try {
          await lock.acquire(signal);
          await recover(state, lock).catch(fail);
          return await work(locked);
        } finally {
          lock.release();
        }
      })();
      // A caller that gave up its place must not let the next one past those ahead.
      queue = Promise.allSettled([ahead, turn]).then(() => {});
      return turn;
    },
  };
}

function requireName(transaction: string): string {
  if (isTransactionName(transaction)) return transaction;
  throw new VshError("corrupt_state", `${JSON.stringify(transaction)} is not a transaction's id.`);
}

function unlessAborted(ahead: Promise<unknown>, signal?: AbortSignal): Promise<unknown> {
  if (!signal) return ahead;
  return new Promise((resolve, reject) => {
    const abort = () => reject(cancelled(signal));
    if (signal.aborted) return abort();
    signal.addEventListener("abort", abort, { once: true });
    ahead.then(resolve).finally(() => signal.removeEventListener("abort", abort));
  });
}
