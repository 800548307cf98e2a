// Checks the browser, downloads the game and starts it.

import { maxCanvasSize } from "./canvas.js";
import { compileGame, fetchData, importPacked, watchDownloads } from "./download.js";
import { createHost } from "./host.js";
import { fail, setState, showProgress } from "./loading-screen.js";
import { registerServiceWorker } from "./offline.js";

async function main() {
  const limit = maxCanvasSize();
  if (!limit || !globalThis.TransformStream || !globalThis.WebAssembly?.compileStreaming) return fail("unsupported");

  const { lang } = document.documentElement;
  // The game has English built in, and asks again for a language that has not come.
  const translation = lang !== "en" && fetchData(`${lang}.ftl.xz`).catch(console.warn);
  watchDownloads((name, bytes) => name === "game.wasm.xz" && bytes && showProgress(bytes));
  let module;
  /** @type {typeof import("./game.js")} */
  let bindings;
  try {
    [module, bindings] = await Promise.all([compileGame(), importPacked("game.js.xz"), translation]);
  } catch (error) {
    return fail(error instanceof WebAssembly.CompileError ? "unsupported" : "download", error);
  }

  setState("starting");
  Object.assign(globalThis, { fanoronaHost: createHost(limit, registerServiceWorker) });
  await bindings.default({ module_or_path: module });
}

addEventListener("error", (event) => {
  // The page's other errors, such as an extension's, are no reason to stop a game.
  if (event.error instanceof WebAssembly.RuntimeError) fail("crash", event.error);
});
main().catch((error) => fail("crash", error));
