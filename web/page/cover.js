// The screen shown in place of the game while it loads, and when it cannot go on.

/** @typedef {"unsupported" | "download" | "graphics" | "crash"} Failure */

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** Graphics that are lost again this soon after a fresh start would only be lost once more. */
const TOO_SOON_MS = 20_000;
const IS_TRACING = new URLSearchParams(location.search).has("trace-layout");

let failed = false;

/** @param {"starting" | "playing"} state */
export function advance(state) {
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

/** A phone often takes the graphics away while another app is in use. Everything is saved, so a reload carries on. */
export async function startAgain() {
  if (failed) return;
  if (!document.hidden && Date.now() - (history.state?.restarted ?? 0) < TOO_SOON_MS) return fail("graphics");
  advance("starting");
  failed = true;
  if (document.hidden) await new Promise((resolve) => addEventListener("visibilitychange", resolve));
  history.replaceState({ ...history.state, restarted: Date.now() }, "", IS_TRACING ? "?trace-layout" : undefined);
  location.reload();
}
