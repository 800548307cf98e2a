// What the page does for the game. `src/platform/web/page.rs` is the other half.

import { advance, element, fail, startAgain } from "./cover.js";
import { countSleep, rumble, startSoundOnGesture, watchGamepads } from "./devices.js";
import { exchange } from "./exchange.js";
import { createLive } from "./live.js";
import { createPhone } from "./phone.js";
import { Search } from "./search.js";
import { createStorage } from "./storage.js";
import { isContextLost, isTouchFirst, prepareSurface } from "./surface.js";

/** Enough for a screen reader to finish a turn, its reply and a prompt. */
const SPOKEN_LINES_KEPT = 8;

/**
 * @param {number} surfaceLimit
 * @param {() => void} onReady
 */
export function createHost(surfaceLimit, onReady) {
  const insets = prepareSurface(surfaceLimit);
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  let wake = () => {};
  const search = new Search(() => wake());
  const phone = createPhone(() => wake());
  const millisecondsAsleep = countSleep();
  startSoundOnGesture();

  return {
    ...exchange,
    ...phone,
    rumble,
    ...createStorage(() => wake()),
    ...createLive(() => wake()),
    /** The first whole picture has been drawn. */
    ready() {
      advance("playing");
      element("board").focus();
      onReady();
    },
    /** @param {string} cause A panic, or an error in rendering. Either may only follow from lost graphics. */
    crashed: (cause) => (isContextLost() ? startAgain() : fail("crash", cause)),
    /** @param {() => void} callback Runs the game's loop, which otherwise sleeps between events. */
    onWake(callback) {
      wake = callback;
      watchGamepads(() => {
        phone.noteActivity();
        wake();
      });
      document.addEventListener("fullscreenchange", wake);
    },
    /** @param {string} text */
    announce(text) {
      const speech = element("speech");
      speech.appendChild(document.createElement("p")).textContent = text;
      if (speech.childElementCount > SPOKEN_LINES_KEPT) speech.firstElementChild?.remove();
    },
    /**
     * Drops the parameter from the address, so that a reload resumes instead of starting again.
     * @param {string} name
     */
    takeParameter(name) {
      const address = new URL(location.href);
      const value = address.searchParams.get(name);
      address.searchParams.delete(name);
      if (value !== null) history.replaceState(history.state, "", address);
      return value ?? undefined;
    },
    millisecondsAsleep,
    steadyMilliseconds: () => performance.now() + millisecondsAsleep(),
    prefersReducedMotion: () => reducedMotion.matches,
    isTouchFirst,
    /**
     * @param {string} label
     * @param {string} text
     */
    askForText: (label, text) => prompt(label, text) ?? text,
    /** @param {number} side */
    safeAreaInset: (side) => insets()[side],
    /** @param {string} code */
    setLanguage(code) {
      document.documentElement.lang = code;
    },
    hasFullScreen: () => Boolean(document.fullscreenEnabled),
    isFullScreen: () => Boolean(document.fullscreenElement),
    /** @param {boolean} wanted */
    setFullScreen(wanted) {
      const change = wanted ? document.documentElement.requestFullscreen() : document.exitFullscreen();
      change.catch((error) => console.warn("Full screen was refused.", error));
    },
    onReply: search.listen.bind(search),
    startSearch: search.start.bind(search),
    stopSearch: search.stop.bind(search),
    takeSearchFailure: search.takeFailure.bind(search),
  };
}
