import assert from "node:assert/strict";
import { test } from "node:test";
import { Desktop, openClub, scan } from "./club.js";
import { launch, newProfile, Player, UPRIGHT, useSite } from "./driver.js";

const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };
const { browser, site } = await useSite();

const visit = async (browser, site, settings, fragment) =>
  Player.visit(
    await newProfile(browser, { viewport: UPRIGHT, ...CLIPBOARD }, `view:Flat,${settings}`),
    site,
    {},
    fragment,
  );
const shows = (player, dialog) => player.until(() => player.layout.dialog === dialog);
const isOver = (player) => player.logged("result").length > 0;

/** From a first visit. Gives the link. */
async function invite(host, ...choices) {
  await host.tap("Skip", "Play a friend");
  await host.until(() => host.has("Play anyone"));
  await host.tap("Invite a friend", ...choices, "Make the invitation");
  await shows(host, "Invitation");
  return scan(host);
}

/** Layouts also come of what the other player does, so this waits for its own effect. */
async function playFirstStep(player) {
  const before = player.layout.board;
  await player.tap(...player.layout.steps[0]);
  await player.until(() => player.layout.board !== before || player.has("Approach"));
  if (player.layout.board === before) await player.tap("Approach");
  await player.until(() => player.layout.board !== before);
}

/** Plays every chain to its end. In the middle of each player's first, the connection is cut. */
async function playOut(club, players, whileCut = async () => {}) {
  const [one, other] = players;
  const toCut = new Set(players);
  const mover = () => players.find((player) => player.layout.steps.length > 0);
  for (;;) {
    await one.until(() => players.every(isOver) || (mover() && one.layout.board === other.layout.board));
    if (players.every(isOver)) break;
    const player = mover();
    if (!player.has("End turn") || !toCut.delete(player)) {
      await playFirstStep(player);
      continue;
    }
    club.cut();
    while (player.has("End turn")) await playFirstStep(player);
    assert.notEqual(one.layout.board, other.layout.board);
    await whileCut(player);
    club.isCut = false;
  }
  assert.equal(toCut.size, 0, "a player had no chain");
  for (const player of players) await shows(player, "Result");
  assert.deepEqual([one.layout.board, one.logged("result")], [other.layout.board, other.logged("result")]);
}

/** The server's own record of the only game, as a list of turns. */
async function turnsAt(club) {
  const game = club.log.join().match(/game made.*?game=(\w+)/)[1];
  const record = await (await fetch(`${club.address}v1/games/${game}.fgn`)).text();
  return record.match(/\b[a-i][1-5]-[a-i][1-5][\w-]*/g);
}

test("two browsers play a whole game from a QR code, through cuts and a reload", async (t) => {
  const [club, second] = [await openClub(t), await launch()];
  t.after(() => second.close());
  const host = await visit(browser, club, 'name:"Soa"');
  const link = await invite(host, "20+10");
  await host.tap("Copy the link");
  assert.equal(await host.page.evaluate(() => navigator.clipboard.readText()), link);
  assert.ok(link.startsWith(`${club.address}#join=`), link);

  const guest = await visit(second, club, 'name:"<i>Rabe</i>"', new URL(link).hash);
  await guest.said("Soa is thinking");
  await shows(host, "");
  assert.deepEqual([await host.page.title(), await guest.page.title()], ["(1) Your turn · Fanorona", "Fanorona"]);
  await guest.page.evaluate(() => navigator.serviceWorker.ready);

  await playOut(club, [host, guest], async (player) => {
    await player.said("Reconnecting");
    // The page itself comes from the browser's own copy.
    if (player === guest) await guest.reload();
  });
  assert.deepEqual(host.logged("turn"), await turnsAt(club));
  assert.equal(await host.page.locator("#speech i").count(), 0);
  await guest.tap("Review");
  await shows(guest, "Report");
  assert.deepEqual(
    [...host.errors, ...guest.errors].filter((text) => !/WebSocket|script/.test(text)),
    [],
  );
});

test("the desktop joins by a code, and plays a whole game against a browser through cuts", async (t) => {
  const club = await openClub(t);
  const host = await visit(browser, club, "");
  const code = (await invite(host, "None", "More options", "Dimy")).match(/#join=(\w+)/)[1];

  const desktop = await Desktop.start(t);
  await desktop.tap("Skip");
  await desktop.press("v");
  await desktop.tap("Play a friend", "Server", "A server");
  await desktop.rest(() => desktop.page.keyboard.type(new URL(club.address).host));
  await desktop.tap("Done", "Enter a code");
  await desktop.press(...code.toLowerCase());
  await desktop.tap("Join the game");
  await desktop.until(() => desktop.layout.screen === "Live");
  await shows(host, "");

  await playOut(club, [host, desktop], async (player) => {
    assert.equal(await player.page.title(), "Fanorona");
  });
  const turns = await turnsAt(club);
  assert.deepEqual([host.logged("turn"), desktop.logged("turn")], [turns, turns]);
});

test("a tab that draws no frames still hears its turn, and a site with no server asks before using one", async (t) => {
  const club = await openClub(t);
  const host = await visit(browser, club, "");
  const { hash } = new URL(await invite(host));

  const guest = await visit(browser, site, "");
  await guest.tap("Skip", "Play a friend");
  await guest.until(() => guest.has("Play by link"));
  await guest.open(site, {}, hash);
  await shows(guest, "NewServer");
  assert.equal(host.layout.dialog, "Invitation");
  await guest.tap("Join the game");
  await guest.said("is thinking");

  await guest.page.evaluate(() => {
    const [ask, held] = [requestAnimationFrame, []];
    window.requestAnimationFrame = (frame) => held.push(frame);
    window.showAgain = () => held.forEach((frame) => (window.requestAnimationFrame = ask)(frame));
  });
  club.cut();
  club.isCut = false;
  await host.until(() => host.layout.steps.length > 0);
  await playFirstStep(host);
  await guest.until(async () => (await guest.page.title()) === "(1) Your turn · Fanorona");
  assert.deepEqual(guest.logged("turn"), []);
  await guest.page.evaluate(() => window.showAgain());
  await guest.until(() => guest.layout.board === host.layout.board);
});
