import type { Engine, Host, Outcome, Program } from "@vsh/core";
import { readAsset } from "./assets.js";
import { compile } from "./compile/compile.js";
import { unwrap } from "./compile/fence.js";
import { loadTypeScript, type Parsed, ProgramSyntaxError, parseAny, parsePlain } from "./compile/parse.js";
import { explainSyntaxError } from "./explain/explain.js";
import { imageFor } from "./images.js";
import { KEPT_MEMORY_BYTES, UNTIMED_PARSE_CHARS } from "./limits.js";
import { ProgramRun } from "./program-run.js";
import { type Image, parseImage } from "./vm/image.js";
import { Machine } from "./vm/machine.js";
import { loadQuickjs } from "./vm/wasm.js";

interface Prepared {
  source: string;
  text: string;
  parsed: Parsed | undefined;
  image: Image;
}

export function createEngine(): Engine {
  return new QuickjsEngine();
}

class QuickjsEngine implements Engine {
  private readonly instantiate = loadQuickjs();
  private readonly images = new Map<string, Image>();
  /** The `vsh.*` functions that every image has. */
  private readonly builtIn = new Set<string>(JSON.parse(readAsset("functions.json").toString()));
  private machine: Machine | undefined;
  private prepared: Prepared | undefined;

  async prepare({ source, maxMemoryBytes }: Program): Promise<void> {
    if (!this.machine || this.machine.memoryBytes > maxMemoryBytes) {
      this.machine = await Machine.create(this.instantiate);
    }
    const text = unwrap(source);
    const parsed = text.length <= UNTIMED_PARSE_CHARS ? parsePlain(text) : undefined;
    if (!parsed) loadTypeScript();
    this.prepared = { source, text, parsed, image: this.image(imageFor(text)) };
  }

  run(program: Program, host: Host): Outcome {
    const { machine, prepared } = this;
    if (!machine || prepared?.source !== program.source) throw new Error("Call prepare before each run.");
    this.prepared = undefined;

    const functionNames = host.functions.map(({ name }) => name);
    const added = functionNames.filter((name) => !this.builtIn.has(name));
    let code: string;
    try {
      code = compile(prepared.parsed ?? parsePlain(prepared.text) ?? parseAny(prepared.text), added);
    } catch (error) {
      if (error instanceof RangeError) return explainSyntaxError("The program is nested too deeply");
      if (!(error instanceof ProgramSyntaxError)) throw error;
      return explainSyntaxError(error.message, error.line, prepared.text);
    }

    const run = new ProgramRun(program, host, {
      text: prepared.text,
      code,
      functionNames,
      hasInput: program.input !== undefined,
    });
    this.machine = undefined;
    try {
      machine.run(prepared.image, code, run, () => run.outcome !== undefined);
      // A machine that was abandoned mid-step has state outside its memory, and is never used again.
      if (machine.memoryBytes <= KEPT_MEMORY_BYTES) this.machine = machine;
      // Once the answer is on its way: it wipes this run's data, and the next run probably wants the same image.
      setImmediate(() => this.machine?.restore(prepared.image));
    } catch (error) {
      run.abandoned(error);
    }
    return run.outcome as Outcome;
  }

  private image(name: string): Image {
    const image = this.images.get(name) ?? parseImage(readAsset(`${name}.image`));
    this.images.set(name, image);
    return image;
  }
}
