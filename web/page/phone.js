// Phone features: the screen's wake lock, vibration, and installing the site.

import { isTouchFirst } from "./canvas.js";

const IDLE_MS = 5 * 60_000;

/** @typedef {Event & { prompt(): Promise<unknown> }} InstallPrompt */

/** @type {InstallPrompt | undefined} */
let installPrompt;
// It may come long before the game has started.
addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  installPrompt = /** @type {InstallPrompt} */ (event);
});

/** Keeps the screen on while a board is in use, until the player has been idle for some minutes. */
function createWakeLock() {
  /** @type {Promise<WakeLockSentinel | void> | undefined} */
  let lock;
  let [isWanted, timer] = [false, 0];
  const release = () => {
    lock?.then((held) => held?.release());
    lock = undefined;
  };
  const renew = () => {
    clearTimeout(timer);
    if (!isWanted || document.hidden) return release();
    // A refusal, as when the battery is low, is tried again at the next touch.
    lock ??= navigator.wakeLock?.request("screen").catch(() => (lock = undefined));
    timer = setTimeout(release, IDLE_MS);
  };
  for (const type of ["pointerup", "keydown", "visibilitychange"]) addEventListener(type, renew, { capture: true });
  return {
    resetIdleTimer: renew,
    /** @param {boolean} wanted */
    stayAwake(wanted) {
      isWanted = wanted;
      renew();
    },
  };
}

/** @param {() => void} wake */
export function createPhone(wake) {
  return {
    ...createWakeLock(),
    /** Desktop browsers have the function, but no motor. */
    canVibrate: () => "vibrate" in navigator && isTouchFirst(),
    /** @param {number} milliseconds */
    vibrate: (milliseconds) =>
      void (navigator.userActivation?.hasBeenActive !== false && navigator.vibrate(milliseconds)),
    /** @returns {"by-prompt" | "by-hand" | "no"} Only an iPhone's and an iPad's browsers have `standalone`. */
    installMethod() {
      if (installPrompt) return "by-prompt";
      return "standalone" in navigator && !navigator.standalone && isTouchFirst() ? "by-hand" : "no";
    },
    /** A prompt can be used once. */
    install() {
      installPrompt?.prompt().catch(console.warn).finally(wake);
      installPrompt = undefined;
    },
  };
}
