// Plays the built site and takes the README's pictures. Usage: capture.js FOLDER

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { launch, newProfile, Player, serve, UPRIGHT } from "./driver.js";

const MIDDLE_GAME = "BB1BBB1BB/B1B1B1B1B/2W3B2/WW1W1W1WW/W1WW1WW1W w";
const LONG_CHAIN = "B2BB2WW/2BBB3B/BB1BBBBBB/B1B2B3/W3B1BBW w";
const folder = process.argv[2];
const [browser, site] = [await launch(), await serve()];

/**
 * @param {object} options
 * @param {Record<string, string>} query
 * @param {string} [settings]
 */
const visit = async (options, query, settings = "view:Solid") =>
  Player.visit(await newProfile(browser, options, settings), site, query);
/**
 * @param {Player} player
 * @param {string} name
 */
const shoot = (player, name) => player.page.screenshot({ path: join(folder, `${name}.png`) });

const desktop = await visit(
  { viewport: { width: 1280, height: 800 }, hasTouch: false },
  { opponent: "expert", seed: "2" },
);
/** @param {string[]} labels */
async function click(...labels) {
  for (const label of labels) await desktop.rest(() => desktop.page.mouse.click(...desktop.at(label)));
}
await click("f2", "e3");
const [from, to] = desktop.layout.steps.at(-1);
await click(from);
await desktop.rest(() => desktop.page.mouse.move(...desktop.at(to)));
await shoot(desktop, "board-3d");
await desktop.press("v", "Escape", "h");
await shoot(desktop, "board-2d");
await desktop.page.close();

const phone = await visit({ viewport: UPRIGHT }, {});
await phone.tap("Skip");
await shoot(phone, "phone-1");
await phone.tap("Learn", "Capture by approach");
await shoot(phone, "phone-3");
await phone.open(site, { position: MIDDLE_GAME, opponent: "apprentice" });
await phone.tap(phone.layout.steps[0][0]);
await shoot(phone, "phone-2");
await phone.page.close();

// A slow frame moves the animation on by a fixed step, so the frames play back evenly.
const query = { position: LONG_CHAIN, opponent: "human" };
const film = await visit(
  { viewport: { width: 844, height: 390 }, reducedMotion: "no-preference" },
  query,
  "speed:Slow",
);
await film.tap("Menu", "Analyse", "Lines");
const camera = await film.page.context().newCDPSession(film.page);
let frames = 0;
camera.on("Page.screencastFrame", ({ data, sessionId }) => {
  writeFileSync(join(folder, `chain-${String(frames++).padStart(3, "0")}.png`), data, "base64");
  camera.send("Page.screencastFrameAck", { sessionId }).catch(() => {});
});
await film.page.touchscreen.tap(...film.layout.buttons[0].slice(1));
await film.until(async () => (await film.page.textContent("#speech")).includes("Takes"));
await film.rest(() => camera.send("Page.startScreencast", { format: "png" }));
await browser.close();
site.close();
