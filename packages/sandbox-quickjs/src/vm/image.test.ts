import { expect, test } from "vitest";
import { readAsset } from "../assets.js";
import { IMAGES } from "../images.js";
import { parseImage } from "./image.js";
import { Machine } from "./machine.js";
import { loadQuickjs } from "./wasm.js";

/** Runs `body` from an image, and gives the machine with a look at its memory. */
async function afterRun(image, body) {
  const instantiate = loadQuickjs();
  let instance: Awaited<ReturnType<typeof instantiate>>;
  const machine = await Machine.create(async (imports) => (instance = await instantiate(imports)));
  let ending: unknown;
  const answer = (read) => {
    ending = read();
    return { value: undefined };
  };
  const driver = { answer, poll() {}, now: () => 0, memoryLimit: () => 2 ** 28 };
  machine.run(image, `(async () => { ${body} })`, driver, () => ending !== undefined);
  return { machine, ending, memory: instance.memory };
}

test.each(IMAGES.map(({ name }) => name))(
  "the image %s ends where the heap does, so that even what a run has freed is wiped",
  async (name) => {
    const image = parseImage(readAsset(`${name}.image`));
    const { machine, ending, memory } = await afterRun(image, `return "a secret ".repeat(50_000).length`);
    expect(ending).toEqual(["succeed", 450_000]);
    const end = image.anchors.heapStart + image.heap.length;
    expect(memory().subarray(end).includes("a secret")).toBe(true);
    machine.restore(image);
    expect(
      memory()
        .subarray(end)
        .findIndex((byte) => byte !== 0),
    ).toBe(-1);
  },
);
