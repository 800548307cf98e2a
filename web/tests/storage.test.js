import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { ChromiumPlayer, UPRIGHT, useBrowser, useProfile, useSite } from "./support/chromium.js";
import { CHAIN } from "./support/positions.js";

const FIXTURES = new URL("../../tests/fixtures/v1/", import.meta.url);
const browser = await useBrowser();

for (const [method, notice] of [
  ["getItem", "blocks storage"],
  ["setItem", "Storage is full"],
]) {
  test(`with storage that refuses ${method} there is a notice, and the game plays`, async (t) => {
    const context = await useProfile(t, browser);
    await context.addInitScript((name) => {
      Storage.prototype[name] = () => {
        throw new DOMException("refused");
      };
    }, method);
    const player = await ChromiumPlayer.visit(context, await useSite(t), { position: CHAIN, opponent: "human" });
    await player.said(notice);
    await player.step("b2", "c2");
    await player.tap("End turn");
    assert.deepEqual(player.logged("turn"), ["b2-c2A"]);
  });
}

test("version 1's storage opens whole, and its backup is the desktop's", async (t) => {
  const context = await useProfile(t, browser, { viewport: UPRIGHT, settings: "" });
  const entries = JSON.parse(readFileSync(new URL("local-storage.json", FIXTURES), "utf8"));
  await context.addInitScript((all) => location.protocol === "http:" && Object.assign(localStorage, all), entries);
  const player = await ChromiumPlayer.visit(context, await useSite(t));
  await player.tap("Menu", "Home", "Games", "Import and export");
  const [download] = await Promise.all([player.page.waitForEvent("download"), player.tap("Save a backup")]);
  const backup = new URL("backup.ron", FIXTURES);
  const games = (path) => readFileSync(path, "utf8").match(/\(id: \d+/g);
  assert.deepEqual(games(await download.path()), games(backup));
  const [chooser] = await Promise.all([player.page.waitForEvent("filechooser"), player.tap("Open a file")]);
  assert.ok(await chooser.element().evaluate((input) => input.isConnected));
  await chooser.setFiles(backup.pathname);
  await player.said("You already have all of these games");
});
