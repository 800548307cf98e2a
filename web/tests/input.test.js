import assert from "node:assert/strict";
import { test } from "node:test";
import { ChromiumPlayer, FLAT, PHONE, SIDEWAYS, useBrowser, useProfile, useSite } from "./support/chromium.js";
import { CHAIN, WIN_IN_ONE } from "./support/positions.js";

const browser = await useBrowser();

function spyOnAudio() {
  const { start } = AudioBufferSourceNode.prototype;
  Object.assign(window, { peakHeard: 0, secondsHeard: 0, pieces: [] });
  AudioBufferSourceNode.prototype.start = function (...when) {
    window.audio = this.context;
    const peak = this.buffer.getChannelData(0).reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
    if (this.context.state === "running") window.peakHeard = Math.max(window.peakHeard, peak);
    if (peak > 0.001) window.secondsHeard += this.buffer.duration;
    if (when.length > 0) window.pieces.push([when[0], when[0] + this.buffer.duration]);
    start.apply(this, when);
  };
}

function fakePhone() {
  Object.assign(window, { calls: [], wakeLocks: 0 });
  navigator.vibrate = () => window.calls.push("vibrate");
  navigator.canShare = () => true;
  navigator.share = async ({ url, files }) => {
    const picture = files && (await createImageBitmap(files[0]));
    window.calls.push(files ? `${files[0].type} ${picture.width}` : new URL(url).hash.slice(0, 4));
  };
  navigator.storage.persist = async () => !window.calls.push("persist");
  const request = async () => (window.wakeLocks++, { release: () => window.wakeLocks-- });
  Object.defineProperty(navigator, "wakeLock", { value: { request } });
  window.setHidden = (hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  };
}

function fakeGamepad() {
  const instance = (type, fields) => Object.create(type.prototype, Object.getOwnPropertyDescriptors(fields));
  Object.assign(window, { held: -1, effects: [] });
  const button = (_, index) =>
    instance(GamepadButton, { pressed: window.held === index, touched: false, value: Number(window.held === index) });
  const pad = { id: "Pad", index: 0, connected: true, mapping: "standard", axes: [0, 0, 0, 0] };
  pad.vibrationActuator = { playEffect: async (effect) => window.effects.push(effect) };
  navigator.getGamepads = () => [
    instance(Gamepad, { ...pad, timestamp: performance.now(), buttons: Array.from({ length: 17 }, button) }),
  ];
}

