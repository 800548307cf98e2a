// How much of this release can be played offline, and keeping the rest.

import { cacheWritesDone, fetchFile, watchDownloads } from "./download.js";
import { cache, RELEASE } from "./release.js";
import { createUpdates } from "./updates.js";

/** @typedef {"unavailable" | "partial" | "fetching" | "failed" | "complete"} OfflineState */

let isAvailable = "caches" in globalThis && "serviceWorker" in navigator;
/** Tells `createOffline` to look again. */
let onRegistration = () => {};

/** The service worker fetches whatever else a start needs, so it waits until what is here has been cached. */
export async function registerServiceWorker() {
  if (!isAvailable) return;
  await cacheWritesDone();
  try {
    const { active, installing } = await navigator.serviceWorker.register("service-worker.js");
    while (!active && installing && !["activated", "redundant"].includes(installing.state)) {
      await new Promise((resolve) => installing.addEventListener("statechange", resolve, { once: true }));
    }
  } catch (error) {
    console.warn(error);
    // The browser's settings forbid it. A failure of the network is a `TypeError`.
    if (error instanceof DOMException && error.name !== "AbortError") isAvailable = false;
  }
  onRegistration();
}

/** @param {() => void} wake */
export function createOffline(wake) {
  let missing = Object.keys(RELEASE.files).filter((name) => RELEASE.files[name].onDemand);
  let opensOffline = false;
  /** @type {"partial" | "fetching" | "failed"} */
  let progress = "partial";
  /** @type {Map<string, number>} How much has come of each file that is being kept. */
  const received = new Map();
  let surveys = Promise.resolve();
  let shown = describe();

  /** @returns {{ state: OfflineState, bytes: number }} */
  function describe() {
    if (!isAvailable) return { state: "unavailable", bytes: 0 };
    if (opensOffline && missing.length === 0) return { state: "complete", bytes: 0 };
    const left = missing.map((name) => Math.max(0, RELEASE.files[name].bytes - (received.get(name) ?? 0)));
    return { state: progress, bytes: left.reduce((sum, bytes) => sum + bytes, 0) };
  }

  function show() {
    const before = shown;
    shown = describe();
    if (shown.state !== before.state || shown.bytes !== before.bytes) wake();
  }

  /** Reads what is really cached. One runs at a time, so that an older answer never replaces a newer one. */
  function survey() {
    return (surveys = surveys.then(async () => {
      try {
        if (isAvailable) {
          await cacheWritesDone();
          const registration = await navigator.serviceWorker.getRegistration();
          opensOffline =
            registration?.scope === cache.site && Boolean(registration.active && (await cache.folderInUse()));
          missing = await cache.missing();
          // A file that goes missing after this is not a failed download.
          if (describe().state === "complete") progress = "partial";
        }
      } catch (error) {
        console.warn(error);
        if (error instanceof DOMException && error.name === "SecurityError") isAvailable = false;
      }
      show();
    }));
  }

  async function keepEverything() {
    if (!isAvailable || progress === "fetching") return;
    progress = "fetching";
    show();
    await cache.setFlag("keep-everything", true).catch(console.warn);
    await survey();
    await Promise.all(missing.map((name) => fetchFile(name).catch(console.warn)));
    await registerServiceWorker();
    await survey();
    if (progress === "fetching") progress = "failed";
    received.clear();
    show();
  }

  async function resume() {
    await survey();
    if (shown.state === "partial" && (await cache.hasFlag("keep-everything"))) await keepEverything();
  }

  onRegistration = survey;
  watchDownloads((name, bytes) => {
    if (bytes === undefined && missing.includes(name)) survey();
    if (bytes === undefined || progress !== "fetching") return;
    received.set(name, bytes);
    show();
  });
  // Another tab may have fetched something, or the browser cleared it.
  document.addEventListener("visibilitychange", () => document.hidden || survey());
  resume().catch(console.warn);

  return {
    offlineState: () => shown.state,
    offlineBytesLeft: () => shown.bytes,
    keepEverything: () => void keepEverything(),
    ...createUpdates(wake),
  };
}
