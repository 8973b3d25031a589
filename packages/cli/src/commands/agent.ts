import { Agent } from "@vsh/agent";
import { COMMON_FLAGS } from "../common-flags.js";
import { usageError } from "../flags.js";
import { defineSubcommand } from "../subcommand.js";
import { converse } from "./agent/conversation.js";
import { endpoint } from "./agent/endpoint.js";
import { personAtTerminal } from "./agent/person.js";
import { takeTurn } from "./agent/turn.js";

export default defineSubcommand({
  usage: "[TASK] --model NAME --base-url URL",
  operands: [0, 1],
  about:
    "Does one task, or without one holds a conversation. Put the task in quotes.\n" +
    "The key, if the endpoint needs one, is $VSH_API_KEY.",
  flags: {
    model: { value: "NAME", help: "The model, as the endpoint names it" },
    "base-url": { value: "URL", help: "An OpenAI-compatible endpoint, such as http://localhost:11434/v1" },
    "api-key-env": { value: "NAME", help: "Take the key from this variable instead" },
    "reviewer-model": { value: "NAME", help: "A second model, which compares each diff with the request" },
    policy: { ...COMMON_FLAGS.policy, help: "strict (the default), balanced or paranoid" },
    git: { help: "Start with git tools on" },
    "allow-command": { value: "NAME", multiple: true, help: "Run this configured command without asking" },
    "context-tokens": { value: "N", number: true, help: "The model's context window (default 32000)" },
    "max-steps": { value: "N", number: true, help: "Requests to the model in one turn (default 30)" },
  },
  async run(invocation, { operands: [task], flags }) {
    const { interactive } = invocation.terminal;
    const { model, "base-url": baseUrl, "reviewer-model": reviewer } = flags;
    if (!model || !baseUrl) throw usageError("Give --model NAME and --base-url URL. Neither has a default.");
    if (task === undefined && !interactive) {
      throw usageError("Give a TASK. A conversation needs a terminal, and no --json.");
    }
    const modelNamed = endpoint(baseUrl, flags["api-key-env"]);
    const settings = await invocation.settings();
    const runtime = await invocation.open({
      policy: { ...settings.policy, profile: settings.policy.profile ?? "strict" },
    });
    const agent = new Agent({
      runtime,
      model: modelNamed(model),
      reviewer: reviewer ? modelNamed(reviewer) : undefined,
      person: interactive ? personAtTerminal(invocation, runtime) : undefined,
      scope: settings.scope,
      commands: settings.agent?.commands,
      // The policy decides, and under strict it approves nothing.
      autoApprove: { changes: true, commands: flags["allow-command"] },
      git: flags.git,
      limits: { contextTokens: flags["context-tokens"], maxSteps: flags["max-steps"] },
    });
    return task === undefined ? converse(invocation, agent) : takeTurn(invocation, agent, task);
  },
});
