// Plays the game through its log. With `trace-layout` it logs where everything is whenever it comes to rest.

import { execFileSync } from "node:child_process";
import { setTimeout as delay } from "node:timers/promises";
import { binary } from "./processes.js";

/** Only so that a failure ends: software rendering on a busy machine is slow. */
export const TIMEOUT_MS = 180_000;
/** The line that stands in the log for the end of a click. */
export const RELEASED = "pointer released";

export async function until(isTrue, explain = () => "") {
  const deadline = Date.now() + TIMEOUT_MS;
  while (!(await isTrue())) {
    if (Date.now() > deadline) throw new Error(`never true: ${isTrue}\n${explain()}`);
    await delay(15);
  }
}

/** A subclass passes the log to `receive`, and has `click(places)`. */
export class Player {
  lines = [];
  errors = [];
  playsWell = false;
  #layouts = 0;
  #releases = 0;
  #releasesBeforeLayout = 0;

  receive(line) {
    const layout = line.match(/ layout (\{.*\})/)?.[1];
    if (layout) {
      this.layout = JSON.parse(layout);
      this.#layouts += 1;
      this.#releasesBeforeLayout = this.#releases;
    } else if (line === RELEASED) {
      this.#releases += 1;
    } else {
      // Without the level, the source's name and the console's styles.
      this.lines.push(line.replace(/^%c.*%c |^\S+ +INFO fanorona\S*: | color: red.*| color: whitesmoke.*/g, ""));
    }
  }

  /** For a subclass that must ask for the log. */
  async readLog() {}

  until(isTrue) {
    const explain = () => [...this.lines, ...this.errors, JSON.stringify(this.layout)].join("\n");
    const check = async () => {
      await this.readLog();
      if (this.errors.some((text) => text.startsWith("stopped"))) throw new Error(explain());
      return isTrue();
    };
    return until(check, () => `${isTrue}\n${explain()}`);
  }

  /** Does something, and waits for the next layout. */
  async settle(act) {
    const before = this.#layouts;
    await act();
    await this.until(() => this.#layouts > before);
  }

  has(label) {
    return this.layout.buttons.some(([name]) => name.startsWith(label));
  }

  /** Where a point or a button is, if it is on show. */
  at(label) {
    const all = [...this.layout.points, ...this.layout.buttons];
    return (all.find(([name]) => name === label) ?? all.find(([name]) => name.startsWith(label)))?.slice(1);
  }

  /** The pointer's move to a place is answered by a layout too, so this waits for one that follows the last release. */
  async #clickAndSettle(labels) {
    // A notice may lie over a button for a while.
    await this.until(() => labels.every((label) => this.at(label)));
    const releases = this.#releases + labels.length;
    await this.click(labels.map((label) => this.at(label)));
    await this.until(() => this.#releasesBeforeLayout >= releases);
  }

  async tap(...labels) {
    for (const label of labels) await this.#clickAndSettle([label]);
  }

  /** Taps a stone and its target, with no wait between them. */
  step(from, to) {
    return this.#clickAndSettle([from, to]);
  }

  /** The first on offer, or the engine's for a player who `playsWell`, so that the game soon ends. */
  chooseStep() {
    const { board, steps } = this.layout;
    if (!this.playsWell || this.has("End turn")) return steps[0];
    const variant = this.layout.points.length === 25 ? "dimy" : "tsivy";
    const flags = ["analyse", "--lines=1", "--nodes=20000", "--hash=1", `--variant=${variant}`, board];
    return execFileSync(binary("fanorona-cli"), flags, { encoding: "utf8" })
      .match(/ (\w\d)-(\w\d)/)
      .slice(1);
  }

  /** Plays one step, as a turn of its own. */
  async playTurn() {
    await this.step(...this.chooseStep());
    if (this.has("Approach")) await this.tap("Approach");
    if (this.has("End turn")) await this.tap("End turn");
  }

  /** In a live game layouts also come of the other player and the connection, so this waits for its own effect. */
  async playLiveStep() {
    const before = this.layout.board;
    await this.step(...this.chooseStep());
    await this.until(() => this.layout.board !== before || this.has("Approach"));
    if (this.layout.board === before) await this.tap("Approach");
    await this.until(() => this.layout.board !== before);
  }

  async playToEnd() {
    this.playsWell = true;
    while (this.layout.dialog !== "Result") await this.playTurn();
  }

  untilDialog(name) {
    return this.until(() => this.layout.dialog === name);
  }

  /** The rest of each line that begins with this word. */
  logged(word) {
    return this.lines.filter((line) => line.startsWith(`${word} `)).map((line) => line.slice(word.length + 1));
  }
}
