import assert from "node:assert/strict";
import { test } from "node:test";
import { ChromiumPlayer, overPlainHttp, UPRIGHT, useBrowser, useProfile } from "./support/chromium.js";
import { ask, hostClub, scriptedPlayer } from "./support/club.js";
import { IS_LONG } from "./support/mode.js";
import { until } from "./support/player.js";
import { scanQrCode } from "./support/qr.js";

const [PHONES, SCRIPTED, ROUNDS] = IS_LONG ? [["Fara", "Koto", "Lova"], 8, 5] : [["Fara"], 0, 1];
const browser = await useBrowser();

/** The page asks for text with the browser's own prompt. */
async function type(player, field, text) {
  player.page.once("dialog", (prompt) => prompt.accept(text));
  await player.tap(field);
}

/** Scrolls the dialog on show until it has this button. */
async function reach(player, label) {
  while (!player.has(label)) await player.press("Tab");
  await player.tap(label);
}

function browserPlayer(player, name) {
  const isAtTheBoard = () => player.layout.screen === "Live" && player.layout.dialog === "";
  return {
    name,
    player,
    async playTurn() {
      await player.until(() => isAtTheBoard() && player.layout.steps.length > 0);
      do await player.playLiveStep();
      while (player.has("End turn"));
    },
    async resign() {
      await player.until(isAtTheBoard);
      await player.tap("Menu", "Resign", "Resign");
    },
  };
}

async function playTournament(t, kind) {
  const { nodes, code, organiserFragment } = await hostClub(t, kind);
  const nodeOf = (index) => nodes[index % nodes.length];
  const options = { viewport: UPRIGHT, acceptDownloads: true };
  const organiser = await ChromiumPlayer.visit(await useProfile(t, browser, options), nodes[0], {}, organiserFragment);
  await organiser.untilDialog("WayIn");
  assert.equal(
    await scanQrCode(organiser.page),
    `${nodes[0].address}#club=${code}&at=${nodes[0].address.slice(0, -1)}`,
  );
  await organiser.tap("Close", "Organise", "Play too");
  await type(organiser, "Type your name", "Soa");
  await organiser.tap("Join");

  const players = [browserPlayer(organiser, "Soa")];
  for (const [index, name] of PHONES.entries()) {
    const site = overPlainHttp(nodeOf(index + 1));
    const fragment = `#club=${code}&at=${site.address.slice(0, -1)}`;
    const phone = await ChromiumPlayer.visit(await useProfile(t, browser, options), site, {}, fragment);
    await type(phone, "Type your name", name);
    await phone.tap("Join");
    await phone.until(() => phone.has("Invite someone"));
    players.push(browserPlayer(phone, name));
  }
  const browsers = [...players];
  for (let index = 0; index < SCRIPTED; index += 1) {
    players.push(await scriptedPlayer(nodeOf(index), code, `Script ${index}`));
  }
  await organiser.tap("Start a tournament", "Swiss");
  for (const { name } of players.slice(browsers.length)) await reach(organiser, `${name} (away)`);
  await organiser.tap(`Start with ${players.length} players`);

  let id;
  await until(async () => (id = (await ask(nodes[0], { type: "follow-club", code })).view.tournament?.id));
  const report = async () => (await fetch(`${nodes[0].address}v1/tournaments/${id}.json`)).json();
  const named = (name) => players.find((player) => player.name === name);
  const expected = [];
  for (let round = 0; round < ROUNDS; round += 1) {
    await until(async () => (await report()).rounds.length > round);
    const games = (await report()).rounds[round];
    for (const { white, game } of games) await named(white).playTurn(game);
    await nodeOf(round).kill();
    await nodeOf(round).start();
    await browsers[(round + 1) % browsers.length].player.reload();
    for (const [board, { white, black, game }] of games.entries()) {
      await named(black).playTurn(game);
      await until(async () => (await ask(nodes[0], { type: "follow", game })).turns.length === 2);
      const whiteWins = (board + round) % 3 > 0;
      await named(whiteWins ? black : white).resign(game);
      expected.push({ white, black, game, result: whiteWins ? "1-0" : "0-1" });
    }
    // The phones are left on their results, from where the next round must fetch them.
    for (const { player } of browsers) await player.untilDialog("Result");
    await organiser.tap("Back to the club");
    if (round + 1 < ROUNDS) await organiser.tap(`Pair round ${round + 2}`);
  }

  const { status, rounds, standings } = await report();
  assert.deepEqual([status, rounds.flat()], ["over", expected]);
  assert.equal(new Set(expected.map(({ white, black }) => [white, black].sort().join())).size, expected.length);
  for (const { name, points } of standings) {
    assert.equal(points, expected.filter((game) => game[game.result === "1-0" ? "white" : "black"] === name).length);
  }

  const files = [];
  organiser.page.on("download", async (file) => files.push(await (await file.createReadStream()).toArray()));
  await organiser.tap("Save the evening");
  await until(() => files.length === 2);
  const text = files.flat().join("");
  assert.equal(text.match(/\[Round /g).length, expected.length);
  assert.ok(text.includes(`1,"${standings[0].name}",${standings[0].points},`), text);
}

for (const kind of IS_LONG ? ["SQLite", "PostgreSQL"] : ["SQLite"]) {
  test(`a Swiss on ${kind}, with a kill of the server and a reload in each round`, (t) => playTournament(t, kind));
}
