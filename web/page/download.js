// Fetches this release's files, unpacks them, and keeps them for play without a network.

import { XzReadableStream } from "./xz.js";

const FOLDER = new URL(".", import.meta.url).href;
const AS_PROGRAM = { headers: { "Content-Type": "application/wasm" } };

/** Playing matters more than keeping, so a refusal (a private window, plain HTTP) is only logged. */
const cache = globalThis.caches?.open(FOLDER).catch(console.warn);
/** @type {Promise<unknown>[]} */
const keeping = [];
/** @type {Map<string, Promise<Uint8Array>>} */
const asked = new Map();
/** @type {Map<string, Uint8Array>} */
export const atHand = new Map();

/** @param {string} name */
async function kept(name) {
  return (await cache)?.match(FOLDER + name).catch(console.warn);
}

/**
 * @param {string} name
 * @param {Response} response
 */
function keep(name, response) {
  keeping.push(Promise.resolve(cache).then((open) => open?.put(FOLDER + name, response).catch(console.warn)));
}

/**
 * Files are stored packed and unpacked here, so that they are small on any host, whatever its headers. One is kept
 * only once it has been used, so a hotel's sign-in page never takes its place.
 * @template T
 * @param {string} name
 * @param {(contents: ReadableStream<Uint8Array>) => Promise<T>} use
 * @param {(bytes: number) => void} [onProgress]
 * @returns {Promise<T>}
 */
async function download(name, use, onProgress) {
  const earlier = await kept(name);
  const response = earlier || (await fetch(FOLDER + name));
  if (!response.ok || !response.body) throw new Error(`${name}: HTTP ${response.status}`);
  const copy = earlier ? undefined : response.clone();
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, output) {
      onProgress?.((received += chunk.length));
      output.enqueue(chunk);
    },
  });
  const contents = response.body.pipeThrough(counter);
  const result = await use(name.endsWith(".xz") ? new XzReadableStream(contents) : contents);
  if (copy) keep(name, copy);
  return result;
}

/**
 * A program is also kept unpacked, so that a return visit starts sooner.
 * @param {string} name
 * @param {(bytes: number) => void} [onProgress]
 * @returns {Promise<WebAssembly.Module>}
 */
export async function compile(name, onProgress) {
  const unpacked = await kept(name);
  if (unpacked) return WebAssembly.compileStreaming(unpacked);
  /** @param {ReadableStream<Uint8Array>} contents */
  const use = async (contents) => {
    const [first, second] = contents.tee();
    const program = await WebAssembly.compileStreaming(new Response(first, AS_PROGRAM));
    keep(name, new Response(second, AS_PROGRAM));
    return program;
  };
  return download(`${name}.xz`, use, onProgress);
}

/**
 * Fetches a file of data once. If that fails, it may be asked for again.
 * @param {string} name
 * @returns {Promise<Uint8Array>}
 */
export function fetchData(name) {
  const fetchAnew = async () => {
    const bytes = new Uint8Array(await download(name, (contents) => new Response(contents).arrayBuffer()));
    atHand.set(name, bytes);
    return bytes;
  };
  const bytes = asked.get(name) ?? fetchAnew();
  asked.set(name, bytes);
  bytes.catch(() => asked.delete(name));
  return bytes;
}

/** The service worker fetches whatever else a start needs, so it waits until what is here has been kept. */
export async function keepForOffline() {
  await Promise.all(keeping);
  await navigator.serviceWorker?.register("service-worker.js").catch(console.warn);
}
