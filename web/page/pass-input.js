// The tree's elements lie over the canvas and take the focus, so that a screen reader finds them under a finger. The game
// listens only to the canvas, so it is passed whatever keys and pointers do on them.

import { element } from "./dom.js";

/** In a text field, the other keys are the field's own. */
const KEYS_THAT_LEAVE_A_FIELD = ["Tab", "Escape", "Enter", "ArrowUp", "ArrowDown"];

/** @param {EventTarget | null} target */
const isInGame = (target) => target instanceof Node && element("frame").contains(target);

/** @param {HTMLElement} tree */
function passPointers(tree) {
  const board = element("board");
  /** @param {PointerEvent} event */
  const pass = (event) => {
    const copy = new PointerEvent(event.type, event);
    // Where browsers have this list, the game reads moves from it.
    if (typeof copy.getCoalescedEvents === "function") copy.getCoalescedEvents = () => [copy];
    board.dispatchEvent(copy);
  };
  let isPassed = false;
  tree.addEventListener("pointerdown", (event) => {
    // A screen reader's press has no pointer that could be captured. It is taken when its click comes.
    try {
      board.setPointerCapture(event.pointerId);
    } catch {
      return;
    }
    isPassed = board.hasPointerCapture(event.pointerId);
    if (isPassed) pass(event);
  });
  // Some browsers send a captured pointer's click to where it went down.
  tree.addEventListener("click", (event) => isPassed && event.stopPropagation(), { capture: true });
  board.addEventListener("lostpointercapture", () => setTimeout(() => (isPassed = false)));
  tree.addEventListener("mousedown", (event) => event.preventDefault());
  tree.addEventListener("pointermove", pass);
  tree.addEventListener("wheel", (event) => board.dispatchEvent(new WheelEvent(event.type, event)), { passive: true });
  tree.addEventListener("pointerout", (event) => isInGame(event.relatedTarget) || pass(event));
  element("frame").addEventListener("pointerout", (event) => isInGame(event.relatedTarget) && event.stopPropagation(), {
    capture: true,
  });
}

/** @param {HTMLElement} tree */
function passKeys(tree) {
  /** @param {KeyboardEvent} event */
  const pass = (event) => {
    if (event.target instanceof HTMLInputElement && !KEYS_THAT_LEAVE_A_FIELD.includes(event.key)) return;
    if (!element("board").dispatchEvent(new KeyboardEvent(event.type, event))) event.preventDefault();
  };
  tree.addEventListener("keydown", pass);
  tree.addEventListener("keyup", pass);
  // Or it would be taken for a game.
  tree.addEventListener("paste", (event) => event.target instanceof HTMLInputElement && event.stopPropagation());
}

/**
 * @param {HTMLElement} tree
 * @returns {(change: () => void) => void} Makes a change in which the focus may be dropped for a moment.
 */
export function passInputToCanvas(tree) {
  passPointers(tree);
  passKeys(tree);
  // The canvas is told only when the game as a whole gains or loses the focus.
  let isChanging = false;
  /** @param {FocusEvent} event */
  const passFocus = (event) => {
    if (!event.isTrusted) return;
    if (event.target === element("board")) event.stopPropagation();
    if (!isChanging && !isInGame(event.relatedTarget)) element("board").dispatchEvent(new FocusEvent(event.type));
  };
  element("frame").addEventListener("focus", passFocus, { capture: true });
  element("frame").addEventListener("blur", passFocus, { capture: true });
  return (change) => {
    isChanging = true;
    change();
    isChanging = false;
  };
}
