// Fetches this release's files, unpacks them, and caches them for offline play.

import { XzReadableStream } from "xz-decompress";
import { fetchUnlessStalled, HttpError } from "./fetch.js";
import { cache, RELEASE } from "./release.js";

const AS_WASM = { headers: { "Content-Type": "application/wasm" } };
/** Plain HTTP has none. */
const HAS_CACHE = "caches" in globalThis;

/** The host has a later release, in which this file is different. */
export class OutdatedError extends Error {}

/** @type {Promise<unknown>[]} */
const cacheWrites = [];
/** @type {Map<string, Promise<Blob>>} */
const onTheirWay = new Map();
/** @type {((name: string, bytes: number | undefined) => void)[]} */
const watchers = [];
/** @type {Map<string, Uint8Array>} */
export const downloaded = new Map();

/** @param {(typeof watchers)[number]} watcher Is told how much of a file has come, and `undefined` at its end. */
export function watchDownloads(watcher) {
  watchers.push(watcher);
}

/**
 * Playing matters more than caching, so a refusal (a private window, a full disk) is only logged.
 * @param {string} name
 */
async function readCache(name) {
  return (HAS_CACHE && (await cache.read(name).catch(console.warn))) || undefined;
}

/**
 * @param {string} name
 * @param {Response} response
 */
async function writeCache(name, response) {
  if (!HAS_CACHE) return;
  const write = cache.put(name, response).catch(console.warn);
  cacheWrites.push(write);
  await write;
}

export const cacheWritesDone = () => Promise.all(cacheWrites);

/**
 * A host keeps only its latest release, whose copy of a file will do if it is the same.
 * @param {string} name
 * @returns {Promise<Response>}
 */
async function request(name) {
  /** @param {number} bytes */
  const onProgress = (bytes) => watchers.forEach((watcher) => watcher(name, bytes));
  try {
    return await fetchUnlessStalled(cache.address(name), onProgress);
  } catch (error) {
    if (!(error instanceof HttpError)) throw error;
    /** @type {import("./release-cache.js").Release} */
    const latest = await (await fetchUnlessStalled(`${cache.site}release.json`, undefined, "no-cache")).json();
    if (latest.folder === RELEASE.folder) throw error;
    if (latest.files[name]?.hash !== RELEASE.files[name].hash) throw new OutdatedError(`${name} has been replaced`);
    return fetchUnlessStalled(`${cache.site}${latest.folder}/${name}`, onProgress);
  }
}

/**
 * A file as the host has it, from the cache if it is there. Those who ask at the same time share one request.
 * @param {string} name
 * @returns {Promise<Blob>}
 */
export function fetchFile(name) {
  const fetchAndCache = async () => {
    const cached = await readCache(name);
    if (cached) return cached.blob();
    const contents = await (await request(name)).blob();
    if (HAS_CACHE) await cache.check(name, contents);
    await writeCache(name, new Response(contents));
    return contents;
  };
  const finish = () => {
    onTheirWay.delete(name);
    watchers.forEach((watcher) => watcher(name, undefined));
  };
  const contents = onTheirWay.get(name) ?? fetchAndCache().finally(finish);
  onTheirWay.set(name, contents);
  return contents;
}

/**
 * Files are served compressed and unpacked here, so that they are small on any host, whatever its headers. The
 * decoder takes one file at a time, so it is given none that is still on its way, other than the game.
 * @param {string} name
 * @returns {Promise<ReadableStream<Uint8Array>>}
 */
async function unpack(name) {
  const contents = (await fetchFile(name)).stream();
  return name.endsWith(".xz") ? new XzReadableStream(contents) : contents;
}

/**
 * A WebAssembly module is also cached unpacked, so that a return visit starts sooner.
 * @param {string} name
 * @param {() => Promise<ReadableStream<Uint8Array>>} open
 * @returns {Promise<WebAssembly.Module>}
 */
export async function compile(name, open = () => unpack(`${name}.xz`)) {
  const unpacked = await readCache(name);
  if (unpacked) return WebAssembly.compileStreaming(unpacked);
  const [first, second] = (await open()).tee();
  const module = await WebAssembly.compileStreaming(new Response(first, AS_WASM));
  writeCache(name, new Response(second, AS_WASM));
  return module;
}

/** The game is unpacked and compiled as it comes, and cached only once that has worked. */
export async function compileGame() {
  const name = "game.wasm.xz";
  /** @type {Response | undefined} */
  let copy;
  const module = await compile("game.wasm", async () => {
    const cached = await readCache(name);
    const response = cached ?? (await request(name));
    if (!cached) copy = response.clone();
    return new XzReadableStream(/** @type {ReadableStream<Uint8Array>} */ (response.body));
  });
  if (copy) writeCache(name, copy);
  return module;
}

/**
 * Fetches a file of data once. If that fails, it may be asked for again.
 * @param {string} name
 * @returns {Promise<Uint8Array>}
 */
export async function fetchData(name) {
  const bytes = downloaded.get(name) ?? new Uint8Array(await new Response(await unpack(name)).arrayBuffer());
  downloaded.set(name, bytes);
  return bytes;
}

/**
 * Runs it inline, as the page's first script is run, so a host's security policy need allow nothing more.
 * @param {string} name
 */
export async function runScript(name) {
  const script = document.createElement("script");
  script.text = await new Response(await unpack(name)).text();
  document.head.append(script);
}
