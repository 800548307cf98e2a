// A static host for the built site.

import { once } from "node:events";
import { createServer } from "node:http";
import { basename } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

export const DIST = fileURLToPath(new URL("../../../dist", import.meta.url));
const XZ_START = Buffer.from("fd377a585a00", "hex");
const FOLDER = "/games/fanorona";

/** Sends a response no faster than a link that all of a site's responses share. */
function throttle(response, link) {
  const [write, end] = [response.write.bind(response), response.end.bind(response)];
  let sent = delay(link.roundTripMs);
  response.write = (chunk) => {
    sent = sent.then(async () => {
      link.freeAt = Math.max(link.freeAt ?? 0, performance.now() - 20) + (chunk.length * 8000) / link.bitsPerSecond;
      await delay(link.freeAt - performance.now());
      write(chunk);
    });
    return true;
  };
  response.end = () => sent.then(() => end());
}

/**
 * Serves from a sub-folder, with no special headers. A test may change `folder`, `refuse` (the paths that get a 404),
 * `stall` (those whose answer begins and never ends), `overrides` (a status, a type and a body, by path) and `link` (a slow connection).
 * `sent` has the name and the size of each file that was served.
 */
export async function serveSite() {
  const site = { folder: DIST, refuse: /^$/, stall: /^$/, overrides: {}, requests: [], sent: [] };
  const server = createServer((request, response) => {
    site.requests.push(request.url);
    if (!request.url.startsWith(`${FOLDER}/`) || site.refuse.test(request.url)) return response.writeHead(404).end();
    request.url = request.url.slice(FOLDER.length);
    const override = site.overrides[request.url.split("?")[0]];
    if (override) return response.writeHead(override.status, { "Content-Type": override.type }).end(override.body);
    if (site.stall.test(request.url)) return response.writeHead(200).write(XZ_START);
    if (site.link) throttle(response, site.link);
    const setHeaders = (_, path, { size }) => site.sent.push({ name: basename(path) || "index.html", bytes: size });
    sirv(site.folder, { dev: true, setHeaders })(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return Object.assign(site, {
    address: `http://127.0.0.1:${server.address().port}${FOLDER}/`,
    countRequests: (path) => site.requests.filter((url) => path.test(url)).length,
    close() {
      server.close();
      server.closeAllConnections();
    },
  });
}
