import { invalidArgument } from "@vsh/core/validate";
import { type $ZodIssue as Issue, toDotPath } from "zod/v4/core";
import { type Config, configSchema, keysAt } from "./schema.js";

/** For a union, the complaint of the branch that the value's type chose. */
function innermost(issue: Issue): Issue {
  if (issue.code !== "invalid_union") return issue;
  const complaints = issue.errors.flatMap((branch) => branch[0] ?? []);
  const isAboutInside = ({ path, code }: Issue) => path.length > 0 || code === "unrecognized_keys";
  const chosen = complaints.find(isAboutInside) ?? complaints[0];
  return chosen ? innermost({ ...chosen, path: [...issue.path, ...chosen.path] }) : issue;
}

function explain(issue: Issue): string {
  const path = toDotPath(issue.path);
  if (issue.code !== "unrecognized_keys") return `${path || "the top level"} is wrong. ${issue.message}`;
  const [key = ""] = issue.keys;
  const unknown = `the key ${JSON.stringify(key)}${path && ` in ${path}`} is unknown`;
  if (path === "" && keysAt("policy").includes(key)) return `${unknown} here. It belongs inside "policy"`;
  const known = keysAt(path).filter((name) => name !== "$schema");
  return known.length > 0 ? `${unknown}. The keys are ${known.join(", ")}` : unknown;
}

/** `source` names the value in an error. */
export function parseConfig(value: unknown, source: string): Config {
  const result = configSchema.safeParse(value);
  const wrong = (problem: string) => invalidArgument(`In ${source}, ${problem}.`);
  if (!result.success) throw wrong(explain(innermost(result.error.issues[0] as Issue)));
  const { checks = [], commands = {} } = result.data;
  const unknown = checks.find((name) => !Object.hasOwn(commands, name));
  if (unknown !== undefined) throw wrong(`the check ${JSON.stringify(unknown)} is not one of "commands"`);
  return result.data;
}
