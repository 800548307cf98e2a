import assert from "node:assert/strict";
import { test } from "node:test";
import { ChromiumPlayer, useBrowser, useProfile, useSite } from "./support/chromium.js";
import { CHAIN } from "./support/positions.js";

const browser = await useBrowser();

test("a game in mid-chain", async (t) => {
  const [site, context] = [await useSite(t), await useProfile(t, browser)];
  const player = await ChromiumPlayer.visit(context, site, { position: CHAIN, opponent: "human" });
  const { page } = player;
  await player.step("b2", "c2");
  const { board } = player.layout;
  const assertResumed = ({ layout }) => assert.deepEqual([layout.board, layout.steps], [board, [["c2", "c3"]]]);
  const back = async () => {
    await player.settle(() => page.evaluate(() => history.back()));
    return `${player.layout.screen} ${player.layout.dialog}`.trim();
  };
  const loseContext = () =>
    document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext();

  await t.test("Back closes a dialog, or returns to the screen before", async () => {
    await player.tap("Menu", "More", "Analyse", "Menu", "Back to the board", "Menu", "More", "Moves");
    assert.deepEqual([await back(), await back(), await back()], ["Study MenuMore", "Study", "Play"]);
  });

  await t.test("a lost WebGL context reloads the page, which resumes the chain", async () => {
    await player.tap("Menu");
    // For the test after this one.
    await page.evaluate(() => (localStorage["fanorona.saves/learning"] = '"(version:1,da'));
    await Promise.all([page.waitForEvent("load"), page.evaluate(loseContext)]);
    await player.settle(() => page.waitForSelector("body[data-state=playing]"));
    assertResumed(player);
  });

  await t.test("one damaged entry is moved aside, and the rest are kept", async () => {
    await player.said("moved aside");
    assert.equal((await player.stored("/damaged/")).length, 1);
    assert.equal((await player.stored("/game/")).length, 1);
  });

  const second = await ChromiumPlayer.visit(context, site);

  await t.test("two tabs play one game, and each follows the other", async () => {
    assertResumed(second);
    await player.said("You are in another tab");
    await second.tap("c3");
    await player.until(() => player.layout.board === second.layout.board);
    await page.bringToFront();
    await player.step("i5", "i4");
    await second.until(() => player.layout.board === second.layout.board);
    const games = await player.stored("/game/");
    assert.deepEqual(
      games.map((text) => text.match(/b2-c2A[-\w ]*/)[0]),
      ["b2-c2A-c3A i5-i4"],
    );
  });

  await t.test("Back still works after the reload, and only Home leaves the site", async () => {
    assert.equal(await back(), "Home");
    await page.goBack();
    assert.equal(page.url(), "about:blank");
  });

  await t.test("a context that is lost again soon after a reload shows a message", async () => {
    await second.page.evaluate(() => history.replaceState({ ...history.state, restarted: Date.now() }, ""));
    await second.page.evaluate(loseContext);
    await second.page.locator("p[data-for=graphics]").waitFor();
  });
});
