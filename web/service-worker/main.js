// Caches one whole release for offline play. Each release's files live in a folder named by their hash,
// and only index.html points at it, so a page can never mix two releases.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// These are filled in by tools/assemble.js.
const RELEASE = "{{release}}";
const FILES = "{{files}}".split(" ");
/** Data that the first move does not need. The page caches each when it is first used. */
const ON_DEMAND = "{{on-demand}}".split(" ");

const SITE = worker.registration.scope;
/** Named by its folder's address, so that copies of the game in other folders of one host keep apart. */
const CACHE = `${SITE}${RELEASE}/`;

async function install() {
  const cache = await caches.open(CACHE);
  const page = await fetch(SITE, { cache: "no-cache" });
  if (!(await page.clone().text()).includes(RELEASE)) throw new Error("The host is between two releases.");
  await Promise.all(FILES.map(async (file) => (await cache.match(file)) ?? cache.add(file)));
  await Promise.all(ON_DEMAND.map((name) => cacheIfUsedBefore(name, cache)));
  await cache.put(SITE, page);
  await worker.skipWaiting();
}

/** @returns {Promise<string[]>} The addresses of the other releases that are cached, oldest first. */
async function otherReleases() {
  return (await caches.keys()).filter((name) => name.startsWith(`${SITE}release-`) && name !== CACHE);
}

/**
 * What a player had offline in an earlier release, they have in this one.
 * @param {string} name
 * @param {Cache} cache
 */
async function cacheIfUsedBefore(name, cache) {
  const copies = await Promise.all((await otherReleases()).map((release) => caches.match(release + name)));
  if (copies.some(Boolean)) await cache.add(CACHE + name);
}

/**
 * The first visit after a new release still runs the old one, whose folder is gone from the host.
 * @param {string} name
 * @returns {Promise<Response>}
 */
async function fetchFromLatestRelease(name) {
  const page = await (await fetch(SITE, { cache: "no-cache" })).text();
  return fetch(`${SITE}${page.match(/release-\w+/)?.[0]}/${name}`);
}

/** The release before this one stays, for tabs that are still running it. */
async function activate() {
  const older = await otherReleases();
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function respond(request) {
  const { origin, pathname } = new URL(request.url);
  const address = (origin + pathname).replace(/index\.html$/, "");
  const cache = await caches.open(CACHE);
  const cached = (await cache.match(address)) ?? (await caches.match(address));
  if (cached) return cached;
  const response = await fetch(request);
  const name = ON_DEMAND.find((name) => address.endsWith(`/${name}`));
  return name && response.status === 404 ? fetchFromLatestRelease(name) : response;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(SITE)) event.respondWith(respond(event.request));
});
