// Requests for a release's files, for the page and the service worker.

const STALL_MS = 30_000;

export class HttpError extends Error {
  /** @param {Response} response */
  constructor({ url, status }) {
    super(`${url}: HTTP ${status}`);
    this.status = status;
  }
}

/**
 * Ends with an error if nothing comes for a while, where a browser would wait for many minutes.
 * @param {string} address
 * @param {(bytes: number) => void} [onProgress]
 * @param {RequestCache} [cache]
 * @returns {Promise<Response>}
 */
export async function fetchUnlessStalled(address, onProgress, cache) {
  const request = new AbortController();
  let [timer, received] = [0, 0];
  const expectMore = () => {
    clearTimeout(timer);
    timer = setTimeout(() => request.abort(new Error(`${address}: the download has stalled`)), STALL_MS);
  };
  expectMore();
  const response = await fetch(address, { signal: request.signal, cache });
  if (!response.ok || !response.body) throw new HttpError(response);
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
