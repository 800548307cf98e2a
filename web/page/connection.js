// What the browser says of the line, for the page and the service worker.

/** @typedef {EventTarget & { saveData?: boolean, metered?: boolean, type?: string }} Connection */

export const { connection } = /** @type {{ connection?: Connection }} */ (navigator);

export function isMetered() {
  return Boolean(connection?.saveData || connection?.metered || connection?.type === "cellular");
}
