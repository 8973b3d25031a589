import type { Command } from "@vsh/core";
import { type Detected, Project, ROLES, type Role } from "./project.js";
import { make, TOOLCHAINS } from "./toolchains.js";

export interface ProjectCommands {
  commands: Record<string, Command>;
  checks: string[];
}

/** The first toolchain that does a job gets the job's name, such as `test`. A second gets `test-cargo`. */
export function detectCommands(root: string): ProjectCommands {
  const project = new Project(root);
  const { commands, checks }: ProjectCommands = { commands: {}, checks: [] };
  const add = (found: Detected, toolchain?: string) => {
    for (const role of Object.keys(ROLES) as Role[]) {
      const command = found[role];
      const isTaken = role in commands;
      if (!command || (isTaken && !toolchain)) continue;
      const name = isTaken ? `${role}-${toolchain}` : role;
      commands[name] = { description: ROLES[role] + (isTaken ? ` (${toolchain})` : ""), ...command };
      if (role === "test") checks.push(name);
    }
  };
  for (const [toolchain, detect] of Object.entries(TOOLCHAINS)) add(detect(project), toolchain);
  // A Makefile usually wraps the other toolchains, so it gets only the jobs that they leave open.
  add(make(project));
  return { commands, checks };
}
