import { readWorkspaceConfig, revokeTrust } from "@vsh/config";
import { EXIT } from "../exit-codes.js";
import { usageError } from "../flags.js";
import { quoted } from "../report/sections.js";
import { defineSubcommand } from "../subcommand.js";
import { visible } from "../terminal/escapes.js";

export default defineSubcommand({
  usage: "",
  operands: [0, 0],
  about: `A vsh.json can run code, through its packs and commands, so it is read only once you have
trusted it. If it or a pack changes, commands stop until you trust it again.`,
  flags: {
    yes: { short: "y", help: "Do not ask" },
    revoke: { help: "End the trust" },
  },
  async run(invocation, { flags: { yes, revoke } }) {
    const { terminal, root, signal } = invocation;
    if (invocation.flags.config)
      throw usageError("Only vsh.json is trusted. A file that --config names is always read.");
    const answer = (trusted: boolean, line: string) => {
      terminal.report({ workspace: root, trusted }, () => [visible(line)]);
      return EXIT.done;
    };
    if (revoke) {
      return answer(
        false,
        revokeTrust(root) ? `vsh.json is not trusted any more in ${root}.` : `Nothing is trusted in ${root}.`,
      );
    }

    const config = await readWorkspaceConfig(root);
    if (!config) throw usageError(`There is no vsh.json in ${root}. \`vsh init\` writes one.`);
    if (config.trusted) return answer(true, `${config.file} is trusted already.`);
    const packs = config.packs.map((location) => `  ${visible(location)}`);
    terminal.print([
      ...quoted(invocation, "vsh.json", config.text, Number.POSITIVE_INFINITY),
      ...(packs.length > 0
        ? ["", terminal.style.yellow("These packs will run with your rights:"), ...packs]
        : []),
    ]);
    if (terminal.interactive && !yes && !(await terminal.confirm("Trust it?", signal))) {
      terminal.print("Left as it was.");
      return EXIT.refused;
    }
    config.trust();
    terminal.print("");
    return answer(true, `Trusted ${config.file}.`);
  },
});
