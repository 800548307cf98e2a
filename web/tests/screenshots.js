// Plays the built site and takes the README's pictures. Usage: screenshots.js FOLDER

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { ChromiumPlayer, launch, newProfile, overPlainHttp, UPRIGHT } from "./support/chromium.js";
import { ask, hostClub, scriptedPlayer } from "./support/club.js";
import { scanQrCode } from "./support/qr.js";
import { startServer } from "./support/server.js";
import { serveSite } from "./support/site.js";

const LONG_CHAIN = "B2BB2WW/2BBB3B/BB1BBBBBB/B1B2B3/W3B1BBW w";
const LEVELS = ["Novice", "Apprentice", "Player", "Expert", "Master"];
const WIDE = { width: 1280, height: 800 };

const folder = process.argv[2];
const [browser, site] = [await launch(), await serveSite()];

/**
 * @param {object} options
 * @param {number} beaten How many of the opponents, which decides the places that are open.
 * @param {Record<string, string>} query
 * @param {string} [settings]
 */
async function visit(options, beaten, query, settings = "view:Flat") {
  const profile = await newProfile(browser, { ...options, settings: `quality:High,${settings}`, realTime: true });
  const wins = LEVELS.slice(0, beaten).map((level, id) => `${id}:(variant:Tsivy,level:${level},star:${id !== 1})`);
  await profile.addInitScript((text) => {
    if (location.protocol === "http:") localStorage["fanorona.saves/progress"] ??= JSON.stringify(text);
  }, `(version:2,data:(wins:{${wins}}))`);
  return ChromiumPlayer.visit(profile, site, query);
}

/**
 * @param {ChromiumPlayer} player
 * @param {string} name
 */
const shoot = (player, name) => player.page.screenshot({ path: join(folder, `${name}.png`) });

/**
 * Plays on the small 2D board that is quickest to draw, and then shows the game in 3D.
 * @param {ChromiumPlayer} player
 * @param {number} turns
 */
async function playAndShow(player, turns) {
  while (player.logged("turn").length < 2 * turns) await player.playTurn();
  await player.settle(() => player.page.setViewportSize(WIDE));
  await player.press("v");
}

const veranda = await visit({}, 1, { opponent: "apprentice", seed: "2" });
await playAndShow(veranda, 2);
await veranda.tap(veranda.layout.steps.at(-1)[0]);
await shoot(veranda, "veranda");
await veranda.page.close();

const home = await visit({ viewport: WIDE }, 2, {}, "view:Solid");
await home.tap("Skip");
await shoot(home, "home");
await home.tap("The climb");
await shoot(home, "climb");
await home.tap("Learn");
await shoot(home, "learn");
await home.page.close();

const palace = await visit({}, 5, { opponent: "sovereign", seed: "1" });
await playAndShow(palace, 2);
await palace.press("h");
await shoot(palace, "palace");
await palace.page.close();

const phone = await visit({ viewport: UPRIGHT }, 2, {}, "view:Solid");
await phone.tap("Skip");
await shoot(phone, "phone-1");
await phone.tap("The climb");
await shoot(phone, "phone-3");
await phone.open(site, { opponent: "novice", seed: "1" });
await phone.tap("Rotate");
await shoot(phone, "phone-2");
await phone.page.close();

const cleanups = [];
const server = await startServer({ after: (end) => cleanups.push(end) });
const visitServer = async (name, fragment) => {
  const settings = `view:Flat,name:"${name}",server:"club.example"`;
  const profile = await newProfile(browser, { viewport: UPRIGHT, settings, realTime: true });
  // So that the picture does not show an address on loopback.
  await profile.addInitScript(
    (address) => {
      window.WebSocket = class extends WebSocket {
        constructor() {
          super(address);
        }
      };
    },
    `${server.address.replace("http", "ws")}v1/socket`,
  );
  return ChromiumPlayer.visit(profile, site, {}, fragment);
};
const soa = await visitServer("Soa");
await soa.tap("Skip", "Play a friend", "Invite a friend", "Make the invitation");
await soa.untilDialog("Invitation");
await shoot(soa, "live-1");
const rabe = await visitServer("Rabe", new URL(await scanQrCode(soa.page)).hash);
await rabe.until(() => rabe.layout.screen === "Invited");
await rabe.tap("Play");
for (const player of [soa, rabe, soa]) {
  await player.until(() => player.layout.steps.length > 0);
  await player.playTurn();
}
await rabe.tap("Say", "Well played");
await soa.said("Well played");
await shoot(soa, "live-2");
await rabe.tap("Menu", "Resign", "Resign", "Rematch");
await soa.until(() => soa.has("Accept"));
await shoot(soa, "live-3");
await Promise.all([soa.page.close(), rabe.page.close()]);

const { nodes, code, organiserFragment } = await hostClub({ after: (end) => cleanups.push(end) }, "SQLite");
const [node, organiser] = [nodes[0], new URLSearchParams(organiserFragment.slice(1))];
const [club, key] = [organiser.get("organise"), organiser.get("key")];
const members = new Map();
for (const name of ["Lova", "Fara", "Soa", "Hery", "Koto", "Mamy", "Tiana", "Naina"]) {
  members.set(name, await scriptedPlayer(node, code, name));
}
const swiss = { type: "start-tournament", system: "swiss", rounds: 5, clock: { seconds: 600, increment: 5 } };
const { tournament } = await ask(node, { ...swiss, club, key });
const round = async () =>
  (await (await fetch(`${node.address}v1/tournaments/${tournament}.json`)).json()).rounds.at(-1);
for (const loser of ["black", "white"]) {
  for (const pairing of await round()) await members.get(pairing[loser]).resign(pairing.game);
  await ask(node, { type: "next-round", tournament, key });
}
for (const [board, { white, black, game }] of (await round()).entries()) {
  for (let turn = 0; turn < 4 + board; turn += 1) await members.get(turn % 2 ? black : white).playTurn(game);
}
const room = overPlainHttp(node);
const wallProfile = await newProfile(browser, {
  viewport: WIDE,
  settings: 'quality:High,view:Solid,name:"Vola"',
  realTime: true,
});
const wall = await ChromiumPlayer.visit(wallProfile, room, {}, `#club=${code}&at=${room.address}`);
await wall.tap("Join", "Screen for the wall");
await wall.until(() => wall.layout.board.endsWith(" 3"));
await shoot(wall, "wall");
await Promise.all([wall.page.close(), ...cleanups.map((end) => end())]);

// A slow frame moves the animation on by a fixed step, so the frames play back evenly.
const sideways = { viewport: { width: 844, height: 390 }, reducedMotion: "no-preference" };
const film = await visit(sideways, 0, { position: LONG_CHAIN, opponent: "human" }, "view:Solid,speed:Slow");
await film.tap("Menu", "More", "Analyse", "Lines");
const camera = await film.page.context().newCDPSession(film.page);
let frames = 0;
camera.on("Page.screencastFrame", ({ data, sessionId }) => {
  writeFileSync(join(folder, `chain-${String(frames++).padStart(3, "0")}.png`), data, "base64");
  camera.send("Page.screencastFrameAck", { sessionId }).catch(() => {});
});
await film.page.touchscreen.tap(...film.layout.buttons[0].slice(1));
await film.until(async () => (await film.page.textContent("#speech")).includes("Takes"));
await film.settle(() => camera.send("Page.startScreencast", { format: "png" }));
await browser.close();
site.close();
