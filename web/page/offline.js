// Hands the game to the service worker, which keeps it for play without a network.

/**
 * Playing matters more than keeping, so any refusal (a private window, plain HTTP) is only logged.
 * @param {Response} game The download just made, which need not be made again.
 */
export async function keepForOffline(game) {
  try {
    const cache = await caches.open(new URL(".", import.meta.url).href);
    if (!(await cache.match(game.url))) await cache.put(game.url, game);
    await navigator.serviceWorker.register("service-worker.js");
  } catch (error) {
    console.warn("The game cannot be kept for offline play here.", error);
  }
}
