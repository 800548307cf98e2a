// The screen shown in place of the game while it loads, and when it cannot go on.

import { element } from "./dom.js";

/** @typedef {"unsupported" | "download" | "graphics" | "crash"} Failure */

/** A WebGL context that is lost again this soon after a reload would only be lost once more. */
const MIN_RELOAD_INTERVAL_MS = 20_000;
const IS_TRACING = new URLSearchParams(location.search).has("trace-layout");

let failed = false;

/** @param {"starting" | "playing"} state */
export function setState(state) {
  if (!failed) document.body.dataset.state = state;
}

/** @param {number} bytes */
export function showProgress(bytes) {
  /** @type {HTMLProgressElement} */ (element("progress")).value = bytes;
}

/**
 * Only the first failure is shown: the rest follow from it.
 * @param {Failure} failure
 * @param {unknown} [cause]
 */
export function fail(failure, cause = "") {
  if (failed) return;
  failed = true;
  console.error(`stopped (${failure})`, cause);
  document.body.dataset.state = failure;
  element("cause").textContent = String(cause);
  element("retry").focus();
}

/** A phone often drops the WebGL context while another app is in use. Everything is saved, so a reload carries on. */
export async function reloadAfterContextLoss() {
  if (failed) return;
  if (!document.hidden && Date.now() - (history.state?.restarted ?? 0) < MIN_RELOAD_INTERVAL_MS)
    return fail("graphics");
  setState("starting");
  failed = true;
  if (document.hidden) await new Promise((resolve) => addEventListener("visibilitychange", resolve));
  history.replaceState({ ...history.state, restarted: Date.now() }, "", IS_TRACING ? "?trace-layout" : undefined);
  location.reload();
}
