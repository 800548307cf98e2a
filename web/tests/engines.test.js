import assert from "node:assert/strict";
import { test } from "node:test";
import { IS_LONG } from "./support/mode.js";
import { BROWSERS, WebDriverPlayer } from "./support/webdriver.js";

/** White takes d2 by b2-c2, and may go on. Black has stones enough to answer. */
const SHORT_GAME = "7BB/2B6/9/1W1B5/WW7 w";
const RUNS = IS_LONG ? 5 : 1;

for (const name of Object.keys(BROWSERS).flatMap((name) => Array(RUNS).fill(name))) {
  test(`${name} plays a game against the computer, and resumes it in mid-chain after a reload`, async (t) => {
    const player = await WebDriverPlayer.start(t, name);
    await player.open({ position: SHORT_GAME, opponent: "expert", seed: 1 });
    await player.tap("2D");
    await player.step("b2", "c2");
    const { board } = player.layout;
    await player.open();
    const resumed = [player.layout.board, player.has("End turn"), player.has("3D")];
    assert.deepEqual(resumed, [board, true, true], JSON.stringify(player.layout));
    await player.tap("End turn");
    await player.playToEnd();
    assert.match(player.logged("result").join(), /^(1-0|0-1|1\/2-1\/2)$/);
  });
}
