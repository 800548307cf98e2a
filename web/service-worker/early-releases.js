// Releases from before `release.json` are still installed. Their pages can neither ask about an update, nor find a
// file whose folder has left the host.

import { findIn } from "../page/release-cache.js";

/** @param {string} folder Only those releases have their bindings unpacked. */
export const isWithoutManifest = async (folder) => Boolean(await findIn(folder, "game.js"));

/**
 * Runs in the page, so it can use nothing of this file.
 * @param {Record<string, string>} questions
 * @param {number} bytes
 */
function askInPage(questions, bytes) {
  const { document, confirm, navigator } = /** @type {any} */ (globalThis);
  const { lang } = document.documentElement;
  const size = (Math.ceil(bytes / 1e5) / 10).toLocaleString(lang);
  const isAgreed = bytes > 0 && confirm(questions[lang].replace("{ $size }", size));
  navigator.serviceWorker.controller.postMessage(isAgreed ? "accept" : "report");
}

/**
 * Without this, a player who is always on a metered line would never be offered another release.
 * @param {Response} page
 * @param {number} bytes The size of the update to ask about, or 0.
 */
export async function adaptPage(page, bytes) {
  const script = `<script>(${askInPage})(${JSON.stringify(BUILD.updateQuestion)}, ${bytes})</script>`;
  return new Response((await page.text()) + script, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

/**
 * Such a page has all of its code cached, and takes its data from whichever release the host has.
 * @param {string} address
 * @param {import("../page/release-cache.js").ReleaseCache} cache
 * @returns {Promise<Response | undefined>}
 */
export async function fetchData(address, cache) {
  const folder = new URL(".", address).href;
  const name = address.slice(folder.length);
  if (!cache.files[name]?.onDemand || !(await isWithoutManifest(folder))) return undefined;
  return (await cache.read(name)) ?? fetch(cache.address(name));
}
