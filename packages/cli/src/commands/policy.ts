import { suggestion, usageError } from "../flags.js";
import { defineSubcommand } from "../subcommand.js";
import { testPacks } from "./policy/examples.js";
import { explainPath } from "./policy/explain.js";
import { showRules } from "./policy/rules.js";

export default defineSubcommand({
  usage: "[explain PATH | test [PACK...]]",
  operands: [0, Number.POSITIVE_INFINITY],
  about: [
    "Alone, it prints the rules in effect and where each comes from.",
    "explain says what would happen if a program read, changed or deleted PATH, given from the workspace.",
    "test runs the examples of each PACK, and of those that --pack and --config name.",
  ].join("\n"),
  async run(invocation, { operands: [action, ...rest] }) {
    if (action === undefined) return showRules(invocation);
    if (action === "test") return testPacks(invocation, rest);
    if (action !== "explain") {
      const hint = suggestion(action, ["explain", "test"]) || " Give explain PATH, or test.";
      throw usageError(`Unknown policy command "${action}".${hint}`);
    }
    const [path] = rest;
    if (!path || rest.length > 1) throw usageError("Give one path. Usage: vsh policy explain PATH");
    return explainPath(invocation, path);
  },
});
