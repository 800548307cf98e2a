// Checks the browser, downloads the game and starts it.

import { maxCanvasSize } from "./canvas.js";
import { compileGame, fetchData, runScript, watchDownloads } from "./download.js";
import { createHost } from "./host.js";
import { fail, setState, showProgress } from "./loading-screen.js";
import { registerServiceWorker } from "./offline.js";
import { watchConnection } from "./updates.js";

/** @returns {Promise<[WebAssembly.Module, ...unknown[]]>} */
function downloadGame() {
  const { lang } = document.documentElement;
  // The game has English built in, and asks again for a language that has not come.
  const translation = lang !== "en" && fetchData(`${lang}.ftl.xz`).catch(console.warn);
  watchDownloads((name, bytes) => name === "game.wasm.xz" && bytes && showProgress(bytes));
  return Promise.all([compileGame(), runScript("game.js.xz"), translation]);
}

async function main() {
  const features = [
    globalThis.WebGL2RenderingContext,
    globalThis.TransformStream,
    globalThis.WebAssembly?.compileStreaming,
  ];
  if (!features.every(Boolean)) return fail("unsupported");

  watchConnection();
  const download = downloadGame();
  // The first WebGL context takes a while to make, so the download gets under way before it.
  await Promise.race([new Promise(watchDownloads), Promise.allSettled([download])]);
  const limit = maxCanvasSize();
  if (!limit) {
    window.stop();
    return fail("unsupported");
  }
  let module;
  try {
    [module] = await download;
  } catch (error) {
    return fail(error instanceof WebAssembly.CompileError ? "unsupported" : "download", error);
  }

  setState("starting");
  Object.assign(globalThis, { fanoronaHost: createHost(limit, registerServiceWorker) });
  await fanoronaBindings.default({ module_or_path: module });
}

addEventListener("error", (event) => {
  // The page's other errors, such as an extension's, are no reason to stop a game.
  if (event.error instanceof WebAssembly.RuntimeError) fail("crash", event.error);
});
main().catch((error) => fail("crash", error));
