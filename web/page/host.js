// The functions that the game imports from the page. `src/platform/web/page.rs` is the other half.

import { createAdvice } from "./advice.js";
import { isContextLost, isTouchFirst, setUpCanvas } from "./canvas.js";
import { trackSleep, rumble, watchGamepads } from "./devices.js";

import { exchange } from "./exchange.js";
import { inApp } from "./in-app.js";
import { createLive } from "./live.js";
import { fail, reloadAfterContextLoss, setState } from "./loading-screen.js";
import { createOffline } from "./offline.js";
import { createPhone } from "./phone.js";
import { Search } from "./search.js";
import { createSound } from "./sound.js";
import { createStorage } from "./storage.js";
import { createTree } from "./tree.js";
import { createWakeLock } from "./wake-lock.js";

/**
 * @param {number} maxCanvasSize
 * @param {() => void} onReady
 */
export function createHost(maxCanvasSize, onReady) {
  const insets = setUpCanvas(maxCanvasSize);
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  let wake = () => {};
  const search = new Search(() => wake());
  const { resetIdleTimer, stayAwake } = createWakeLock();
  const millisecondsAsleep = trackSleep();
  const { takeFocus, ...tree } = createTree();

  return {
    ...exchange,
    ...inApp,
    ...tree,
    rumble,
    stayAwake,
    ...createAdvice(() => wake()),
    ...createPhone(() => wake()),
    ...createSound(),
    ...createStorage(() => wake()),
    ...createLive(() => wake()),
    ...createOffline(() => wake()),
    /** The first whole picture has been drawn. */
    ready() {
      setState("playing");
      takeFocus();
      onReady();
    },
    /** @param {string} cause A panic, or an error in rendering. Either may only follow from a lost WebGL context. */
    crashed: (cause) => (isContextLost() ? reloadAfterContextLoss() : fail("crash", cause)),
    /** @param {() => void} callback Runs the game's loop, which otherwise sleeps between events. */
    onWake(callback) {
      wake = callback;
      watchGamepads(() => {
        resetIdleTimer();
        wake();
      });
      document.addEventListener("fullscreenchange", wake);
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
    prepareSearch: search.prepareSearch.bind(search),
    startSearch: search.start.bind(search),
    stopSearch: search.stop.bind(search),
    takeSearchFailure: search.takeFailure.bind(search),
  };
}
