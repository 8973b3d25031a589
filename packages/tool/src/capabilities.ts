import { type Runtime, type Sandbox, VSH_FUNCTIONS } from "@vsh/core";

/** The part of a `Runtime` that says what it can run. */
export type Offers = Partial<Pick<Runtime, "languages" | "helpFor" | "functions" | "commands" | "checks">>;

/** What the tools' descriptions and schemas are made from. */
export interface Capabilities extends Required<Pick<Offers, "functions" | "commands" | "checks">> {
  /** The default first. Empty if the runtime does not say. */
  languages: { name: string; help: Sandbox["help"] }[];
}

export function capabilitiesOf(runtime: Offers = {}): Capabilities {
  try {
    const { languages = [], functions = VSH_FUNCTIONS, commands = [], checks = [] } = runtime;
    const described = languages.map((name) => ({ name, help: runtime.helpFor?.(name) }));
    return { languages: described, functions, commands, checks };
  } catch {
    // A `ToolRuntime` need have only methods, and a proxy that binds whatever is asked of it fails on the rest.
    return capabilitiesOf();
  }
}
