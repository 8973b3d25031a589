import { definePack, type Finding, type Pack, type Rule, type RuleChange } from "@vsh/core";
import { cosmeticHunks } from "./cosmetic-hunks.js";
import type { Declaration } from "./declaration.js";
import { asksFor, COMMENTS, FORMATTING, IMPORTS } from "./request.js";
import { unrequestedFiles } from "./unrequested-files.js";
import { unusedImports } from "./unused-imports.js";

export const UNDECLARED = "agent/undeclared-path";
export const SECOND_OPINION = "agent/second-opinion";

export interface PackOptions {
  request: string;
  declaration: Declaration;
  /** Whether every change waits for the person, whatever the policy. */
  needsApproval: boolean;
  hasReviewer: boolean;
}

const NOT_ASKED = "Not asked for:";

/** Leaves out what the engine says of content that it could not inspect: the model cannot put that right. */
export function extrasAmong(findings: readonly Finding[]): Finding[] {
  return findings.filter(({ rule, message }) => rule.startsWith("agent/") && message.startsWith(NOT_ASKED));
}

function createdFilesRule(request: string): Rule {
  return {
    id: "unrequested-file",
    effect: "review",
    message: `${NOT_ASKED} a new file that the request does not account for.`,
    checkAll(changes, facts) {
      const isNew = ({ kind, type }: RuleChange) => kind === "create" && type !== "directory";
      // A folder that was copied as asked brings its README along.
      const isInCopiedFolder = (path: string) => facts.copied.length > 1 && facts.copied.includes(path);
      const created = changes
        .filter(isNew)
        .map(({ path }) => path)
        .filter((path) => !isInCopiedFolder(path));
      if (created.length === 0) return false;
      const others = changes.filter(({ kind }) => kind !== "create");
      const addedToOthers = others
        .flatMap(({ addedLines }) => addedLines.map(({ text }) => `${text}\n`))
        .join("");
      const paths = unrequestedFiles({ created, editsOthers: others.length > 0, addedToOthers }, request);
      return paths.length > 0 && { paths };
    },
  };
}

function cosmeticRule(id: string, kind: "formatting" | "comments", what: string): Rule {
  return {
    id,
    effect: "review",
    message: `${NOT_ASKED} a hunk that ${what}.`,
    check({ path, before, after, hasNewContent }) {
      if (!hasNewContent || before?.text == null || after?.text == null) return false;
      const lines = cosmeticHunks(path, before.text, after.text).flatMap((hunk) =>
        hunk.kind === kind ? hunk.line : [],
      );
      return (
        lines.length > 0 && `${NOT_ASKED} a hunk that ${what}, at line ${lines.slice(0, 10).join(", ")}.`
      );
    },
  };
}

const unusedImportRule: Rule = {
  id: "unused-import",
  effect: "review",
  message: `${NOT_ASKED} an import that nothing uses.`,
  check({ path, before, after, hasNewContent }) {
    const names = hasNewContent ? unusedImports(path, before?.text ?? "", after?.text ?? "") : [];
    return names.length > 0 && `${NOT_ASKED} an import that nothing uses (${names.slice(0, 10).join(", ")}).`;
  },
};

const waitsFor = (id: string, message: string): Rule => ({
  id,
  effect: "review",
  message,
  check: () => true,
});

/** The pack for one step, which judges the whole draft. Being findings, its verdicts are stored, and bind whoever commits it later. */
export function packFor({ request, declaration, needsApproval, hasReviewer }: PackOptions): Pack {
  const undeclared: Rule = {
    id: "undeclared-path",
    effect: "deny",
    message: "The step changes a path that was not declared with it.",
    checkAll(changes) {
      const paths = declaration.strays(changes);
      return paths.length > 0 && { paths };
    },
  };
  // A rule that is off stays in the pack, or what it found at an earlier step would be inherited.
  const unlessAsked = (topic: RegExp, rule: Rule): Rule =>
    asksFor(request, topic)
      ? { id: rule.id, effect: rule.effect, message: rule.message, check: () => false }
      : rule;
  const rules = [
    undeclared,
    createdFilesRule(request),
    unlessAsked(FORMATTING, cosmeticRule("reformatting", "formatting", "only reformats")),
    unlessAsked(COMMENTS, cosmeticRule("comments", "comments", "only adds comments")),
    unlessAsked(IMPORTS, unusedImportRule),
    needsApproval && waitsFor("approval", "The agent's changes wait for a person."),
    hasReviewer && waitsFor("second-opinion", "A second model compares the change with the request."),
  ];
  return definePack({ name: "agent", rules: rules.filter((rule) => rule !== false) });
}
