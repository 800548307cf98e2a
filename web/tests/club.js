// The real server, with the built site, behind a proxy that can cut its sockets. And the desktop game, to play there.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import readQr from "jsqr";
import { PNG } from "pngjs";
import { DIST, layoutIn, Player, until } from "./driver.js";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
/** `scripts/test` builds these. */
export const program = (name) => resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "debug", name);

/** Starts a program in a folder of its own, for as long as the test lasts. */
function start(t, file, flags, env = {}) {
  const cwd = mkdtempSync(join(tmpdir(), "fanorona-"));
  const child = spawn(file, flags, { cwd, env: { ...process.env, NO_COLOR: "1", ...env } });
  const ended = once(child, "exit");
  t.after(async () => {
    child.kill();
    await ended;
    rmSync(cwd, { recursive: true });
  });
  return child;
}

export async function openClub(t) {
  const log = [];
  const server = start(t, program("fanorona-server"), ["--listen", "127.0.0.1:0", "--site", DIST]);
  createInterface(server.stderr).on("line", (line) => log.push(line));
  const port = () => log.join().match(/listening on http:\/\/127\.0\.0\.1:(\d+)/)?.[1];
  await until(port, () => log.join("\n"));

  const [sockets, club] = [new Set(), { log, isCut: false }];
  const proxy = createServer({ noDelay: true }, (near) => {
    if (club.isCut) return near.destroy();
    const far = connect({ port: Number(port()), host: "127.0.0.1", noDelay: true });
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from);
      from.on("error", () => {}).on("close", () => sockets.delete(from) && to.end());
      from.pipe(to);
    }
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  const cut = () => {
    club.isCut = true;
    sockets.forEach((socket) => socket.destroy());
  };
  t.after(() => proxy.close() && cut());
  return Object.assign(club, { address: `http://127.0.0.1:${proxy.address().port}/`, cut });
}

/** The QR code on show, as a camera reads it. */
export async function scan(player) {
  const { data, width, height } = PNG.sync.read(await player.page.screenshot());
  return readQr(new Uint8ClampedArray(data), width, height).data;
}

/** The desktop game in a virtual screen. It is played as a page is, through its log. */
export class Desktop extends Player {
  static async start(t, ...flags) {
    const screen = start(t, "Xvfb", ["-displayfd", "1", "-noreset", "-screen", "0", "1280x800x24"]);
    const [number] = await once(createInterface(screen.stdout), "line");
    const env = { DISPLAY: `:${number}`, WAYLAND_DISPLAY: "" };
    const xdotool = (...words) =>
      execFileSync("xdotool", words.map(String), { env: { ...process.env, ...env }, encoding: "utf8" }).trim();
    const game = start(t, program("fanorona"), ["--trace-layout", "--data-dir", ".", ...flags], env);
    const desktop = new Desktop({
      on: () => {},
      touchscreen: { tap: (x, y) => xdotool("mousemove", x, y, "click", 1) },
      keyboard: { press: (key) => xdotool("key", key), type: (text) => xdotool("type", text) },
      title: () => xdotool("getwindowfocus", "getwindowname"),
    });
    createInterface(game.stderr).on("line", (line) => {
      if (layoutIn(line)) [desktop.layout, desktop.layouts] = [layoutIn(line), desktop.layouts + 1];
      else desktop.lines.push(line.replace(/^.*?fanorona\S*: /, ""));
    });
    await desktop.until(() => desktop.layout);
    // Small and flat is much quicker to draw.
    const place = ["windowmove", 0, 0, "windowsize", "--sync", 400, 700, "windowfocus", "--sync"];
    xdotool("search", "--sync", "--onlyvisible", "--name", "Fanorona", ...place);
    await desktop.until(() => desktop.layout.buttons.every(([, x]) => x < 400));
    return desktop;
  }
}
