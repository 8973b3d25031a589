import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { SERVER_START_MS } from "../../limits.js";

/** What clients pass on to a server of their own environment. */
const INHERITED = ["HOME", "LOGNAME", "PATH", "SHELL", "TERM", "USER"];

const CLIENT = {
  protocolVersion: "2025-06-18",
  capabilities: {},
  clientInfo: { name: "vsh doctor", version: "1" },
};

/** Starts an MCP server as a client would, and gives the names of its tools. Throws with what it said if it fails. */
export async function listTools([program = "", ...args]: string[], cwd: string, signal: AbortSignal) {
  const env = Object.fromEntries(INHERITED.map((name) => [name, process.env[name]]));
  const server = spawn(program, args, { cwd, env, signal, killSignal: "SIGKILL" });
  // Not `spawn`'s own `timeout`, whose timer holds this process for all that time if the program cannot be started.
  const timer = setTimeout(() => server.kill("SIGKILL"), SERVER_START_MS);
  let complaint = "";
  server.stderr.setEncoding("utf8").on("data", (text) => {
    complaint = (complaint + text).slice(-2000);
  });
  const ended = new Promise<string>((resolve) => {
    server.on("error", (error) => resolve(`It cannot be started: ${error.message}.`));
    server.on("close", (code) => resolve(code === null ? "It did not answer." : `It exited with ${code}.`));
  });
  const send = (message: object) => server.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
  server.stdin.on("error", () => {});

  try {
    send({ id: 1, method: "initialize", params: CLIENT });
    for await (const line of createInterface({ input: server.stdout })) {
      if (!line.startsWith("{"))
        throw new Error(`It printed something other than the protocol: ${line.slice(0, 200)}`);
      const { id, result, error } = JSON.parse(line);
      if (error) throw new Error(`It answered with an error: ${error.message}`);
      if (id === 2) return (result.tools as { name: string }[]).map(({ name }) => name);
      if (id !== 1) continue;
      send({ method: "notifications/initialized" });
      send({ id: 2, method: "tools/list" });
    }
    throw new Error(`${await ended} ${complaint.trim().replaceAll("\n", " ")}`.trim());
  } finally {
    server.stdin.end();
    await ended;
    clearTimeout(timer);
  }
}
