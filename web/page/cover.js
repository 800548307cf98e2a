// The screen shown in place of the game while it loads, and when it cannot go on.

/** @typedef {"unsupported" | "download" | "graphics" | "crash"} Failure */

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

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
