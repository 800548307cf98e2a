// Checks the browser, downloads the game and starts it.

import { advance, fail, showProgress } from "./cover.js";
import { compile, fetchData, keepForOffline } from "./download.js";
import start from "./game.js";
import { createHost } from "./host.js";
import { largestSurface } from "./surface.js";

async function main() {
  const limit = largestSurface();
  if (!limit || !globalThis.TransformStream || !globalThis.WebAssembly?.compileStreaming) return fail("unsupported");

  const { lang } = document.documentElement;
  // The game has English built in, and asks again for a language that has not come.
  const words = lang !== "en" && fetchData(`${lang}.ftl.xz`).catch(console.warn);
  let program;
  try {
    [program] = await Promise.all([compile("game.wasm", showProgress), words]);
  } catch (error) {
    return fail(error instanceof WebAssembly.CompileError ? "unsupported" : "download", error);
  }

  advance("starting");
  Object.assign(globalThis, { fanoronaHost: createHost(limit, keepForOffline) });
  await start({ module_or_path: program });
}

addEventListener("error", (event) => {
  // The page's other errors, such as an extension's, are no reason to stop a game.
  if (event.error instanceof WebAssembly.RuntimeError) fail("crash", event.error);
});
main().catch((error) => fail("crash", error));
