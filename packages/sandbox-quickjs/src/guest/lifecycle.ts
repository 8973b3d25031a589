import type { Failure } from "../boundary/messages.js";
import { PROGRAM_PATH, WORKSPACE } from "../layout.js";
import { call, throwIfRejected } from "./bridge.js";
import { describe, noteThrow } from "./failure.js";
import { importModule, requireModule } from "./modules.js";
import { firstUnhandled, observe, stuckSite, track } from "./rejections.js";
import { toPlain } from "./result.js";
import { runNextTimer } from "./timers.js";
import { addFunctions } from "./vsh.js";

type EntryCall = () => [entry: unknown, ...args: unknown[]];

let entry: EntryCall | undefined;
/** The top level, and then the entry. */
let main: { state: "pending" | "fulfilled" | "rejected"; value?: unknown; promise?: Promise<unknown> } = {
  state: "pending",
};

/** What the compiler's rewrites call. */
const hooks = {
  addFunctions,
  track,
  thrown: noteThrow,
  import: importModule,
  importLater: (name: unknown) => track((async () => importModule(String(name)))()),
  meta: {
    url: `file://${PROGRAM_PATH}`,
    filename: PROGRAM_PATH,
    dirname: WORKSPACE,
    main: true,
    require: requireModule,
  },
  offer(offered: EntryCall) {
    entry = offered;
  },
  /** The program called its entry itself. */
  entered: false,
  exported: undefined as unknown,
};

export const exitState: {
  code: unknown /** Where it was set. */;
  site?: string;
  listeners: ((code: unknown) => void)[];
} = {
  code: undefined,
  listeners: [],
};

/**
 * Called first with the compiled program (or the error from compiling it), then with nothing each time the
 * promise jobs have run out, until it has reported an outcome.
 */
export function step(program?: ((given: typeof hooks) => Promise<unknown>) | Error): void {
  try {
    if (typeof program === "function") follow(program(hooks));
    else if (program) fail({ ...describe(program), when: "compiling" });
    else if (main.state === "rejected") fail(describe(main.value));
    else if (!runNextTimer() && !callEntry()) finish(main.state === "pending");
  } catch (error) {
    fail(describe(error));
  }
}

/** Ends the run here and now, as `process.exit` does. */
export function exit(code: unknown = exitState.code): never {
  exitState.code = code;
  exitState.site = new Error().stack;
  try {
    // Promise jobs run on after the top level has thrown, and one of them may be the caller.
    if (main.promise) throwIfRejected(main.promise);
    finish(false);
  } catch (error) {
    fail(describe(error));
  }
  return call("halt");
}

function follow(promise: Promise<unknown>): void {
  main = { state: "pending", promise };
  observe(
    promise,
    (value) => {
      main = { state: "fulfilled", value };
    },
    (value) => {
      main = { state: "rejected", value, promise };
    },
  );
}

/** Only once all else is over is it certain that the program will not call its entry itself. */
function callEntry(): boolean {
  if (!entry || hooks.entered || main.state === "pending" || firstUnhandled()) return false;
  const [offered, ...args] = entry();
  entry = undefined;
  follow((async () => (typeof offered === "function" ? offered(...args) : offered))());
  return true;
}

function finish(isStuck: boolean): void {
  while (exitState.listeners.length > 0) exitState.listeners.shift()?.(exitState.code ?? 0);
  const result = main.value === undefined ? undefined : toPlain(main.value);
  const rejection = firstUnhandled();
  if (rejection) fail({ ...describe(rejection.reason, rejection.site), when: "unhandled" });
  else if (Number(exitState.code ?? 0) !== 0) {
    fail({
      message: `The program exited with code ${exitState.code}, so its changes were dropped.`,
      stack: exitState.site,
    });
  } else if (isStuck) {
    fail({
      message:
        "The program awaits a promise that nothing will ever settle. Resolve or reject it on every path.",
      stack: stuckSite(),
    });
  } else call("succeed", result);
}

function fail(failure: Failure): void {
  call("fail", failure);
}
