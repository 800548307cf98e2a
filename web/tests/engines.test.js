import assert from "node:assert/strict";
import { test } from "node:test";
import { playOut, serve } from "./driver.js";
import { BROWSERS, DrivenPlayer } from "./webdriver.js";

/** White takes d2 by b2-c2, and may go on. Black has stones enough to answer. */
const SHORT_GAME = "7BB/2B6/9/1W1B5/WW7 w";

for (const name of Object.keys(BROWSERS)) {
  test(`${name} plays a game against the computer, and resumes it in mid-chain after a reload`, async (t) => {
    const [site, player] = [await serve(), new DrivenPlayer()];
    t.after(() => player.stop().finally(site.close));
    await player.start(name);
    await player.open(site, { position: SHORT_GAME, opponent: "expert", seed: 1 });
    await player.tap("2D", "b2", "c2");
    const { board } = player.layout;
    await player.open(site);
    assert.deepEqual([player.layout.board, player.has("End turn"), player.has("3D")], [board, true, true]);
    await player.tap("End turn");
    await playOut(player);
    assert.ok(player.lines.some((line) => / result (1-0|0-1|1\/2-1\/2)/.test(line)));
  });
}
