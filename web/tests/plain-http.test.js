import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { ChromiumPlayer, overPlainHttp, PHONE, useBrowser, useProfile, useSite } from "./support/chromium.js";
import { IS_LONG } from "./support/mode.js";
import { CHAIN, WIN_IN_ONE } from "./support/positions.js";
import { startServer } from "./support/server.js";

const LONG_TEXT = Array.from({ length: 5000 }, (_, line) => `${line}. é`).join("\n");
const browser = await useBrowser();

/** Chromium's conditions for keeping the screen on, which a headless one does not act on. */
async function isVideoKeepingScreenOn() {
  const video = document.querySelector("video");
  if (!video?.srcObject || video.paused || !video.videoWidth) return false;
  const [seen] = await new Promise((resolve) => new IntersectionObserver(resolve).observe(video));
  return seen.intersectionRatio > 0.75;
}

test("over plain HTTP", async (t) => {
  const context = await useProfile(t, browser, PHONE);
  // As on an iPhone, which is where installing is otherwise offered with no prompt.
  await context.addInitScript(() => (navigator.standalone = false));
  const site = overPlainHttp(await useSite(t));
  const player = await ChromiumPlayer.visit(context, site, { position: WIN_IN_ONE, opponent: "novice" });
  const { page } = player;
  const isAwake = () => page.evaluate(isVideoKeepingScreenOn);
  const speech = () => page.textContent("#speech");
  const copy = (text) => page.evaluate((text) => void window.fanoronaHost.copy(text), text);
  assert.equal(await page.evaluate("isSecureContext"), false);

  await t.test("the screen stays on until the player is idle", async () => {
    await player.until(isAwake);
    await page.evaluate("skipTime(5 * 60_000)");
    assert.equal(await isAwake(), false);
    await player.tap("a1");
    await player.until(isAwake);
    await page.evaluate("document.querySelector('video').pause()");
    await player.tap("b1");
    await player.until(isAwake);
  });

  await t.test("a win advises a backup, which can be saved, and no install", async () => {
    await player.said("save a backup");
    await player.tap("Your saves may be cleared");
    assert.doesNotMatch((await page.textContent("#tree")) + (await speech()), /install/i);
    const [download] = await Promise.all([page.waitForEvent("download"), player.tap("Save a backup")]);
    assert.match(readFileSync(await download.path(), "utf8"), /a1-b1/);
    await player.said("choose “Keep”");
    await player.tap("Close");
  });

  await t.test("a link is copied, and so is a long text", async () => {
    await player.tap("More", "Share");
    assert.ok((await player.copyLink()).startsWith(`${site.address}#v2.`));
    await copy(LONG_TEXT);
    assert.equal(await player.clipboard(), LONG_TEXT);
  });

  await t.test("a refused copy is offered whole, in the player's language, and is not called done", async () => {
    await page.evaluate(() => {
      document.getElementById("speech").replaceChildren();
      document.documentElement.lang = "fr";
      document.execCommand = () => false;
    });
    await copy(`${LONG_TEXT}!`);
    const field = page.getByRole("textbox", { name: /^Ce texte n’est pas encore copié[^:]*$/ });
    const button = page.getByRole("button", { name: "Copier", exact: true });
    await button.tap();
    assert.deepEqual([await field.inputValue(), await speech()], [`${LONG_TEXT}!`, ""]);
    await page.evaluate("delete document.execCommand");
    await button.tap();
    await player.said("Copied");
    assert.equal(await player.clipboard(), `${LONG_TEXT}!`);
  });

  await t.test("Paste asks for the text, and then gives the keys back", async () => {
    await copy(CHAIN);
    await page.evaluate("document.documentElement.lang = 'en'; void fanoronaHost.paste()");
    await page.getByRole("textbox", { name: /^Paste in this box/ }).press("ControlOrMeta+v");
    await player.until(() => player.layout.board === `${CHAIN} 0 1`);
    await player.press("Escape");
    await player.untilDialog("Menu");
  });

  await t.test("a browser that plays no video is told about once", async () => {
    await page.evaluate(() => {
      HTMLMediaElement.prototype.play = () => Promise.reject(new DOMException("", "NotAllowedError"));
      window.skipTime(5 * 60_000);
    });
    for (let press = 0; press < 12; press++) await page.keyboard.press("Shift");
    await player.said("screen timeout");
    await player.press("Escape");
    assert.equal((await speech()).match(/screen timeout/g).length, 1);
  });

  await t.test("the computer replies, and is heard", { skip: !IS_LONG }, async () => {
    await player.open(site, { opponent: "novice" });
    await page.evaluate(() => {
      const { start } = AudioBufferSourceNode.prototype;
      AudioBufferSourceNode.prototype.start = function (...when) {
        window.isHeard ||= this.context.state === "running";
        start.apply(this, when);
      };
    });
    player.lines = [];
    await player.playTurn();
    await player.until(() => player.logged("turn").length === 2);
    await page.waitForFunction("window.isHeard");
  });

  assert.deepEqual(player.errors, []);
});

test("a live game over plain HTTP keeps both screens on", { skip: !IS_LONG }, async (t) => {
  const server = overPlainHttp(await startServer(t));
  const visit = async (name, fragment) => {
    const context = await useProfile(t, browser, { ...PHONE, settings: `view:Flat,name:"${name}"` });
    return ChromiumPlayer.visit(context, server, {}, fragment);
  };
  const host = await visit("Soa");
  await host.tap("Skip", "Play a friend");
  await host.until(() => host.has("Play anyone"));
  await host.tap("Invite a friend", "20+10", "Make the invitation");
  const link = await host.copyLink();
  assert.ok(link.startsWith(`${server.address}#join=`), link);
  const guest = await visit("Koto", new URL(link).hash);
  await guest.tap("Play");
  await host.untilDialog("");
  await host.step("f2", "e3");
  await guest.until(() => guest.layout.steps.length > 0);
  for (const player of [host, guest]) await player.until(() => player.page.evaluate(isVideoKeepingScreenOn));
});
