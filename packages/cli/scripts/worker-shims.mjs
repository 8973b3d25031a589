// Injected into the worker's bundle, which holds the JavaScript engine and the code functions.
// Any other module is imported as usual.
import { tuneIfOneRun } from "../src/launch/tuning.ts";

export async function $importUrl(url) {
  if (url.endsWith("/code/dist/functions.js")) return import("vsh-code-functions");
  if (!url.endsWith("/sandbox-quickjs/dist/engine.js")) return $host.import(url);
  $host.urls["@vsh/sandbox-quickjs"] = url;
  const engine = await import("vsh-engine");
  tuneIfOneRun();
  return engine;
}
