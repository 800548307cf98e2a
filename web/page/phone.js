// Phone features: vibration, and installing the site.

import { isTouchFirst } from "./canvas.js";

/** @typedef {Event & { prompt(): Promise<unknown> }} InstallPrompt */

/** @type {InstallPrompt | undefined} */
let installPrompt;
// It may come long before the game has started.
addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  installPrompt = /** @type {InstallPrompt} */ (event);
});

/** @param {() => void} wake */
export function createPhone(wake) {
  return {
    /** Desktop browsers have the function, but no motor. */
    canVibrate: () => "vibrate" in navigator && isTouchFirst(),
    /** @param {number} milliseconds */
    vibrate: (milliseconds) =>
      void (navigator.userActivation?.hasBeenActive !== false && navigator.vibrate(milliseconds)),
    /** @returns {"by-prompt" | "by-hand" | "no"} Only an iPhone's and an iPad's browsers have `standalone`. */
    installMethod() {
      // From plain HTTP an iPhone makes only a bookmark, which does not open without the server.
      if (!isSecureContext) return "no";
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
