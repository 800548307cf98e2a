// Plays the built site in Chromium. A page load costs as much as dozens of taps, so tests share a page where they can.

import { execFileSync } from "node:child_process";
import { after } from "node:test";
import { chromium } from "playwright-core";
import { IS_LONG } from "./mode.js";
import { pageScript } from "./page-script.js";
import { Player, TIMEOUT_MS } from "./player.js";
import { serveSite } from "./site.js";

export const UPRIGHT = { width: 390, height: 844 };
export const SIDEWAYS = { width: 568, height: 320 };
export const PHONE = { viewport: UPRIGHT, isMobile: true };
export const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };
/** The settings that are cheapest to draw. */
export const FLAT = "view:Flat,speed:Fast";

/** Most of a test's time goes in drawing with no graphics card, so the short run draws a quarter of the pixels. */
const SCALE = IS_LONG ? 1 : 0.5;

/** A name for loopback that, unlike 127.0.0.1, is not a secure context. */
const PLAIN_HOST = "club.test";

/** A site or a server as a phone on its network finds it. Only the browser knows this address. */
export const overPlainHttp = ({ address }) => ({ address: address.replace("127.0.0.1", PLAIN_HOST) });

/** It draws with Mesa, which is twice as quick as Chromium's own software renderer. */
export function launch(scale = 1) {
  return chromium.launch({
    executablePath: execFileSync("which", [process.env.CHROMIUM ?? "chromium"], { encoding: "utf8" }).trim(),
    args: [
      "--use-angle=gl-egl",
      "--enable-gpu",
      "--ignore-gpu-blocklist",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      "--no-proxy-server",
      `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`,
      `--force-device-scale-factor=${scale}`,
    ],
  });
}

/** One browser for a file's tests. */
export async function useBrowser() {
  const browser = await launch(SCALE);
  after(() => browser.close());
  return browser;
}

/** A host that lasts as long as the test. */
export async function useSite(t) {
  const site = await serveSite();
  t.after(site.close);
  return site;
}

/** A browser profile whose first visit finds these settings saved. */
export async function newProfile(browser, { settings = FLAT, realTime, ...options } = {}) {
  const context = await browser.newContext({ viewport: SIDEWAYS, hasTouch: true, reducedMotion: "reduce", ...options });
  context.setDefaultTimeout(TIMEOUT_MS);
  await context.addInitScript(pageScript({ realTime }));
  if (settings) {
    await context.addInitScript((text) => {
      if (location.protocol === "http:") localStorage["fanorona.saves/settings"] ??= JSON.stringify(text);
    }, `(version:1,data:(${settings}))`);
  }
  return context;
}

/** A profile that lasts as long as the test. */
export async function useProfile(t, browser, options) {
  const context = await newProfile(browser, { deviceScaleFactor: SCALE, ...options });
  t.after(() => context.close());
  return context;
}

export class ChromiumPlayer extends Player {
  constructor(page) {
    super();
    this.page = page;
    page.on("pageerror", (error) => this.errors.push(String(error)));
    page.on("console", (message) => {
      this.receive(message.text());
      if (message.type() === "error") this.errors.push(message.text());
    });
  }

  static async visit(context, site, query = {}, fragment = "") {
    const player = new ChromiumPlayer(await context.newPage());
    await player.open(site, query, fragment);
    return player;
  }

  async open(site, query = {}, fragment = "") {
    await this.page.goto("about:blank");
    await this.settle(() =>
      this.page.goto(`${site.address}?${new URLSearchParams({ ...query, "trace-layout": "" })}${fragment}`),
    );
    await this.page.waitForSelector("body[data-state=playing]");
  }

  async reload() {
    await this.page.evaluate(() => history.replaceState(history.state, "", "?trace-layout"));
    // The old page may log a layout until it goes, and a tap that trusted it would fall on the loading screen.
    this.page.once("domcontentloaded", () => (this.layout = undefined));
    await this.page.reload();
    await this.until(() => this.layout);
  }

  /** Starts a game for two people from a pasted position, and forgets what was logged and said before. */
  async startFrom(position) {
    this.lines = [];
    await this.page.evaluate((text) => {
      document.getElementById("speech").replaceChildren();
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    }, position);
    await this.until(() => this.logged("game").length > 0 && this.layout.board === `${position} 0 1`);
  }

  async click(places) {
    for (const place of places) await this.page.touchscreen.tap(...place);
  }

  async press(...keys) {
    for (const key of keys) await this.settle(() => this.page.keyboard.press(key));
  }

  /** Each event is a type and the points under the fingers. */
  async touch(...events) {
    const session = await this.page.context().newCDPSession(this.page);
    await this.settle(async () => {
      for (const [type, ...points] of events) {
        const touchPoints = points.map((point, id) => ({ x: this.at(point)[0], y: this.at(point)[1], id }));
        await session.send("Input.dispatchTouchEvent", { type, touchPoints });
      }
    });
  }

  /** The name of what a screen reader would say has the focus. */
  focused() {
    return this.page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
  }

  title() {
    return this.page.title();
  }

  /** What is on the clipboard. A page on plain HTTP cannot read it, so it is pasted in another tab. */
  async clipboard() {
    const text = await this.page.evaluate(() => navigator.clipboard?.readText());
    if (text !== undefined) return text;
    const tab = await this.page.context().newPage();
    await tab.setContent("<textarea></textarea>");
    await tab.press("textarea", "ControlOrMeta+v");
    return tab.inputValue("textarea").finally(() => tab.close());
  }

  /** Presses "Copy the link", and gives what it put on the clipboard. */
  async copyLink() {
    await this.page.evaluate(() => {
      document.getElementById("speech").replaceChildren();
      return navigator.clipboard?.writeText("");
    });
    await this.tap("Copy the link");
    await this.said("Copied");
    return this.clipboard();
  }

  /** Waits until a screen reader has been given these words. */
  said(words) {
    return this.until(async () => (await this.page.textContent("#speech")).includes(words));
  }

  /** The entries of local storage whose keys hold this text. */
  async stored(text) {
    const entries = await this.page.evaluate(() => Object.entries(localStorage));
    return entries.filter(([key]) => key.includes(text)).map(([, value]) => value);
  }
}
