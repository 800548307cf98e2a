// The canvas: its size, its safe area, and which keys and touches it keeps from the browser.

import { element } from "./dom.js";
import { reloadAfterContextLoss } from "./loading-screen.js";

/** Phones crash past this many pixels a side, whatever they claim. */
const MAX_PHONE_CANVAS_SIZE = 4096;
const SCROLLING_KEYS = new Set(["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", " ", "Tab"]);

/** @returns {boolean} */
export function isTouchFirst() {
  return matchMedia("(pointer: coarse)").matches;
}

/** @returns {number} The most pixels a side that can be drawn, or 0 without WebGL2. */
export function maxCanvasSize() {
  const context = document.createElement("canvas").getContext("webgl2");
  const limit = context?.getParameter(context.MAX_TEXTURE_SIZE) ?? 0;
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return isTouchFirst() ? Math.min(limit, MAX_PHONE_CANVAS_SIZE) : limit;
}

/** @returns {boolean} */
export function isContextLost() {
  return Boolean(/** @type {HTMLCanvasElement} */ (element("board")).getContext("webgl2")?.isContextLost());
}

/**
 * @param {number} limit
 * @returns {() => number[]} The safe area's insets at the top, right, bottom and left.
 */
export function setUpCanvas(limit) {
  const board = element("board");
  let insets = [0, 0, 0, 0];
  const fit = () => {
    // Past the limit, a smaller canvas is stretched to fill the window.
    const stretch = Math.max(1, (Math.max(innerWidth, innerHeight) * devicePixelRatio) / (limit - 2));
    const size = `${100 / stretch}%`;
    Object.assign(element("frame").style, {
      width: size,
      height: size,
      transform: stretch > 1 ? `scale(${stretch})` : "",
    });
    const style = getComputedStyle(element("safe-area"));
    insets = [style.paddingTop, style.paddingRight, style.paddingBottom, style.paddingLeft].map(
      (depth) => parseFloat(depth) / stretch,
    );
  };
  fit();
  addEventListener("resize", fit);
  new ResizeObserver(fit).observe(element("safe-area"), { box: "border-box" });

  board.addEventListener("webglcontextlost", reloadAfterContextLoss);
  const frame = element("frame");
  frame.addEventListener("contextmenu", (event) => event.preventDefault());
  // Stops iOS's loupe and double-tap zoom, which touch-action does not.
  frame.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
  board.addEventListener("pointerdown", () => frame.contains(document.activeElement) || board.focus());
  board.addEventListener("keydown", (event) => {
    if (SCROLLING_KEYS.has(event.key) && !event.ctrlKey && !event.metaKey && !event.altKey) event.preventDefault();
  });
  return () => insets;
}
