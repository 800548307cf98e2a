// The clipboard. Plain HTTP has no `navigator.clipboard`, and an app's own browser may refuse it.

import { element } from "./dom.js";

const dialog = /** @type {HTMLDialogElement} */ (element("by-hand"));
const field = /** @type {HTMLTextAreaElement} */ (element("by-hand-text"));

// Or the game would be given the text twice.
field.addEventListener("paste", (event) => event.stopPropagation());
// A phone's keyboard may paste as if it were typing, so there is also a button.
field.addEventListener("input", (event) => {
  if (event instanceof InputEvent && event.inputType === "insertFromPaste") dialog.close("done");
});
element("by-hand-copy").addEventListener("click", () => {
  field.select();
  if (copyByCommand(field.value)) dialog.close("done");
});

/**
 * Has the player do it, in a text field. The browser's own prompt would cut a long text short.
 * @param {"copy" | "paste"} task
 * @param {string} text
 * @returns {Promise<boolean>} Whether it was done.
 */
async function byHand(task, text) {
  if (dialog.open) return false;
  Object.assign(field, { value: text, readOnly: task === "copy" });
  dialog.dataset.task = task;
  dialog.returnValue = "";
  dialog.showModal();
  field.select();
  await new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
  // The control that had the focus may have gone meanwhile.
  if (!element("frame").contains(document.activeElement)) element("board").focus();
  return dialog.returnValue === "done";
}

/**
 * The older way, which a browser allows only shortly after a gesture.
 * @param {string} text
 * @returns {boolean}
 */
function copyByCommand(text) {
  let isFilled = false;
  /** @param {ClipboardEvent} event */
  const fill = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    isFilled = Boolean(event.clipboardData);
  };
  addEventListener("copy", fill);
  document.execCommand("copy");
  removeEventListener("copy", fill);
  return isFilled;
}

/**
 * @param {string} text
 * @returns {Promise<boolean>} Whether it is known to have been copied.
 */
export async function writeClipboard(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyByCommand(text) || byHand("copy", text);
  }
}

/** @returns {Promise<string | undefined>} Nothing if the player gave up. */
export async function readClipboard() {
  try {
    return await navigator.clipboard.readText();
  } catch {
    return (await byHand("paste", "")) ? field.value : undefined;
  }
}
