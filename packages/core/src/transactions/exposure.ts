import { digestOf } from "../digest.js";
import type { ProtectionSpec } from "../glob/protection.js";
import type { Policy } from "../policy/policy.js";
import type { Draft } from "./draft.js";
import { mayHaveReadProtected } from "./judge.js";

const digests = new WeakMap<ProtectionSpec, string>();

export function protectionDigest(protection: ProtectionSpec): string {
  const digest = digests.get(protection) ?? digestOf(JSON.stringify(protection));
  digests.set(protection, digest);
  return digest;
}

/**
 * Whether a step read something that the policy protects. It could have put that anywhere: in its output, its
 * result or any file that it or a later step wrote.
 */
export function isExposed(policy: Policy, { versions, changeset }: Draft): boolean {
  if (mayHaveReadProtected(policy, changeset.facts)) return true;
  const digest = protectionDigest(policy.protection);
  if (versions.every(({ header }) => header.protection === digest)) return false;
  return changeset.facts.read.some((path) => policy.isProtected(path));
}
