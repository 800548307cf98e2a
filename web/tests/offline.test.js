import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { ChromiumPlayer, UPRIGHT, useBrowser, useProfile, useSite } from "./support/chromium.js";
import { CHAIN } from "./support/positions.js";
import { DIST } from "./support/site.js";

const RELEASE = readdirSync(DIST).find((name) => name.startsWith("release-"));
const [EVERYTHING, NOTHING] = [/./, /^$/];
const DRILL = ["Learn", "Endings", "Win with three against one"];
const browser = await useBrowser();

/** A copy of the site as its next release. */
function nextRelease(t) {
  const folder = mkdtempSync(join(tmpdir(), "fanorona-"));
  t.after(() => rmSync(folder, { recursive: true }));
  cpSync(DIST, folder, { recursive: true });
  renameSync(join(folder, RELEASE), join(folder, "release-next"));
  for (const name of ["index.html", "service-worker.js"]) {
    writeFileSync(join(folder, name), readFileSync(join(DIST, name), "utf8").replaceAll(RELEASE, "release-next"));
  }
  return folder;
}

async function updateServiceWorker() {
  const changed = new Promise((resolve) => navigator.serviceWorker.addEventListener("controllerchange", resolve));
  await (await navigator.serviceWorker.ready).update();
  await changed;
}

test("after one visit", async (t) => {
  const [site, next] = [await useSite(t), nextRelease(t)];
  const context = await useProfile(t, browser, { viewport: UPRIGHT });
  const player = await ChromiumPlayer.visit(context, site, { position: CHAIN, opponent: "novice" });
  await player.page.waitForFunction(() => navigator.serviceWorker.controller);
  const practise = async (...labels) => {
    await player.tap(...labels);
    await player.until(() => player.layout.screen === "Practice");
    await player.tap("Menu", "Home");
  };
  let board;

  await t.test("the game plays offline", async () => {
    site.refuse = EVERYTHING;
    await player.open(site);
    await player.step("b2", "c2");
    await player.tap("c3");
    assert.equal(player.logged("turn").length, 2);
    ({ board } = player.layout);
  });

  await t.test("puzzles, tables and a language come when first needed, also to an outdated release", async () => {
    site.refuse = /puzzles/;
    await player.tap("Menu", "Home", "Learn", "Puzzles", "Next puzzle");
    await player.said("could not be downloaded");
    Object.assign(site, { folder: next, refuse: NOTHING });
    await practise("Next puzzle");
    await practise(...DRILL);
    await player.tap("Settings", "General", "Français");
    await player.until(() => player.has("Général"));
  });

  await t.test("a new release replaces the old one whole, and keeps the saves", async () => {
    await player.page.evaluate(updateServiceWorker);
    site.refuse = EVERYTHING;
    await player.open(site);
    const loaded = await player.page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
    assert.ok(loaded.some((name) => name.includes("release-next")) && !loaded.some((name) => name.includes(RELEASE)));
    assert.equal(player.layout.board, board);
  });

  await t.test("what was downloaded works offline in the new release", async () => {
    await player.tap("Menu", "Accueil", "Réglages", "Général", "English", "Home");
    await practise("Learn", "Puzzles", "Next puzzle");
    await practise(...DRILL);
  });
});
