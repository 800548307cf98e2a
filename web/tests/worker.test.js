import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { ChromiumPlayer, useBrowser, useProfile, useSite } from "./support/chromium.js";
import { IS_LONG } from "./support/mode.js";
import { binary } from "./support/processes.js";

const browser = await useBrowser();

function desktopTurn(level, seed, turns) {
  const input = `setoption name Level value ${level}\nsetoption name Seed value ${seed}\nposition startpos moves ${turns}\ngo\n`;
  return execFileSync(binary("fanorona-cli"), { input, encoding: "utf8" }).match(/bestmove (\S+)/)[1];
}

function loopForEver() {
  setTimeout(() => {
    for (;;);
  });
}

test("the search worker", async (t) => {
  const site = await useSite(t);
  const player = await ChromiumPlayer.visit(await useProfile(t, browser), site, { opponent: "master", seed: 7 });
  const turns = ["f2-e3A", desktopTurn("master", 7, "f2-e3A")];
  const restarts = () => player.lines.filter((line) => line.includes("being restarted")).length;
  /** Takes the first turn back, and plays it again to a worker that will never answer. */
  const playToHungWorker = async () => {
    await player.press("u");
    await player.page.workers().at(-1).evaluate(loopForEver);
    await player.page.evaluate(() => document.getElementById("speech").replaceChildren());
    await player.click([player.at("f2"), player.at("e3")]);
    await player.said("is thinking");
  };

  await t.test("plays as the desktop does, while another download has stalled", async () => {
    site.stall = /puzzles/;
    await player.page.evaluate(
      () => void window.fanoronaHost.fetch("puzzles.ron.xz").then(() => (window.gaveUp = true)),
    );
    await player.step("f2", "e3");
    assert.deepEqual([player.logged("turn"), await player.page.evaluate("window.gaveUp")], [turns, undefined]);
    await player.page.evaluate("skipTime(30_000)");
    await player.page.waitForFunction("window.gaveUp");
  });

  await t.test("leaves the page answering, and is cancelled", async () => {
    await playToHungWorker();
    await player.press("u");
    assert.equal(player.logged("game").length, 3);
    await player.step("f2", "e3");
    assert.deepEqual(player.logged("turn").slice(-2), turns);
  });

  await t.test("is replaced when it hangs", async () => {
    const before = restarts();
    await playToHungWorker();
    await player.settle(() => player.page.evaluate("skipTime(6000)"));
    assert.deepEqual([player.logged("turn").slice(-2), restarts()], [turns, before + 1]);
  });

  await t.test("is missed in good time when its own download stalls", { skip: !IS_LONG }, async (t) => {
    const stalling = Object.assign(await useSite(t), { stall: /searcher.*wasm/ });
    const waiting = await ChromiumPlayer.visit(await useProfile(t, browser), stalling, { opponent: "master" });
    await waiting.click([waiting.at("f2"), waiting.at("e3")]);
    await waiting.said("is thinking");
    await waiting.page.evaluate("skipTime(15_000)");
    await waiting.said("could not be started");
    assert.equal(stalling.countRequests(/searcher.*wasm/), 1);
  });

  await t.test("reviews the game, for which the opening tree is downloaded once", async () => {
    assert.equal(site.countRequests(/openings/), 0);
    await player.tap("Menu", "Resign", "Resign", "Review");
    await player.untilDialog("Report");
    await player.until(() => site.countRequests(/openings/) > 0);
    await player.tap("Every turn");
    assert.equal(site.countRequests(/openings/), 1);
  });
});
