// The real server, with the built site, behind a proxy that can cut its sockets.

import { once } from "node:events";
import { connect, createServer } from "node:net";
import { createInterface } from "node:readline";
import { until } from "./player.js";
import { binary, startProcess } from "./processes.js";
import { DIST } from "./site.js";

export async function startServer(t) {
  const log = [];
  const child = startProcess(t, binary("fanorona-server"), [
    "--listen",
    "127.0.0.1:0",
    "--site",
    DIST,
    "--database",
    "sqlite:games",
  ]);
  createInterface(child.stderr).on("line", (line) => log.push(line));
  const port = () => log.join().match(/listening on http:\/\/127\.0\.0\.1:(\d+)/)?.[1];
  await until(port, () => log.join("\n"));

  const sockets = new Set();
  let isCut = false;
  const proxy = createServer({ noDelay: true }, (client) => {
    if (isCut) return client.destroy();
    const upstream = connect({ port: Number(port()), host: "127.0.0.1", noDelay: true });
    for (const [from, to] of [
      [client, upstream],
      [upstream, client],
    ]) {
      sockets.add(from);
      from.on("error", () => {}).on("close", () => sockets.delete(from) && to.end());
      from.pipe(to);
    }
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  const server = {
    address: `http://127.0.0.1:${proxy.address().port}/`,
    /** Ends every connection, and refuses new ones until `restore`. */
    cut() {
      isCut = true;
      for (const socket of sockets) socket.destroy();
    },
    restore() {
      isCut = false;
    },
    /** The server's own record of the latest game, as a list of turns. */
    async turns() {
      const game = log.findLast((line) => line.includes("game made")).match(/game=(\w+)/)[1];
      const record = await (await fetch(`${server.address}v1/games/${game}.fgn`)).text();
      return record.match(/\b[a-i][1-5]-[a-i][1-5][\w-]*/g);
    },
  };
  t.after(() => proxy.close() && server.cut());
  return server;
}
