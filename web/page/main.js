// Checks the browser, downloads the game and starts it.

import { advance, fail, showProgress } from "./cover.js";
import { compile, download } from "./download.js";
import start from "./game.js";
import { createHost } from "./host.js";
import { keepForOffline } from "./offline.js";
import { largestSurface } from "./surface.js";

async function main() {
  const limit = largestSurface();
  if (!limit || !globalThis.DecompressionStream || !globalThis.WebAssembly) return fail("unsupported");

  let program, copy;
  try {
    const response = await download("game.wasmz");
    copy = response.clone();
    program = await compile(response, showProgress);
  } catch (error) {
    return fail(error instanceof WebAssembly.CompileError ? "unsupported" : "download", error);
  }

  advance("starting");
  Object.assign(globalThis, { fanoronaHost: createHost(limit, () => keepForOffline(copy)) });
  await start({ module_or_path: program });
}

addEventListener("error", (event) => {
  // The page's other errors, such as an extension's, are no reason to stop a game.
  if (event.error instanceof WebAssembly.RuntimeError) fail("crash", event.error);
});
main().catch((error) => fail("crash", error));
