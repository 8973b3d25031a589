import type { Runtime } from "@vsh/core";
import { MIN_ID_CHARS } from "./limits.js";
import { Problem } from "./problem.js";

const SHORT_ID = new RegExp(`^[0-9a-f]{${MIN_ID_CHARS},63}$`, "i");

/** The id that `given` starts, among the work that the caller may see. Anything else is left for core to refuse. */
export async function resolveId(
  runtime: Runtime,
  given: string | undefined,
  visible: { proposer?: string },
): Promise<string | undefined> {
  if (given === undefined || !SHORT_ID.test(given)) return given;
  const [match, other] = (await runtime.list({ ...visible, prefix: given.toLowerCase(), limit: 2 })).items;
  if (other) throw new Problem("invalid_argument", `${given} starts more than one id. Give more of it.`);
  return match?.transaction ?? given;
}
