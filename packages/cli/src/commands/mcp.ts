import { realpathSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, isAbsolute, resolve } from "node:path";
import { Writable } from "node:stream";
import { StdioServerTransport, serveStdio } from "@modelcontextprotocol/server/stdio";
import { DEFAULT_BUDGET } from "@vsh/core";
import { serverFactory } from "@vsh/mcp/factory";
import { launcher, shellWord } from "../command-line.js";
import { carriedFlags } from "../common-flags.js";
import { EXIT } from "../exit-codes.js";
import { usageError } from "../flags.js";
import type { Invocation } from "../invocation.js";
import { defineSubcommand } from "../subcommand.js";

export default defineSubcommand({
  usage: "",
  operands: [0, 0],
  about: "An MCP client starts this. It offers vsh_run, and vsh_exec if the config has commands.",
  flags: {
    "no-elicitation": { help: "Never ask for a review in the client: always leave it to vsh review" },
    "max-reply-bytes": { value: "N", number: true, help: "The longest reply (default 8000, at least 4000)" },
    "max-reply-lines": {
      value: "N",
      number: true,
      help: "The most lines in a reply (default 199, at least 40)",
    },
  },
  async run(invocation, { flags }) {
    if (invocation.flags.json)
      throw usageError("--json does not apply to mcp, whose output is the protocol.");
    refuseAccidentalRoot(invocation);
    // Before the policy is loaded, since a pack may print as it loads.
    const output = reserveStdout();
    // The SDK reports a transport's error both to the connection and to its server.
    let lastError: Error | undefined;
    const warn = (error: Error) => {
      if (error !== lastError) invocation.terminal.complain("warning", error.message);
      lastError = error;
    };
    const makeServer = serverFactory(await invocation.open(), {
      onError: warn,
      reviewer: invocation.user,
      reviewHint: (transaction) => reviewCommand(invocation, transaction),
      elicitation: !flags["no-elicitation"],
      maxReplyBytes: flags["max-reply-bytes"],
      maxReplyLines: flags["max-reply-lines"],
    });
    if (process.stdin.isTTY) invocation.terminal.complain("warning", "Waiting for an MCP client on stdin.");

    // A message past this ends the connection, so leave room for one that is merely over budget.
    const { maxSourceBytes, maxInputBytes } = { ...DEFAULT_BUDGET, ...(await invocation.settings()).budget };
    const maxBufferSize = 2 * Math.max(maxSourceBytes + maxInputBytes, DEFAULT_BUDGET.maxInputBytes);
    const transport = new StdioServerTransport(process.stdin, output, { maxBufferSize });
    const server = serveStdio(makeServer, { transport, onerror: warn });
    const code = await new Promise<number>((end) => {
      const stop = () => end(EXIT.done);
      process.stdin.once("error", stop);
      process.stdout.once("error", stop);
      if (invocation.signal.aborted) stop();
      invocation.signal.addEventListener("abort", stop);
      const { onclose } = transport;
      transport.onclose = () => {
        onclose?.();
        end(process.stdin.readableEnded ? EXIT.done : EXIT.other);
      };
    });
    await server.close();
    process.stdin.destroy();
    return code;
  },
});

/** Clients often start their servers in `/` or the home folder, where `.` means nothing that anyone chose. */
function refuseAccidentalRoot({ flags }: Invocation): void {
  const given = flags.workspace ?? process.env.VSH_WORKSPACE_ROOT ?? "";
  if (isAbsolute(given)) return;
  const root = realPath(given);
  if (root !== dirname(root) && root !== realPath(homedir())) return;
  throw usageError(
    `The workspace would be all of ${root}. Give the project's absolute path in --workspace or VSH_WORKSPACE_ROOT.`,
  );
}

function realPath(path: string): string {
  try {
    return realpathSync(resolve(path));
  } catch {
    // Opening the workspace reports a missing one, and a missing home cannot be it.
    return resolve(path);
  }
}

/** The only way to stdout from now on. Whatever else is printed goes to stderr. */
function reserveStdout(): Writable {
  const write = process.stdout.write.bind(process.stdout);
  process.stdout.write = process.stderr.write.bind(process.stderr);
  // The transport adds a listener for each reply that waits for the pipe.
  return new Writable({ write: (chunk, _, done) => void write(chunk, () => done()) }).setMaxListeners(0);
}

/** The person's terminal is not where the client started this, so the command must work from anywhere. */
function reviewCommand({ root, flags }: Invocation, transaction: string): string {
  const words = carriedFlags({ ...flags, workspace: root, config: flags.config && resolve(flags.config) });
  const program = launcher() === "vsh" ? ["vsh"] : [process.execPath, resolve(process.argv[1] ?? "")];
  const command = [...program, "review", transaction, ...words].map(shellWord).join(" ");
  // A pack may be a package that is found only from here.
  return flags.pack ? `cd ${shellWord(process.cwd())} && ${command}` : command;
}
