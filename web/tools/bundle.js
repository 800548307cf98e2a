// Joins a module with those that it imports, and minifies them.

import { resolve } from "node:path";
import { build } from "esbuild";

/** The oldest browsers of docs/publishing.md. */
const BROWSERS = ["chrome96", "firefox114", "safari16.4"];

/**
 * @param {string} entry
 * @param {string} bindings The folder of what wasm-bindgen wrote.
 * @param {string} [globalName] Makes a plain script, whose exports are in this global.
 * @returns {Promise<Buffer>}
 */
export async function bundle(entry, bindings, globalName) {
  /** @type {import("esbuild").Plugin} */
  const findBindings = {
    name: "bindings",
    setup: ({ onResolve }) =>
      onResolve({ filter: /^\.\/searcher\.js$/ }, ({ path }) => ({ path: resolve(bindings, path) })),
  };
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    format: globalName ? "iife" : "esm",
    globalName,
    // A module is strict by itself, and a plain script is not.
    banner: { js: '"use strict";' },
    // The bindings would use it to find their WebAssembly, but they are handed that.
    logOverride: { "empty-import-meta": "silent" },
    target: BROWSERS,
    // The xz decoder names one of Node's modules, and uses it only where there is no `ReadableStream`.
    external: ["stream/web"],
    define: { require: "Object" },
    plugins: [findBindings],
    write: false,
  });
  return Buffer.from(outputFiles[0].contents);
}
