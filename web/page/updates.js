// The page's side of a new release, which the service worker fetches.

import { connection, isMetered } from "./connection.js";
import { cache, RELEASE } from "./release.js";

/** @typedef {import("./update-messages.js").UpdateReport} UpdateReport */

/** A browser may end a service worker without a word, so one that is fetching is asked how it is getting on. */
const CHECK_MS = 5000;

/** @param {import("./update-messages.js").UpdateRequest} request */
const send = (request) => navigator.serviceWorker?.controller?.postMessage(request);

/** Without this a browser looks for a new release only when a page is opened. */
async function lookForRelease() {
  await (await navigator.serviceWorker?.getRegistration())?.update();
}

/** Tells the service worker whether the line is metered, in case the browser says so only to pages. */
export function watchConnection() {
  /** @type {boolean | undefined} */
  let recorded;
  const record = async () => {
    if (recorded === isMetered() || !navigator.serviceWorker) return;
    await cache.setFlag("metered", (recorded = isMetered())).catch(console.warn);
    send("report");
  };
  connection?.addEventListener?.("change", record);
  record();
}

/** For a page that cannot go on with its own release. Everything is saved, so a reload carries on. */
export async function moveToLatestRelease() {
  if (!navigator.serviceWorker?.controller) return;
  const folder = await cache.folderInUse();
  if (folder && folder !== cache.folder) location.reload();
  else await lookForRelease();
}

/** @param {() => void} wake */
export function createUpdates(wake) {
  /** @type {UpdateReport["state"]} */
  let state = "none";
  let [bytes, timer] = [0, 0];

  /**
   * @param {UpdateReport["state"]} newState
   * @param {number} newBytes
   */
  function show(newState, newBytes) {
    clearTimeout(timer);
    if (newState === "fetching") timer = setTimeout(() => send("report"), CHECK_MS);
    if (newState === state && newBytes === bytes) return;
    // The host may have moved on to yet another release.
    if (newState === "failed") lookForRelease().catch(console.warn);
    [state, bytes] = [newState, newBytes];
    wake();
  }

  /** @param {UpdateReport} report */
  function receive(report) {
    // An update that nobody was asked about stays quiet to its end.
    if (report.folder === RELEASE.folder || (report.state === "ready" && state === "none")) show("none", 0);
    else if (report.state === "offered" && state === "fetching") show("failed", report.bytes);
    else show(report.state, report.bytes);
  }

  navigator.serviceWorker?.addEventListener("message", (event) => receive(event.data));
  navigator.serviceWorker?.addEventListener("controllerchange", () => send("report"));
  send("report");

  return {
    updateState: () => state,
    updateBytes: () => bytes,
    acceptUpdate() {
      if (state !== "offered" && state !== "failed") return;
      send("accept");
      show("fetching", 0);
    },
  };
}
