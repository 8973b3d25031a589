import type { Person } from "@vsh/agent";
import type { Runtime } from "@vsh/core";
import type { Invocation } from "../../invocation.js";
import { quoted } from "../../report/sections.js";
import { askAbout } from "../../review/ask.js";

const ALL = Number.POSITIVE_INFINITY;

export function personAtTerminal(invocation: Invocation, runtime: Runtime): Person {
  const { terminal, signal } = invocation;
  return {
    principal: invocation.user,

    // The same dialogue as `vsh review`. It acts on the transaction, and the agent reads the result from the store.
    async review({ receipt, objection }) {
      terminal.print(quoted(invocation, "The reviewing model", objection ?? ""));
      await askAbout(invocation, runtime, receipt.transaction);
      terminal.print("");
      return { decision: "later" };
    },

    async permit({ kind, name, detail }) {
      terminal.print(quoted(invocation, kind === "command" ? `The command ${name}` : name, detail, ALL));
      for (;;) {
        const typed = await terminal.ask(`\n${terminal.style.bold("Allow it?")} [y]es [n]o: `, signal);
        if (typed === null || /^no?$/i.test(typed)) return false;
        if (/^y(es)?$/i.test(typed)) return true;
      }
    },

    async answer(question) {
      terminal.print(quoted(invocation, "The agent asks", question, ALL));
      return (await terminal.ask(`\n${terminal.style.bold("Your answer:")} `, signal)) || "(no answer)";
    },
  };
}
