// Keeps one whole release for offline play. Each release's files live in a folder named by their hash,
// and only index.html points at it, so a page can never mix two releases.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// Both are filled in by tools/assemble.js.
const RELEASE = "{{release}}";
const FILES = "{{files}}".split(" ");

const SITE = worker.registration.scope;
/** Named by its folder's address, so that copies of the game in other folders of one host keep apart. */
const CACHE = `${SITE}${RELEASE}/`;

async function install() {
  const cache = await caches.open(CACHE);
  const page = await fetch(SITE, { cache: "no-cache" });
  if (!(await page.clone().text()).includes(RELEASE)) throw new Error("The host is between two releases.");
  await Promise.all(FILES.map(async (file) => (await cache.match(file)) ?? cache.add(file)));
  await cache.put(SITE, page);
  await worker.skipWaiting();
}

/** The release before this one stays, for tabs that are still running it. */
async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(`${SITE}release-`) && name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  const { origin, pathname } = new URL(request.url);
  const address = (origin + pathname).replace(/index\.html$/, "");
  const cache = await caches.open(CACHE);
  const kept = (await cache.match(address)) ?? (await caches.match(address));
  if (kept) return kept;
  const response = await fetch(request);
  // What the first move does not need, such as the endgame tables, is kept when it is first used.
  if (response.ok && address.startsWith(CACHE)) cache.put(address, response.clone()).catch(console.warn);
  return response;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(SITE)) event.respondWith(answer(event.request));
});