test("on a phone", async (t) => {
  const context = await useProfile(t, browser, { ...PHONE, settings: `${FLAT},ambience_percent:0` });
  await context.addInitScript(spyOnAudio);
  await context.addInitScript(fakePhone);
  const player = await ChromiumPlayer.visit(context, await useSite(t), { position: WIN_IN_ONE, opponent: "novice" });
  const { page } = player;

  await t.test("the address loses its parameters", () => assert.equal(new URL(page.url()).search, ""));

  await t.test("sound starts with the first gesture", async () => {
    assert.ok((await page.evaluate("peakHeard")) <= 0.01);
    await player.tap("a1", "b1");
    await page.waitForFunction("peakHeard > 0.01");
  });

  await t.test("that win is felt, shared by the sheet, and followed by offers to keep it", async () => {
    await player.said("may clear your games");
    await page.evaluate(() => {
      const prompt = async () => window.calls.push("install");
      dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
    });
    await player.tap("Install the game", "Install the game", "More", "Share");
    await player.tap("Send a picture", "Send the best chain", "Send the link");
    await page.waitForFunction("calls.length >= 6");
    const calls = ["#v2.", "image/gif 480", "image/png 960", "install", "persist", "vibrate"];
    assert.deepEqual((await page.evaluate("calls")).sort(), calls);
  });

  await t.test("keys play and are spoken, and the browser keeps its own", async () => {
    await player.startFrom(CHAIN);
    await page.evaluate(() => {
      window.taken = [];
      addEventListener("keydown", (event) => event.isTrusted && event.defaultPrevented && window.taken.push(event.key));
    });
    await player.press("Space");
    await player.said("There is no stone there");
    await player.press("ArrowDown", "ArrowLeft", "ArrowLeft", "ArrowLeft");
    assert.equal(await player.focused(), "b2, White, can capture");
    await player.press("Enter", "ArrowRight", "Enter", "Control+e", "e");
    await player.said("White: b2, c2. Takes 1: d2.");
    assert.deepEqual(player.logged("turn"), ["b2-c2A"]);
    assert.deepEqual([...new Set(await page.evaluate("taken"))], [" ", "ArrowDown", "ArrowLeft", "ArrowRight"]);
  });

  await t.test("the screen stays on during a game, until the player is idle or goes home", async () => {
    await player.startFrom(CHAIN);
    assert.equal(await page.evaluate("wakeLocks"), 1);
    await page.evaluate("skipTime(5 * 60_000)");
    assert.equal(await page.evaluate("wakeLocks"), 0);
    await player.tap("Menu");
    assert.equal(await page.evaluate("wakeLocks"), 1);
    await player.tap("Home");
    assert.equal(await page.evaluate("wakeLocks"), 0);
  });

  await t.test("Home has music, which plays through a slow frame and stops while the page is hidden", async () => {
    await page.waitForFunction("pieces.length > 0 && pieces.at(-1)[1] - audio.currentTime > 3");
    const count = await page.evaluate(() => {
      for (const until = window.audio.currentTime + 1.5; window.audio.currentTime < until;);
      return window.pieces.length;
    });
    await page.waitForFunction(`pieces.length > ${count}`);
    const [[, end], [start]] = (await page.evaluate("pieces")).slice(count - 1);
    assert.ok(Math.abs(start - end) < 1e-6 && (await page.evaluate("secondsHeard")) > 2);
    await page.evaluate("setHidden(true)");
    await page.waitForFunction("audio.state === 'suspended'");
    await page.evaluate("setHidden(false)");
  });

  await t.test("a clock is charged for the time that the phone slept", async () => {
    await player.tap("New game", "A friend", "10+5", "Start");
    await player.step("f2", "e3");
    await page.evaluate(() => {
      window.setHidden(true);
      const { now } = Date;
      Date.now = () => now() + 11 * 60_000;
      window.setHidden(false);
    });
    await player.said("Black ran out of time");
  });

  await t.test("sideways, a drag plays, and a cancelled or two-fingered touch does not", async () => {
    await player.settle(() => page.setViewportSize(SIDEWAYS));
    await player.startFrom(CHAIN);
    await player.touch(["touchStart", "b2"], ["touchMove", "c2"], ["touchCancel"]);
    await player.touch(["touchStart", "b2"], ["touchStart", "b2", "c2"], ["touchEnd"]);
    assert.ok(!player.has("End turn"));
    await player.touch(["touchStart", "b2"], ["touchMove", "c2"], ["touchEnd"]);
    await player.until(() => player.has("End turn"));
  });

  await t.test("that chain goes on after the phone is turned", async () => {
    await player.settle(() => page.setViewportSize({ width: SIDEWAYS.height, height: SIDEWAYS.width }));
    await player.tap("c3");
    assert.deepEqual(player.logged("turn"), ["b2-c2A-c3A"]);
  });

  await t.test("a gamepad plays, and rumbles at a capture", async () => {
    await player.startFrom(CHAIN);
    await player.settle(() => page.evaluate(fakeGamepad));
    const [A, X, RB] = [0, 2, 5];
    for (const button of [RB, A, RB, A, X]) {
      await player.settle(() => page.evaluate(`held = ${button}`));
      await player.settle(() => page.evaluate("held = -1"));
    }
    assert.deepEqual(player.logged("turn"), ["b2-c2A"]);
    assert.deepEqual(await page.evaluate("effects"), ["dual-rumble"]);
  });
});
