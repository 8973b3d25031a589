import type { Finding, Receipt } from "@vsh/core";
import { UNDECLARED } from "../asked/pack.js";
import { namePaths, quoteReason } from "../quoted.js";
import type { Action } from "../record/action.js";

export function describeFindings(findings: readonly Finding[]): string {
  return findings
    .map(
      ({ rule, message, paths }) => `${rule}${paths.length > 0 ? ` (${namePaths(paths)})` : ""}: ${message}`,
    )
    .join(" ");
}

export function changeAction(receipt: Receipt, state: Action["state"], detail: string): Action {
  const { transaction, changes } = receipt;
  const checks = receipt.checks.map(({ name, status }) => ({ name, status }));
  return {
    kind: "change",
    name: "change_files",
    state,
    detail,
    changes,
    ...(transaction && { transaction }),
    ...(checks.length > 0 && { checks }),
  };
}

/** Why work is in the state `needs_revision`. */
export function revisionsWanted({ findings, changesRequested }: Receipt): string {
  const faults = describeFindings(findings.filter(({ effect }) => effect === "revise"));
  return [changesRequested && `${changesRequested.by} asked for changes.`, faults].filter(Boolean).join(" ");
}

/** What a receipt, as it stands, means for the turn. */
export function actionOf(receipt: Receipt): Action {
  const as = (state: Action["state"], detail = "") => changeAction(receipt, state, detail);
  const { error, review, findings, stalePaths = [] } = receipt;
  switch (receipt.state) {
    case "committed":
      return as("committed");
    case "failed":
      return as(
        "failed",
        `failed${error?.line ? ` at line ${error.line} of its program` : ""}: ${quoteReason(error?.message ?? "")}`,
      );
    case "denied": {
      const denials = findings.filter(({ effect }) => effect === "deny");
      // An incomplete declaration is the model's slip to put right. Any other denial is the host's decision.
      if (denials.every(({ rule }) => rule === UNDECLARED)) {
        return as(
          "failed",
          `touches paths that were not declared: ${namePaths(denials.flatMap(({ paths }) => paths))}`,
        );
      }
      return as(
        "denied",
        `was denied by ${describeFindings(denials.filter(({ rule }) => rule !== UNDECLARED))}`,
      );
    }
    case "rejected":
      return as("rejected", `was rejected by ${review?.by}${review?.comment ? `: ${review.comment}` : ""}`);
    case "stale":
      return as("stale", `went stale, because ${namePaths(stalePaths)} changed after the preview`);
    case "committing":
      return as("unconfirmed", "is in a commit whose end is not known yet");
    default: {
      if (!receipt.previewRetained) return as("rejected", `was ${receipt.state}`);
      const why =
        receipt.state === "needs_revision" ? `, and needs mending: ${revisionsWanted(receipt)}` : "";
      return as("pending_approval", `is waiting for review as ${receipt.transaction?.slice(0, 12)}${why}`);
    }
  }
}
