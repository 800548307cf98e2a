// Keeps the screen on while a board is in use, until the player has been idle for some minutes.

import { createVideoLock } from "./video-lock.js";

/** @typedef {import("./video-lock.js").Lock} Lock */

const IDLE_MS = 5 * 60_000;

export function createWakeLock() {
  /** @type {() => Promise<Lock>} */
  const request = navigator.wakeLock ? () => navigator.wakeLock.request("screen") : createVideoLock();
  /** @type {Promise<Lock | void> | undefined} */
  let lock;
  /** @type {Lock | undefined} */
  let granted;
  let [isWanted, isUnattended, timer] = [false, false, 0];
  const release = () => {
    lock?.then((held) => held?.release());
    lock = granted = undefined;
  };
  const renew = () => {
    clearTimeout(timer);
    if (!isWanted || document.hidden) return release();
    // A lock that was refused or taken away, as when the battery is low, is asked for again at the next touch.
    if (granted?.released) release();
    lock ??= request().then(
      (held) => (granted = held),
      () => (lock = undefined),
    );
    if (!isUnattended) timer = setTimeout(release, IDLE_MS);
  };
  for (const type of ["pointerup", "touchend", "keydown", "visibilitychange"]) {
    addEventListener(type, renew, { capture: true });
  }
  return {
    resetIdleTimer: renew,
    /**
     * @param {boolean} wanted
     * @param {boolean} unattended A room depends on this screen, though nobody touches it.
     */
    stayAwake(wanted, unattended) {
      [isWanted, isUnattended] = [wanted, unattended];
      renew();
    },
  };
}
