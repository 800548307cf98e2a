import assert from "node:assert/strict";
import { test } from "node:test";
import { ChromiumPlayer, FLAT, useBrowser, useProfile } from "./support/chromium.js";
import { IS_LONG, RULES } from "./support/mode.js";
import { CHAIN } from "./support/positions.js";
import { Reader } from "./support/reader.js";
import { startServer } from "./support/server.js";

const browser = await useBrowser();

/** The log is used only to know when the game has come to rest. */
async function visit(t, site, name) {
  const context = await useProfile(t, browser, { hasTouch: false, settings: `${FLAT},${RULES},name:"${name}"` });
  const player = await ChromiumPlayer.visit(context, site, { seed: 1 });
  const reader = new Reader(player.page);
  const press = async (...names) => {
    for (const name of names) await player.settle(() => reader.press("button", new RegExp(`^${name}`)));
  };
  const canMove = async () => (await reader.all("gridcell", /can (capture|move)|in hand/)).length > 0;
  const isOver = async () => (await reader.all("dialog", /wins?$|draw/i)).length > 0;
  return { player, reader, press, canMove, isOver, step: () => reader.playStep((act) => player.settle(act)) };
}

async function playToEnd(...sides) {
  for (;;) {
    let mover;
    await sides[0].player.until(async () => {
      for (const side of sides) if (await side.canMove()) return (mover = side);
      return (await Promise.all(sides.map((side) => side.isOver()))).every(Boolean);
    });
    if (!mover) return;
    const before = mover.player.layout.board;
    await mover.step();
    await mover.player.until(() => mover.player.layout.board !== before);
  }
}

test("through the accessibility tree", async (t) => {
  const server = await startServer(t);
  const soa = await visit(t, server, "Soa");
  const { player, reader, press } = soa;
  const { page } = player;

  await t.test("the welcome is heard, and a lesson is solved", async () => {
    await player.said("New to Fanorona?");
    assert.equal((await reader.find("button", /^Learn the basics/)).focused, true);
    assert.equal((await reader.find("button", /^English/)).pressed, "true");
    await press("Learn the basics", "Hint");
    const [, from, to] = (await reader.find("StaticText", /Step from/)).name.match(/Step from (\w\d) to (\w\d)/);
    for (const point of [from, to]) await player.settle(() => reader.press("gridcell", new RegExp(`^${point}`)));
    await press("Next");
    await player.said("2 of 15");
  });

  await t.test("a switch tells its state, and a name is typed in its field", async () => {
    await press("Menu", "Settings", "Play");
    await player.settle(() => reader.press("switch", /^Opponents speak/));
    assert.equal((await reader.find("switch", /^Opponents speak/)).checked, "false");
    await player.settle(() => reader.focus("textbox", /^Your name/));
    await page.keyboard.press("End");
    await page.keyboard.type(" fv");
    await player.until(async () => /name:\\"Soa fv/.test(await player.stored("settings")));
    assert.match(String(await player.stored("settings")), /view:Flat/);
    await press("Back", "Menu", "Home");
  });

  await t.test("a whole game is played", async () => {
    await press("Play Sokina");
    await playToEnd(soa);
    assert.equal(player.logged("result").length, 1);
    await press("More", "Home");
  });

  await t.test("a whole live game is played", { skip: !IS_LONG }, async (t) => {
    const rabe = await visit(t, server, "Rabe");
    await press("Play a friend", "Invite a friend", "None", "Make the invitation");
    const { name: code } = await reader.find("StaticText", /^(\w ){5}\w$/);
    await rabe.press("Skip", "Play a friend", "Enter a code");
    await rabe.press(...code.split(" ").map((letter) => `${letter}$`), "See the invitation", "Play$");
    await playToEnd(soa, rabe);
    assert.deepEqual(player.logged("turn").slice(-3), (await server.turns()).slice(-3));
  });

  await t.test("keys read the board, and a turn is typed", async () => {
    await player.startFrom(CHAIN);
    await player.press("c");
    await player.said("b2 to c2 takes 1 by approach (d2).");
    await player.press("t");
    await player.settle(() => page.keyboard.insertText("b2 c2 c3"));
    await player.press("Enter");
    assert.deepEqual(player.logged("turn"), ["b2-c2A-c3A"]);
    assert.equal(await player.focused(), "c3, White");
  });

  await t.test("each node lies where it is drawn, and a mouse still reaches the game through it, once", async () => {
    await player.startFrom(CHAIN);
    const nameAt = ([x, y]) => document.elementFromPoint(x, y).textContent;
    for (const [name, ...place] of [...player.layout.points, ...player.layout.buttons]) {
      assert.ok((await page.evaluate(nameAt, place)).startsWith(name), name);
    }
    await player.settle(() => page.getByRole("gridcell", { name: /^b2/ }).click());
    await reader.find("gridcell", /^b2, White, in hand/);
    await page.getByRole("gridcell", { name: /^c2/ }).hover();
    await player.said("Step to c2 to take 1");
    await page.getByRole("gridcell", { name: /^c2/ }).click();
    await page.getByRole("button", { name: "End turn" }).click();
    await player.until(() => player.logged("turn").join() === "b2-c2A");
    assert.deepEqual(player.errors, []);
  });
});
