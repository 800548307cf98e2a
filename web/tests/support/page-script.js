// What every browser runs before the page's own scripts.

import { IS_LONG } from "./mode.js";
import { RELEASED } from "./player.js";

/** Puts each release of a finger or a mouse button in the log, in its order among the game's lines. */
function logReleases(line) {
  addEventListener("pointerup", () => console.log(line), { capture: true });
}

/** Adds `skipTime(ms)`, which moves the monotonic clock on and runs the timers that are then due. */
function installClock(skippedPerFrame) {
  const real = { now: performance.now.bind(performance), setTimeout, clearTimeout, requestAnimationFrame };
  const timers = new Map();
  let skipped = 0;
  performance.now = () => real.now() + skipped;
  window.requestAnimationFrame = (draw) =>
    real.requestAnimationFrame.call(window, (time) => {
      skipped += skippedPerFrame;
      draw(time);
    });
  window.setTimeout = (callback, delay = 0, ...rest) => {
    const run = () => {
      window.clearTimeout(id);
      callback(...rest);
    };
    const id = real.setTimeout.call(window, run, delay);
    timers.set(id, { run, due: real.now() + delay });
    return id;
  };
  window.clearTimeout = (id) => {
    timers.delete(id);
    real.clearTimeout.call(window, id);
  };
  window.skipTime = (milliseconds) => {
    skipped += milliseconds;
    for (const { run, due } of [...timers.values()]) if (due <= real.now() + milliseconds) run();
  };
}

/**
 * The most that the game moves an animation on in one frame. Skipping it draws the fewest frames, and the wait for a
 * second tap passes within them.
 */
const LONGEST_FRAME_MS = 100;

export function pageScript({ realTime = IS_LONG } = {}) {
  return `(${logReleases})("${RELEASED}"); (${installClock})(${realTime ? 0 : LONGEST_FRAME_MS});`;
}
