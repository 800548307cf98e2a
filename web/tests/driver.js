// Serves a built site and plays it in Chromium. The game logs its layout whenever it comes to rest,
// so every wait here is for that line.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { after, afterEach, beforeEach } from "node:test";
import { setTimeout as delay } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import sirv from "sirv";

export const DIST = fileURLToPath(new URL("../../dist", import.meta.url));
export const UPRIGHT = { width: 390, height: 844 };
export const SIDEWAYS = { width: 568, height: 320 };
/** White takes d2 by b2-c2, and may go on to take c4 by c2-c3. */
export const CHAIN = "8B/2B6/9/1W1B5/9 w";
/** a1-b1 takes Black's last stone. */
export const WIN_IN_ONE = "9/9/9/9/W1B6 w";
/** Only so that a failure ends: software rendering on a busy machine is slow. */
const PATIENCE_MS = 180_000;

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

/** Serves from a sub-folder, with no special headers. `site.folder`, `site.refuse` and `site.link` may be changed. */
export async function serve() {
  const site = { folder: DIST, refuse: /^$/, requests: [] };
  const server = createServer((request, response) => {
    site.requests.push(request.url);
    if (!request.url.startsWith("/games/fanorona/") || site.refuse.test(request.url))
      return response.writeHead(404).end();
    request.url = request.url.slice("/games/fanorona".length);
    if (site.link) throttle(response, site.link);
    sirv(site.folder, { dev: true })(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return Object.assign(site, { address: `http://127.0.0.1:${server.address().port}/games/fanorona/`, close });
}

export function launch(pixelRatio = 1) {
  return chromium.launch({
    executablePath: execFileSync("which", [process.env.CHROMIUM ?? "chromium"], { encoding: "utf8" }).trim(),
    args: [
      "--use-angle=swiftshader",
      "--enable-unsafe-swiftshader",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      // An emulated ratio alone gives the canvas the wrong size.
      `--force-device-scale-factor=${pixelRatio}`,
    ],
  });
}

/** One browser for a file's tests, and a fresh site for each. */
export async function useSite() {
  const [browser, site] = [await launch(), await serve()];
  beforeEach(() => Object.assign(site, { folder: DIST, refuse: /^$/, requests: [] }));
  afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
  after(() => browser.close().finally(site.close));
  return { browser, site };
}

/** A browser profile whose first visit finds these settings saved. The default is the cheapest view. */
export async function newProfile(browser, options = {}, settings = "view:Flat") {
  const context = await browser.newContext({ viewport: SIDEWAYS, hasTouch: true, reducedMotion: "reduce", ...options });
  context.setDefaultTimeout(PATIENCE_MS);
  if (settings) {
    await context.addInitScript((text) => {
      if (location.protocol === "http:") localStorage["fanorona.saves/settings"] ??= JSON.stringify(text);
    }, `(version:1,data:(${settings}))`);
  }
  return context;
}

export async function until(isTrue, explain = () => "") {
  const deadline = Date.now() + PATIENCE_MS;
  while (!(await isTrue())) {
    if (Date.now() > deadline) throw new Error(`never true: ${isTrue}\n${explain()}`);
    await delay(20);
  }
}

export function layoutIn(line) {
  return JSON.parse(line.match(/ layout (\{.*\})/)?.[1] ?? "null");
}

/** Where a point or a button is. */
export function placeOf(layout, label) {
  const all = [...layout.points, ...layout.buttons];
  const found = all.find(([name]) => name === label) ?? all.find(([name]) => name.startsWith(label));
  if (!found) throw new Error(`no ${label} among ${layout.buttons.map(([name]) => name)}`);
  return found.slice(1);
}

/** Plays the first step on offer, as a turn of its own. */
export async function playAStep(player) {
  await player.tap(...player.layout.steps[0]);
  if (player.has("Approach")) await player.tap("Approach");
  if (player.has("End turn")) await player.tap("End turn");
}

export async function playOut(player) {
  while (player.layout.dialog !== "Result") await playAStep(player);
}

export class Player {
  lines = [];
  errors = [];
  layouts = 0;

  constructor(page) {
    this.page = page;
    page.on("pageerror", (error) => this.errors.push(String(error)));
    page.on("console", (message) => {
      const text = message.text();
      if (layoutIn(text)) [this.layout, this.layouts] = [layoutIn(text), this.layouts + 1];
      else this.lines.push(text.replace(/^%c.*%c | color: red.*| color: whitesmoke.*/g, ""));
      if (message.type() === "error") this.errors.push(text);
    });
  }

  static async visit(context, site, query = {}, fragment = "") {
    const player = new Player(await context.newPage());
    await player.open(site, query, fragment);
    return player;
  }

  async open(site, query = {}, fragment = "") {
    await this.page.goto("about:blank");
    await this.rest(() =>
      this.page.goto(`${site.address}?${new URLSearchParams({ ...query, "trace-layout": "" })}${fragment}`),
    );
    await this.page.waitForSelector("body[data-state=playing]");
  }

  async reload() {
    await this.page.evaluate(() => history.replaceState(history.state, "", "?trace-layout"));
    await this.rest(() => this.page.reload());
  }

  until(isTrue) {
    const explain = () => [...this.lines, ...this.errors, JSON.stringify(this.layout?.buttons)].join("\n");
    return until(() => {
      if (this.errors.some((text) => text.startsWith("stopped"))) throw new Error(explain());
      return isTrue();
    }, explain);
  }

  /** Does something, and waits for the screen to come to rest. */
  async rest(act) {
    const before = this.layouts;
    await act();
    await this.until(() => this.layouts > before);
  }

  has(label) {
    return this.layout.buttons.some(([name]) => name.startsWith(label));
  }

  at(label) {
    return placeOf(this.layout, label);
  }

  async tap(...labels) {
    for (const label of labels) {
      // A notice may lie over it for a while.
      await this.until(() => this.has(label) || this.layout.points.some(([name]) => name === label));
      await this.rest(() => this.page.touchscreen.tap(...this.at(label)));
    }
  }

  async press(...keys) {
    for (const key of keys) await this.rest(() => this.page.keyboard.press(key));
  }

  /** Each event is a type and the points under the fingers. */
  async touch(...events) {
    const session = await this.page.context().newCDPSession(this.page);
    await this.rest(async () => {
      for (const [type, ...points] of events) {
        const touchPoints = points.map((point, id) => ({ x: this.at(point)[0], y: this.at(point)[1], id }));
        await session.send("Input.dispatchTouchEvent", { type, touchPoints });
      }
    });
  }

  logged(word) {
    return this.lines.filter((line) => line.startsWith(`${word} `)).map((line) => line.slice(word.length + 1));
  }

  said(words) {
    return this.until(async () => (await this.page.textContent("#speech")).includes(words));
  }
}
