import assert from "node:assert/strict";
import { test } from "node:test";
import { ChromiumPlayer, FLAT, PHONE, useBrowser, useProfile, useSite } from "./support/chromium.js";
import { RULES } from "./support/mode.js";

const browser = await useBrowser();

test("a new player, by touch on an upright phone", async (t) => {
  const site = await useSite(t);
  const context = await useProfile(t, browser, { ...PHONE, settings: `${FLAT},${RULES}` });
  const hosts = new Set();
  context.on("request", (request) => hosts.add(new URL(request.url()).host));
  const player = await ChromiumPlayer.visit(context, site);

  await t.test("solves a lesson, and a reload keeps the place", async () => {
    await player.tap("Learn the basics", "Hint");
    const [, from, to] = (await player.page.textContent("#speech")).match(/Step from (\w\d) to (\w\d)/);
    await player.step(from, to);
    await player.tap("Next");
    const { board } = player.layout;
    await player.open(site, { seed: 1 });
    await player.said("2 of 15");
    assert.deepEqual([player.layout.screen, player.layout.board], ["Practice", board]);
  });

  await t.test("plays a whole game", async () => {
    await player.tap("Menu", "Home", "Play Sokina");
    await player.playTurn();
    await player.playTurn();
    await player.playToEnd();
    assert.match(player.logged("result").join(), /^(1-0|0-1|1\/2-1\/2)$/);
    assert.ok(player.logged("turn").length > 5);
  });

  await t.test("has downloaded the game once, no data, and nothing from other sites", () => {
    assert.deepEqual([[...hosts], player.errors], [[new URL(site.address).host], []]);
    assert.deepEqual([site.countRequests(/game\.wasm/), site.countRequests(/endings|puzzles|\.ftl/)], [1, 0]);
  });

  await t.test("reviews the game, and tries a mistake again", async () => {
    await player.tap("Review", "See the", "Try it again");
    assert.equal(player.layout.screen, "Practice");
  });
});
