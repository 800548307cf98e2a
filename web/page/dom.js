/**
 * @param {string} id Of an element that index.html always has.
 * @returns {HTMLElement}
 */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}
