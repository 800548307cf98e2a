// Serves the site from the cache, and brings a new release into it. Each release's files live in a folder named by
// their hash, and only its page points at that. The page is cached last, so a visit opens a whole release or the one before.

import { adaptPage, fetchData, isWithoutManifest } from "./early-releases.js";
import { isMetered } from "../page/connection.js";
import { fetchUnlessStalled } from "../page/fetch.js";
import { findIn, ReleaseCache } from "../page/release-cache.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SITE = worker.registration.scope;
const cache = new ReleaseCache(SITE, BUILD.release);

/** @type {Promise<void> | undefined} */
let fetching;
/** @type {"fetching" | "failed" | undefined} What has become of the update since the player agreed to it. */
let agreed;

/** @returns {Promise<string[]>} What a start needs and what the player had offline before, less what is here. */
async function filesToFetch() {
  const [missing, others, keepsEverything] = await Promise.all([
    cache.missing(),
    cache.others(),
    cache.hasFlag("keep-everything"),
  ]);
  const names = [];
  for (const name of missing) {
    const copies = await Promise.all(others.map((folder) => findIn(folder, name)));
    if (!cache.files[name].onDemand || keepsEverything || copies.some(Boolean)) names.push(name);
  }
  return names;
}

async function bytesToFetch() {
  return (await filesToFetch()).reduce((sum, name) => sum + cache.files[name].bytes, BUILD.pageBytes);
}

/** @param {string} name */
async function fetchFile(name) {
  const response = await fetchUnlessStalled(
    cache.address(name),
    undefined,
    name.startsWith("../") ? "no-cache" : "default",
  );
  const contents = await response.blob();
  await cache.check(name, contents);
  await cache.put(name, new Response(contents));
}

/** Each file that arrives is kept, whatever becomes of the others, so a second try fetches only the rest. */
async function fetchRelease() {
  const results = await Promise.allSettled((await filesToFetch()).map(fetchFile));
  for (const result of results) if (result.status === "rejected") throw result.reason;
  const page = await fetchUnlessStalled(SITE, undefined, "no-cache");
  if (!(await page.clone().text()).includes(BUILD.release.folder)) throw new Error("The host has another release.");
  const previous = await cache.folderInUse();
  await cache.put(SITE, page);
  if (previous === cache.folder) return;
  for (const folder of await cache.others()) {
    // The files of the release before stay, for tabs that are still running it.
    await (folder === previous ? (await caches.open(folder)).delete(SITE) : caches.delete(folder));
  }
}

const update = () => (fetching ??= fetchRelease().finally(() => (fetching = undefined)));

/** With no release to play meanwhile, there is nothing to ask. */
async function mustAsk() {
  const metered = isMetered() || (await cache.hasFlag("metered"));
  return metered && ![undefined, cache.folder].includes(await cache.folderInUse());
}

async function install() {
  if (!(await mustAsk())) await update();
  await worker.skipWaiting();
}

/** @returns {Promise<import("../page/update-messages.js").UpdateReport>} */
async function describe() {
  const { folder } = BUILD.release;
  if ((await cache.folderInUse()) === cache.folder) return { folder, state: "ready", bytes: 0 };
  const bytes = fetching ? 0 : await bytesToFetch();
  if (agreed === "fetching") return { folder, state: agreed, bytes: 0 };
  if (fetching || !(await mustAsk())) return { folder, state: "none", bytes: 0 };
  return { folder, state: agreed ?? "offered", bytes };
}

let reports = Promise.resolve();

/** One is made at a time, so that they arrive in order. */
function report() {
  const tellPages = async () => {
    const pages = await worker.clients.matchAll();
    const description = await describe();
    for (const page of pages) page.postMessage(description);
  };
  return (reports = reports.then(tellPages).catch(console.warn));
}

/**
 * Fetches a release that was left waiting, if the player agrees or the line is no longer metered.
 * @param {boolean} isAgreed
 */
async function catchUp(isAgreed) {
  if (isAgreed) agreed = "fetching";
  if ((await cache.folderInUse()) !== cache.folder && (isAgreed || !(await mustAsk()))) {
    await Promise.all([update().catch(console.warn), report()]);
  }
  if (isAgreed) agreed = "failed";
  await report();
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function respond(request) {
  const { origin, pathname } = new URL(request.url);
  const address = (origin + pathname).replace(/index\.html$/, "");
  const inUse = await cache.folderInUse();
  const cached = (inUse && (await findIn(inUse, address))) || (await caches.match(address));
  if (cached && address === SITE && inUse && (await isWithoutManifest(inUse))) {
    return adaptPage(cached, (await describe()).bytes);
  }
  if (cached) return cached;
  const response = await fetch(request);
  return (response.status === 404 && (await fetchData(address, cache))) || response;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => event.waitUntil(catchUp(event.data === "accept")));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(SITE)) event.respondWith(respond(event.request));
});
