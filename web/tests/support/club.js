// A hosted club whose servers can be killed, and members who are only a socket.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import WebSocket from "ws";
import { until } from "./player.js";
import { binary, startProcess } from "./processes.js";
import { DIST } from "./site.js";

async function startPostgres(t) {
  const script = spawn(fileURLToPath(new URL("../../../scripts/postgres", import.meta.url)));
  t.after(() => script.stdin.end());
  const [folder] = await once(createInterface(script.stdout), "line");
  return `postgres://fanorona@localhost:5432/postgres?host=${folder}`;
}

/** A server that comes back on the same port. */
async function startNode(t, flags, env) {
  let [child, port, output] = [undefined, "0", ""];
  const start = async () => {
    output = "";
    child = startProcess(t, binary("fanorona-server"), [...flags, "--listen", `127.0.0.1:${port}`], env);
    for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (output += text));
    const isReady = () => output.includes(flags.includes("--club") ? "#organise=" : "listening on");
    await until(isReady, () => output);
    port = output.match(/listening on http:\/\/127\.0\.0\.1:(\d+)/)[1];
  };
  await start();
  return {
    address: `http://127.0.0.1:${port}/`,
    output,
    async kill() {
      child.kill("SIGKILL");
      await once(child, "exit");
    },
    start,
  };
}

/** With PostgreSQL there is a second node. */
export async function hostClub(t, kind) {
  const folder = mkdtempSync(join(tmpdir(), "fanorona-"));
  const database = kind === "PostgreSQL" ? await startPostgres(t) : `sqlite:${folder}/games`;
  const flags = ["--site", DIST, "--database", database];
  const env = { XDG_DATA_HOME: folder, DISPLAY: "", WAYLAND_DISPLAY: "" };
  const nodes = [await startNode(t, ["--club", ...flags], env)];
  if (kind === "PostgreSQL") nodes.push(await startNode(t, flags, env));
  t.after(() => rmSync(folder, { recursive: true }));
  const { output } = nodes[0];
  return { nodes, code: output.match(/Code: (\w+)/)[1], organiserFragment: output.match(/#organise=\S+/)[0] };
}

/** One request on a socket of its own, sent until it is answered. */
export async function ask(node, request) {
  let answer;
  await until(async () => {
    const socket = new WebSocket(`${node.address.replace("http", "ws")}v1/socket`);
    answer = await new Promise((resolve) => {
      socket.on("open", () => socket.send(JSON.stringify(request)));
      socket.on("message", (text) => resolve(JSON.parse(text)));
      for (const end of ["error", "close"]) socket.on(end, () => resolve(undefined));
    });
    socket.terminate();
    return answer;
  });
  return answer;
}

/** A member with no browser. */
export async function scriptedPlayer(node, code, name) {
  const key = `the secret key of ${name}`;
  await ask(node, { type: "join-club", code, name, key });
  return {
    name,
    async act(game, action) {
      await until(async () => {
        const { seq, status } = await ask(node, { type: "follow", game });
        return status !== "playing" || (await ask(node, { type: "act", game, key, seq, action })).type === "state";
      });
    },
    async playTurn(game) {
      const { position } = await ask(node, { type: "follow", game });
      const lines = execFileSync(binary("fanorona-cli"), ["analyse", "--lines=1", "--nodes=100", "--hash=1", position]);
      await this.act(game, { turn: String(lines).match(/ (\w\d-\S+)/)[1] });
    },
    resign(game) {
      return this.act(game, "resign");
    },
  };
}
