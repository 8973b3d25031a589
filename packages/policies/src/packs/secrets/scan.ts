import { posix } from "node:path";
import { rules } from "@secretlint/secretlint-rule-preset-recommend";

export interface Credential {
  /** Such as "A GitHub token". Never the credential itself. */
  kind: string;
  start: number;
  end: number;
}

/** The part of a Secretlint rule that is used here. Its own runner is asynchronous; these rules are not. */
interface Scanner {
  meta: { id: string };
  create(
    context: { createTranslator(): () => void; report(found: { range: [number, number] }): void },
    options: object,
  ): { file(source: { content: string; filePath: string; ext: string }): void };
}

/** Left out: `filter-comments`, by which a change could excuse itself, and `gcp`, which reads the disk. */
const SECRETLINT_KINDS: Record<string, string> = {
  "1password": "A 1Password token",
  anthropic: "An Anthropic API key",
  aws: "An AWS secret key",
  basicauth: "A password in a URL",
  "database-connection-string": "A password in a connection string",
  github: "A GitHub token",
  linear: "A Linear API key",
  npm: "An npm token",
  openai: "An OpenAI API key",
  privatekey: "A private key",
  sendgrid: "A SendGrid API key",
  shopify: "A Shopify token",
  slack: "A Slack token or webhook",
};

/** Formats that the preset lacks. Every repetition is bounded, so a scan is linear. */
const MORE_KINDS: Record<string, RegExp> = {
  "An AWS access key id": /\b(?:AKIA|ASIA)[A-Z2-7]{16}\b(?<!EXAMPLE)/g,
  "An Azure storage key": /\bAccountKey=[A-Za-z0-9+/]{86}==/g,
  "A password in a connection string": /\brediss?:\/\/:[\w+%!*-]{12,200}@/g,
  "A GitLab token": /\bglpat-[\w-]{20}/g,
  "A Google API key": /\bAIza[\w-]{35}(?![\w-])/g,
  "A Hugging Face token": /\bhf_[A-Za-z]{34}\b/g,
  "A JSON Web Token": /(?<![\w-])eyJ[\w-]{10,500}\.eyJ[\w-]{10,4000}\.[\w-]{40}/g,
  "A private key":
    /-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----[\w\s\\:,."'+-]{0,120}?[A-Za-z0-9+/]{60}/g,
  "A PyPI token": /\bpypi-AgEIcHlwaS5vcmc[\w-]{50}/g,
  "A Stripe key": /\b[rs]k_live_[A-Za-z0-9]{24}/g,
};

export const UNKNOWN_KIND = "A value that looks like a password or a key";

const GAP = "[ \\t]{0,20}";
const TELLING_NAME = `(?:(?:api|access|private|secret)[_-]?key|secret|token|passw(?:or)?d)["']?`;
/** `name = `, `name: string = `, a fallback after `||` or `??`, and what leads a value in a header. */
const LEAD = [
  `${TELLING_NAME}(?::${GAP}str(?:ing)?)?${GAP}(?::=|=>|[:=]|\\|\\||\\?\\?)${GAP}["'\\x60]?`,
  "\\bBearer ",
].join("|");
const ASSIGNMENT = new RegExp(`(?:${LEAD})([\\w+/=!@#%^&*-]{16,200})(?=["'\\x60]|${GAP}$| {1,20}#)`, "gim");

/** `postgres:postgres@localhost`, as every development set-up has it. */
const LOCAL_DEFAULT = /^\w{1,20}:\/\/(\w{1,20}):\1@(?:localhost|127\.0\.0\.1)(?![\w.-])/;

/** Names and phrases keep to one kind of character for a while. Random text keeps switching. */
function looksRandom(value: string): boolean {
  if (/example|sample|dummy|fake|test|placeholder|changeme|x{4}|12345/i.test(value)) return false;
  if (/^(?:0x)?(?=.*\d)(?=.*[a-f])[\da-f]{32,}$/i.test(value)) return new Set(value).size >= 10;
  if (value.replace(/[A-Z][a-z]{2,}/g, "").length * 3 < value.length) return false;
  const runs = value.match(/[A-Z]?[a-z]+|[A-Z]+|\d+/g) ?? [];
  const numbers = value.match(/\d+/g) ?? [];
  return numbers.length >= 2 && new Set(value).size >= 10 && runs.length * 3 >= value.length;
}

export function findCredentials(path: string, content: string): Credential[] {
  const found: Credential[] = [];
  const source = { content, filePath: path, ext: posix.extname(path) };
  for (const scanner of rules as Scanner[]) {
    const kind = SECRETLINT_KINDS[scanner.meta.id.replace("@secretlint/secretlint-rule-", "")];
    if (kind === undefined) continue;
    const report = ({ range: [start, end] }: { range: [number, number] }) => {
      if (!LOCAL_DEFAULT.test(content.slice(start, end))) found.push({ kind, start, end });
    };
    // Secretlint's messages quote the credential, so they are never made.
    scanner.create({ createTranslator: () => () => {}, report }, {}).file(source);
  }
  for (const [kind, pattern] of Object.entries(MORE_KINDS)) {
    for (const { index, 0: text } of content.matchAll(pattern))
      found.push({ kind, start: index, end: index + text.length });
  }
  for (const { index, 0: text, 1: value = "" } of content.matchAll(ASSIGNMENT)) {
    if (looksRandom(value)) found.push({ kind: UNKNOWN_KIND, start: index, end: index + text.length });
  }
  return found;
}
