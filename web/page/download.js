// Fetches this release's files.

/**
 * @param {string} name
 * @returns {Promise<Response>}
 */
export async function download(name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new Error(`${name}: HTTP ${response.status}`);
  return response;
}

/**
 * Programs are stored gzipped and unpacked here, so that they are small on any host, whatever its headers.
 * @param {Response} response
 * @param {(bytes: number) => void} [onProgress]
 * @returns {Promise<WebAssembly.Module>}
 */
export function compile(response, onProgress) {
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, output) {
      received += chunk.length;
      onProgress?.(received);
      output.enqueue(chunk);
    },
  });
  const program = response.body?.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compileStreaming(new Response(program, { headers: { "Content-Type": "application/wasm" } }));
}
