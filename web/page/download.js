// Fetches this release's files, unpacks them, and caches them for offline play.

import { XzReadableStream } from "./xz.js";

const FOLDER = new URL(".", import.meta.url).href;
const STALL_MS = 30_000;
const AS_WASM = { headers: { "Content-Type": "application/wasm" } };

/** Playing matters more than caching, so a refusal (a private window, plain HTTP) is only logged. */
const cache = globalThis.caches?.open(FOLDER).catch(console.warn);
/** @type {Promise<unknown>[]} */
const cacheWrites = [];
/** @type {Map<string, Promise<Uint8Array>>} */
const requests = new Map();
/** @type {Map<string, Uint8Array>} */
export const downloaded = new Map();

/** @param {string} name */
async function readCache(name) {
  return (await cache)?.match(FOLDER + name).catch(console.warn);
}

/**
 * @param {string} name
 * @param {Response} response
 */
function writeCache(name, response) {
  cacheWrites.push(Promise.resolve(cache).then((open) => open?.put(FOLDER + name, response).catch(console.warn)));
}

/**
 * Ends with an error if nothing comes for a while, where a browser would wait for many minutes.
 * @param {string} name
 * @param {(bytes: number) => void} [onProgress]
 * @returns {Promise<Response>}
 */
async function fetchUnlessStalled(name, onProgress) {
  const request = new AbortController();
  let [timer, received] = [0, 0];
  const expectMore = () => {
    clearTimeout(timer);
    timer = setTimeout(() => request.abort(new Error(`${name}: the download has stalled`)), STALL_MS);
  };
  expectMore();
  const response = await fetch(FOLDER + name, { signal: request.signal });
  if (!response.ok || !response.body) throw new Error(`${name}: HTTP ${response.status}`);
  const watcher = new TransformStream(
    {
      transform(chunk, output) {
        expectMore();
        onProgress?.((received += chunk.length));
        output.enqueue(chunk);
      },
      flush: () => clearTimeout(timer),
    },
    undefined,
    // A reader that is slow must not look like a connection that is.
    { highWaterMark: Infinity },
  );
  return new Response(response.body.pipeThrough(watcher), response);
}

/**
 * Files are served compressed and unpacked here, so that they are small on any host, whatever its headers. One is
 * cached only once it has been used, so a hotel's sign-in page never takes its place.
 *
 * The decoder takes one file at a time, so it is given none that is still on its way. Only the game itself, whose
 * progress is shown, is unpacked as it comes.
 * @template T
 * @param {string} name
 * @param {(contents: ReadableStream<Uint8Array>) => Promise<T>} use
 * @param {(bytes: number) => void} [onProgress]
 * @returns {Promise<T>}
 */
async function download(name, use, onProgress) {
  const cached = await readCache(name);
  const response = cached || (await fetchUnlessStalled(name, onProgress));
  const copy = cached ? undefined : response.clone();
  const contents = (onProgress && response.body) || (await response.blob()).stream();
  const result = await use(name.endsWith(".xz") ? new XzReadableStream(contents) : contents);
  if (copy) writeCache(name, copy);
  return result;
}

/**
 * A WebAssembly module is also cached unpacked, so that a return visit starts sooner.
 * @param {string} name
 * @param {(bytes: number) => void} [onProgress]
 * @returns {Promise<WebAssembly.Module>}
 */
export async function compile(name, onProgress) {
  const unpacked = await readCache(name);
  if (unpacked) return WebAssembly.compileStreaming(unpacked);
  /** @param {ReadableStream<Uint8Array>} contents */
  const compileAndCache = async (contents) => {
    const [first, second] = contents.tee();
    const module = await WebAssembly.compileStreaming(new Response(first, AS_WASM));
    writeCache(name, new Response(second, AS_WASM));
    return module;
  };
  return download(`${name}.xz`, compileAndCache, onProgress);
}

/**
 * Fetches a file of data once. If that fails, it may be asked for again.
 * @param {string} name
 * @returns {Promise<Uint8Array>}
 */
export function fetchData(name) {
  const fetchBytes = async () => {
    const bytes = new Uint8Array(await download(name, (contents) => new Response(contents).arrayBuffer()));
    downloaded.set(name, bytes);
    return bytes;
  };
  const bytes = requests.get(name) ?? fetchBytes();
  requests.set(name, bytes);
  bytes.catch(() => requests.delete(name));
  return bytes;
}

/** The service worker fetches whatever else a start needs, so it waits until what is here has been cached. */
export async function registerServiceWorker() {
  await Promise.all(cacheWrites);
  await navigator.serviceWorker?.register("service-worker.js").catch(console.warn);
}
