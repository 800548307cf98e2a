import assert from "node:assert/strict";
import { test } from "node:test";
import { ChromiumPlayer, CLIPBOARD, UPRIGHT, useBrowser, useProfile, useSite } from "./support/chromium.js";
import { CHAIN } from "./support/positions.js";

const browser = await useBrowser();

test("links between two players", async (t) => {
  const site = await useSite(t);
  const visit = async (options) =>
    ChromiumPlayer.visit(await useProfile(t, browser, { ...CLIPBOARD, ...options }), site);
  const [soa, koto] = [await visit({ viewport: UPRIGHT }), await visit()];
  const follow = (player, link) => player.page.evaluate((link) => (location.href = link), link);

  await t.test("a link opens beside the game in progress", async () => {
    await koto.startFrom(CHAIN);
    await koto.step("b2", "c2");
    await soa.tap("Skip", "New game", "A friend", "By link", "Start");
    await soa.step("f2", "e3");
    await koto.open(site, {}, new URL(await soa.copyLink()).hash);
    assert.deepEqual([soa.layout.steps, koto.layout.board], [[], soa.layout.board]);
    assert.equal((await koto.stored("/game/")).length, 2);
  });

  await t.test("the reply is pasted, and a damaged link says so", async () => {
    await koto.playTurn();
    const link = await koto.copyLink();
    await soa.tap("Paste the reply");
    await soa.until(() => soa.layout.board === koto.layout.board && soa.layout.steps.length > 0);
    await follow(koto, link.slice(0, -2));
    await koto.said("damaged");
    assert.equal((await koto.stored("/game/")).length, 2);
  });

  await t.test("a resignation goes by link", async () => {
    await soa.tap("Menu", "Resign", "Resign");
    await follow(koto, await soa.copyLink());
    await koto.said("You win. White resigned.");
  });

  await t.test("a game that was played at one device is shared by a link, and played on", async () => {
    await soa.startFrom(CHAIN);
    await soa.step("b2", "c2");
    await soa.tap("c3", "Menu", "More", "Share");
    await follow(koto, await soa.copyLink());
    await koto.until(() => koto.layout.board === soa.layout.board);
    await koto.step("i5", "i4");
    assert.ok(koto.has("Copy the link"));
  });
});
