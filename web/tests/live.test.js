import assert from "node:assert/strict";
import { test } from "node:test";
import { ChromiumPlayer, CLIPBOARD, FLAT, UPRIGHT, useBrowser, useProfile, useSite } from "./support/chromium.js";
import { DesktopPlayer } from "./support/desktop.js";
import { RULES } from "./support/mode.js";
import { scanQrCode } from "./support/qr.js";
import { startServer } from "./support/server.js";

const YOUR_TURN = "(1) Your turn · Fanorona";
const browser = await useBrowser();

async function visit(t, site, name, fragment) {
  const options = { viewport: UPRIGHT, ...CLIPBOARD, settings: `${FLAT},${RULES},name:"${name}"` };
  return ChromiumPlayer.visit(await useProfile(t, browser, options), site, {}, fragment);
}

/** From Home. Gives the link in the QR code. */
async function invite(host, ...choices) {
  host.lines = [];
  await host.tap("Play a friend");
  await host.until(() => host.has("Play anyone"));
  await host.tap("Invite a friend", ...choices, "Make the invitation");
  await host.untilDialog("Invitation");
  return scanQrCode(host.page);
}

/** Plays every chain to its end. In the middle of each player's first, the connection is cut. */
async function playThroughCuts(server, players, whileCut) {
  const [one, other] = players;
  const toCut = new Set(players);
  const isOver = () => players.every((player) => player.logged("result").length > 0);
  const mover = () => players.find((player) => player.layout.steps.length > 0);
  for (;;) {
    await one.until(() => isOver() || (mover() && one.layout.board === other.layout.board));
    if (isOver()) break;
    const player = mover();
    one.playsWell = toCut.size === 0;
    if (!player.has("End turn") || !toCut.delete(player)) {
      await player.playLiveStep();
      continue;
    }
    server.cut();
    while (player.has("End turn")) await player.playLiveStep();
    assert.notEqual(one.layout.board, other.layout.board);
    await whileCut(player);
    server.restore();
  }
  assert.equal(toCut.size, 0, "a player had no chain");
  for (const player of players) await player.untilDialog("Result");
  assert.deepEqual([one.layout.board, one.logged("result")], [other.layout.board, other.logged("result")]);
}

/** Holds back every frame, as a hidden tab does, until `resumeFrames()`. */
function pauseFrames() {
  const [request, held] = [requestAnimationFrame, []];
  window.requestAnimationFrame = (frame) => held.push(frame);
  window.resumeFrames = () => {
    window.requestAnimationFrame = request;
    for (const frame of held) request(frame);
  };
}

test("live games through the server", async (t) => {
  const server = await startServer(t);
  const host = await visit(t, server, "Soa");
  await host.tap("Skip");

  await t.test("two browsers play a whole game from a QR code, through cuts and a reload", async (t) => {
    const link = await invite(host, "20+10");
    assert.equal(await host.copyLink(), link);
    assert.ok(link.startsWith(`${server.address}#join=`), link);

    const guest = await visit(t, server, "<i>Рабе</i>", new URL(link).hash);
    await guest.said("Soa invites you");
    // A chat app's "Open in browser" takes the address as it stands.
    await guest.until(() => guest.page.url().endsWith(new URL(link).hash));
    assert.equal(host.layout.dialog, "Invitation");
    await guest.tap("Play");
    await guest.said("Soa is thinking");
    assert.equal(new URL(guest.page.url()).hash, "");
    await host.untilDialog("");
    assert.deepEqual([await host.title(), await guest.title()], [YOUR_TURN, "Fanorona"]);
    await guest.page.evaluate(() => navigator.serviceWorker.ready);
    await host.playLiveStep();
    await host.said("<i>Рабе</i>");
    assert.equal(await host.page.locator("#speech i").count(), 0);

    await playThroughCuts(server, [host, guest], async (player) => {
      await player.said("Reconnecting");
      // The page itself comes from the browser's cache.
      if (player === guest) await guest.reload();
    });
    assert.deepEqual(host.logged("turn"), await server.turns());

    assert.ok(await host.page.evaluate(() => window.fanoronaHost.downloaded("Inter-Regular-Extended.ttf.xz")?.length));

    await guest.tap("Review");
    await guest.untilDialog("Report");
    const errors = [...host.errors, ...guest.errors].filter((text) => !/WebSocket|script|Failed to load/.test(text));
    assert.deepEqual(errors, []);
  });

  await t.test("the desktop joins by a code, and plays a whole game against a browser through cuts", async (t) => {
    const desktop = await DesktopPlayer.start(t);
    await host.tap("More", "Home");
    const code = (await invite(host, "None")).match(/#join=(\w+)/)[1];

    await desktop.tap("Skip");
    await desktop.press("v");
    await desktop.tap("Play a friend", "Server", "A server");
    await desktop.type(new URL(server.address).host);
    await desktop.tap("Done", "Enter a code");
    await desktop.press(...code.toLowerCase());
    await desktop.tap("See the invitation");
    await desktop.until(() => desktop.layout.screen === "Invited");
    await desktop.tap("Play");
    await desktop.until(() => desktop.layout.screen === "Live");
    await host.untilDialog("");

    await playThroughCuts(server, [host, desktop], async (player) => assert.equal(await player.title(), "Fanorona"));
    const turns = await server.turns();
    assert.deepEqual([host.logged("turn"), desktop.logged("turn")], [turns, turns]);
  });

  const guest = await visit(t, await useSite(t), "Koto");

  await t.test("a site with no server asks before it uses one", async () => {
    await host.tap("More", "Home");
    const { hash } = new URL(await invite(host));
    await guest.tap("Skip", "Play a friend");
    await guest.until(() => guest.has("Play by link"));
    await guest.page.evaluate((hash) => (location.hash = hash), hash);
    await guest.untilDialog("NewServer");
    assert.equal(host.layout.dialog, "Invitation");
    await guest.tap("See the invitation");
    await guest.until(() => guest.layout.screen === "Invited");
    await guest.tap("Play");
    await guest.said("is thinking");
  });

  await t.test("a tab that draws no frames still hears its turn", async () => {
    await guest.page.evaluate(pauseFrames);
    const tries = [];
    guest.page.on("websocket", () => tries.push("socket"));
    guest.page.on("request", (request) => request.url().endsWith("/health") && tries.push("health"));
    server.cut();
    await guest.until(() => tries.length >= 3);
    assert.deepEqual(tries, ["socket", "health", "health"], "Firefox would delay a socket that follows failed ones");
    server.restore();
    await host.until(() => host.layout.steps.length > 0);
    await host.playTurn();
    await guest.until(async () => (await guest.title()) === YOUR_TURN);
    assert.deepEqual(guest.logged("turn"), []);
    await guest.page.evaluate("resumeFrames()");
    await guest.until(() => guest.layout.board === host.layout.board);
  });
});
