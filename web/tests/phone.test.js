import assert from "node:assert/strict";
import { test } from "node:test";
import { CHAIN, newProfile, Player, SIDEWAYS, UPRIGHT, useSite, WIN_IN_ONE } from "./driver.js";

const { browser, site } = await useSite();
const PHONE = { viewport: UPRIGHT, isMobile: true };

test("Back closes a dialog or returns to the screen before, also after a reload, and only Home leaves", async () => {
  const player = await Player.visit(await newProfile(browser), site, { position: CHAIN, opponent: "human" });
  const back = async () => {
    await player.rest(() => player.page.evaluate(() => history.back()));
    return `${player.layout.screen} ${player.layout.dialog}`.trim();
  };
  await player.tap("Menu", "Analyse", "Menu", "Close", "Menu", "Moves");
  assert.deepEqual([await back(), await back(), await back()], ["Study Menu", "Study", "Play"]);
  await player.tap("Menu");
  await player.reload();
  assert.equal(await back(), "Home");
  await player.page.goBack();
  assert.equal(player.page.url(), "about:blank");
});

test("the screen stays on during a game, until the player is idle or goes home", async () => {
  const context = await newProfile(browser);
  await context.addInitScript(() => {
    globalThis.locks = 0;
    const request = async () => (globalThis.locks++, { release: () => globalThis.locks-- });
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
    const { setTimeout } = globalThis;
    globalThis.setTimeout = (act, delay, ...rest) => {
      if (delay >= 60_000) globalThis.becomeIdle = act;
      return setTimeout(act, delay, ...rest);
    };
  });
  const player = await Player.visit(context, site, { position: CHAIN, opponent: "human" });
  const locks = () => player.page.evaluate("locks");
  assert.equal(await locks(), 1);
  await player.page.evaluate("becomeIdle()");
  assert.equal(await locks(), 0);
  await player.tap("Menu");
  assert.equal(await locks(), 1);
  await player.tap("Home");
  assert.equal(await locks(), 0);
});

test("a win on a phone is felt, shared by the sheet, and followed by offers to keep it", async () => {
  const context = await newProfile(browser, PHONE);
  await context.addInitScript(() => {
    globalThis.calls = [];
    navigator.vibrate = () => globalThis.calls.push("vibrate");
    navigator.share = async ({ url }) => globalThis.calls.push(new URL(url).hash.slice(0, 4));
    navigator.storage.persist = async () => !globalThis.calls.push("persist");
  });
  const player = await Player.visit(context, site, { position: WIN_IN_ONE, opponent: "novice" });
  await player.page.evaluate(() => {
    const prompt = async () => globalThis.calls.push("install");
    dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
  });
  await player.tap("a1", "b1");
  await player.said("may clear your games");
  await player.tap("Install the game", "Install the game", "More", "Share", "Send the link");
  assert.deepEqual((await player.page.evaluate("calls")).sort(), ["#v2.", "install", "persist", "vibrate"]);
});

test("a clock is charged for the time that the phone slept", async () => {
  const player = await Player.visit(await newProfile(browser, PHONE), site);
  await player.tap("Skip", "New game", "A friend", "10+5", "Start", "f2", "e3");
  await player.page.evaluate(() => {
    const show = (hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    };
    show(true);
    const { now } = Date;
    Date.now = () => now() + 11 * 60_000;
    show(false);
  });
  await player.said("Black ran out of time");
});

test("lost graphics come back by themselves, but not again and again", async () => {
  const player = await Player.visit(await newProfile(browser), site, { position: CHAIN, opponent: "human" });
  const lose = (restarted) =>
    player.page.evaluate((justNow) => {
      if (justNow) history.replaceState({ ...history.state, restarted: Date.now() }, "");
      document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext();
    }, restarted);
  await player.tap("b2", "c2");
  await Promise.all([player.page.waitForEvent("load"), lose(false)]);
  await player.rest(() => player.page.waitForSelector("body[data-state=starting], body[data-state=playing]"));
  await player.tap("c3");
  assert.deepEqual(player.logged("turn"), ["b2-c2A-c3A"]);
  await lose(true);
  await player.page.locator("p[data-for=graphics]").waitFor();
});

test("while it loads, the page teaches both captures in the language chosen in the game", async () => {
  const context = await newProfile(
    browser,
    { viewport: SIDEWAYS, reducedMotion: "no-preference" },
    "language:Some(Malagasy)",
  );
  const page = await context.newPage();
  await page.route("**/game.wasm.xz", () => {});
  await page.goto(site.address);
  const captions = await page.locator("figcaption b").allInnerTexts();
  assert.deepEqual(captions, ["Mihinana amin’ny fanatonana", "Mihinana amin’ny fialana"]);
  assert.equal(await page.evaluate(() => document.getAnimations().length), 6);
  assert.ok(await page.locator("#loading-screen").evaluate((screen) => screen.scrollHeight <= screen.clientHeight));
  const picture = await page.getAttribute("meta[property='og:image']", "content");
  assert.equal((await fetch(new URL(picture, site.address))).headers.get("content-type"), "image/jpeg");
});
