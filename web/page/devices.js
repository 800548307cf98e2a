// Gamepads and time, where browsers need a workaround.

const POLL_WITH_GAMEPAD_MS = 16;
const POLL_WITHOUT_GAMEPAD_MS = 500;

/**
 * A gamepad sends no events. Polling it here is far cheaper than running the game's loop to do so.
 * @param {() => void} onChange
 */
export function watchGamepads(onChange) {
  let before = "[]";
  const poll = () => {
    const pads = [...(navigator.getGamepads?.() ?? [])].filter((pad) => pad !== null);
    const now = JSON.stringify(
      pads.map((pad) => [pad.buttons.map((button) => button.pressed), pad.axes.map((axis) => Math.round(axis * 4))]),
    );
    if (now !== before) onChange();
    before = now;
    setTimeout(poll, pads.length > 0 ? POLL_WITH_GAMEPAD_MS : POLL_WITHOUT_GAMEPAD_MS);
  };
  poll();
}

/**
 * @param {number} duration In milliseconds.
 * @param {number} strength Up to 1.
 */
export function rumble(duration, strength) {
  const effect = { duration, strongMagnitude: strength * strength, weakMagnitude: strength };
  // A pad that cannot do it refuses.
  for (const pad of navigator.getGamepads()) pad?.vibrationActuator?.playEffect("dual-rumble", effect).catch(() => {});
}

/**
 * On some devices the monotonic clock stops with the screen. Only time spent hidden is compared with the date, so that
 * setting the date during a game costs nobody anything.
 * @returns {() => number} All the milliseconds that the monotonic clock has missed.
 */
export function trackSleep() {
  const lag = () => Date.now() - performance.now();
  let [missed, lagWhenHidden] = [0, lag()];
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) lagWhenHidden = lag();
    else missed += Math.max(0, lag() - lagWhenHidden);
  });
  return () => missed;
}
