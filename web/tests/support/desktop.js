// Plays the desktop game in a virtual screen.

import { execFileSync } from "node:child_process";
import { createInterface } from "node:readline";
import { Player, RELEASED } from "./player.js";
import { binary, startProcess, startScreen } from "./processes.js";

export class DesktopPlayer extends Player {
  #screen;

  static async start(t) {
    const player = new DesktopPlayer();
    player.#screen = await startScreen(t, "400x700");
    const game = startProcess(t, binary("fanorona"), ["--trace-layout", "--data-dir", "."], player.#screen);
    createInterface(game.stderr).on("line", (line) => player.receive(line));
    await player.until(() => player.layout);
    // Small and flat is much quicker to draw.
    const place = ["windowmove", 0, 0, "windowsize", "--sync", 400, 700, "windowfocus", "--sync"];
    player.#xdotool("search", "--sync", "--onlyvisible", "--name", "Fanorona", ...place);
    await player.until(() => player.layout.buttons.every(([, x]) => x < 400));
    return player;
  }

  #xdotool(...words) {
    const env = { ...process.env, ...this.#screen };
    return execFileSync("xdotool", words.map(String), { env, encoding: "utf8" }).trim();
  }

  /** The game does not log releases. One command sends them all, with no pause after the pointer's moves. */
  click(places) {
    this.#xdotool(...places.flatMap((place) => ["mousemove", ...place, "mousedown", 1, "mouseup", 1]));
    places.forEach(() => this.receive(RELEASED));
  }

  async press(...keys) {
    for (const key of keys) await this.settle(() => this.#xdotool("key", key));
  }

  type(text) {
    return this.settle(() => this.#xdotool("type", text));
  }

  title() {
    return this.#xdotool("getwindowfocus", "getwindowname");
  }
}
