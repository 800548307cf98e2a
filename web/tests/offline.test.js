import assert from "node:assert/strict";
import { test } from "node:test";
import { ChromiumPlayer, UPRIGHT, useBrowser, useProfile, useSite } from "./support/chromium.js";
import { IS_LONG } from "./support/mode.js";
import { RELEASE, useNextRelease } from "./support/next-release.js";
import { CHAIN } from "./support/positions.js";

const [EVERYTHING, NOTHING] = [/./, /^$/];
const DRILL = ["Learn", "Endings", "Win with three against one"];
const ON_DEMAND = Object.keys(RELEASE.files).filter((name) => RELEASE.files[name].onDemand);
const browser = await useBrowser();

const sum = (files) => files.reduce((total, { bytes }) => total + bytes, 0);
const names = (files) => files.map(({ name }) => name).sort();
/** What the site has served since this was last called, less the checks for a new release. */
const takeSent = (site) => site.sent.splice(0).filter(({ name }) => !/^(service-worker\.js|release\.json)$/.test(name));

class Visitor extends ChromiumPlayer {
  /** Visits the site, and waits until it can be played offline. */
  static async install(t, site) {
    const player = new Visitor(await (await useProfile(t, browser, { viewport: UPRIGHT })).newPage());
    await player.open(site);
    await player.page.waitForFunction(() => navigator.serviceWorker.controller);
    return player;
  }

  host(method) {
    return this.page.evaluate((method) => window.fanoronaHost[method](), method);
  }

  /** Takes the game's place, and from now on reads the host as the game does: only when it is woken. */
  listenForWakes() {
    return this.page.evaluate(() => {
      const host = window.fanoronaHost;
      const read = () => {
        for (const method of ["offlineState", "offlineBytesLeft", "updateState", "updateBytes"]) {
          const value = host[method]();
          window.fanoronaHost[method] = () => value;
        }
      };
      window.fanoronaHost = { ...host };
      read();
      host.onWake(read);
    });
  }

  untilHost(method, value) {
    return this.until(async () => (await this.host(method)) === value);
  }

  release() {
    return this.page.evaluate(() => JSON.parse(document.getElementById("release").textContent).folder);
  }

  /** Has the browser look for a new service worker, and gives the state in which that ends. */
  checkForUpdate() {
    return this.page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      while (!["activated", "redundant"].includes(installing.state)) {
        await new Promise((resolve) => (installing.onstatechange = resolve));
      }
      return installing.state;
    });
  }

  /** Only the page is told. */
  async setSaveData(value) {
    await this.page.evaluate((value) => {
      Object.defineProperty(navigator.connection, "saveData", { value, configurable: true });
      navigator.connection.dispatchEvent(new Event("change"));
    }, value);
    await this.until(
      async () => (await this.page.evaluate(() => caches.has(`${new URL(".", location)}metered`))) === value,
    );
  }

  /** Whether a file of data can be had. */
  gets(name) {
    return this.page.evaluate(async (name) => {
      await window.fanoronaHost.fetch(name);
      return Boolean(window.fanoronaHost.downloaded(name));
    }, name);
  }

  async practise(...labels) {
    await this.tap(...labels);
    await this.until(() => this.layout.screen === "Practice");
    await this.tap("Menu", "Home");
  }

  /** Plays the first turn of `CHAIN`, and does not wait for the reply. */
  async playChain() {
    await this.step("b2", "c2");
    await this.click([this.at("c3")]);
    await this.until(() => this.logged("turn").length > 0);
  }
}

test("after one visit", async (t) => {
  const site = await useSite(t);
  const next = useNextRelease(t, ["worker.js", "puzzles.ron.xz", "mg.ftl.xz"]);
  const player = await Visitor.install(t, site);
  let board;

  await t.test("nothing that waits to be wanted has been fetched, and the game has come once", async () => {
    const sent = names(takeSent(site));
    assert.deepEqual(
      sent.filter((name) => ON_DEMAND.includes(name) || name.startsWith("game")),
      ["game.js.xz", "game.wasm.xz"],
    );
    await player.untilHost("offlineBytesLeft", sum(ON_DEMAND.map((name) => RELEASE.files[name])));
    assert.equal(await player.host("offlineState"), "partial");
  });

  await t.test("the game plays offline, and says that the computer is missing until it comes", async () => {
    site.refuse = EVERYTHING;
    await player.open(site, { position: CHAIN, opponent: "novice" });
    await player.playChain();
    await player.said("could not be started");
    site.refuse = NOTHING;
    await player.until(() => player.logged("turn").length === 2);
  });

  await t.test("puzzles come when first needed, and never as something else", async () => {
    site.overrides[`/${RELEASE.folder}/puzzles.ron.xz`] = { status: 200, type: "text/html", body: "Sign in" };
    await player.tap("Menu", "Home", "Learn", "Puzzles", "Next puzzle");
    await player.said("could not be downloaded");
    site.overrides = {};
    await player.practise("Next puzzle");
  });

  await t.test("an outdated release takes from the new one only files that are the same", async () => {
    site.folder = next;
    await player.practise(...DRILL);
    takeSent(site);
    assert.equal(await player.gets("mg.ftl.xz"), false);
    assert.deepEqual(takeSent(site), []);
  });

  await t.test("an update that fails half way leaves the old release whole", async () => {
    site.refuse = /puzzles/;
    assert.equal(await player.checkForUpdate(), "redundant");
    assert.deepEqual(names(takeSent(site)), ["worker.js"]);
    site.refuse = EVERYTHING;
    await player.open(site);
    ({ board } = player.layout);
    assert.deepEqual([await player.release(), await player.gets("puzzles.ron.xz")], [RELEASE.folder, true]);
  });

  await t.test("the next try waits while the line is metered, then quietly fetches the rest", async () => {
    site.refuse = NOTHING;
    await player.setSaveData(true);
    assert.equal(await player.checkForUpdate(), "activated");
    await player.untilHost("updateState", "offered");
    assert.deepEqual(takeSent(site), []);
    await player.setSaveData(false);
    await player.until(() => player.page.evaluate(async () => (await (await fetch(".")).text()).includes("-next")));
    assert.deepEqual(names(takeSent(site)), ["index.html", "puzzles.ron.xz"]);
  });

  await t.test("the tab that is open goes on with the old release", async () => {
    await player.tap("Menu", "Home", "Settings", "General", "Français");
    await player.until(() => player.has("Général"));
    site.refuse = EVERYTHING;
    assert.deepEqual([await player.gets("endings.bin"), await player.host("updateState")], [true, "none"]);
  });

  await t.test("the new release replaces the old one whole, with the saves and all that was downloaded", async () => {
    await player.open(site);
    const loaded = await player.page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
    assert.deepEqual(new Set(loaded.join().match(/release-\w+/g)), new Set(["release-next"]));
    assert.equal(player.layout.board, board);
    await player.tap("Menu", "Accueil", "Réglages", "Général", "English", "Home");
    await player.practise("Learn", "Puzzles", "Next puzzle");
    await player.practise(...DRILL);
  });
});

test("a player who keeps everything, on a metered line", async (t) => {
  const site = await useSite(t);
  const changed = ["main.js", "mg.ftl.xz", "searcher.wasm.xz"];
  const next = useNextRelease(t, changed, { type: "cellular" });
  const player = await Visitor.install(t, site);
  const tables = RELEASE.files["endings.bin"].bytes;
  let offered;

  await t.test("is told what is left, while it comes and when it has failed", async () => {
    takeSent(site);
    await player.listenForWakes();
    await player.host("prepareSearch");
    await player.until(() => site.countRequests(/searcher/) > 0);
    site.stall = /endings/;
    await player.host("keepEverything");
    await player.until(async () => (await player.host("offlineBytesLeft")) < tables);
    assert.equal(await player.host("offlineState"), "fetching");
    await player.page.evaluate("skipTime(30_000)");
    await player.untilHost("offlineState", "failed");
    assert.equal(await player.host("offlineBytesLeft"), tables);
  });

  await t.test("gets each file once", async () => {
    site.stall = NOTHING;
    await player.host("keepEverything");
    await player.untilHost("offlineState", "complete");
    assert.deepEqual([names(takeSent(site)), await player.host("offlineBytesLeft")], [ON_DEMAND.toSorted(), 0]);
  });

  await t.test("is asked before a new release is fetched, and plays the old one meanwhile", async () => {
    // As if the new release had added it.
    await player.page.evaluate(async (folder) => {
      await (await caches.open(folder)).delete(`${folder}openings.txt.xz`);
      document.dispatchEvent(new Event("visibilitychange"));
    }, `${site.address}${RELEASE.folder}/`);
    await player.untilHost("offlineState", "partial");
    Object.assign(site, { folder: next, refuse: /openings/ });
    await player.checkForUpdate();
    await player.untilHost("updateState", "offered");
    await player.open(site, { position: CHAIN, opponent: "novice" });
    await player.playChain();
    await player.until(() => player.logged("turn").length === 2);
    await player.untilHost("updateState", "offered");
    await player.untilHost("offlineState", "failed");
    assert.deepEqual([await player.release(), takeSent(site)], [RELEASE.folder, []]);
    offered = await player.host("updateBytes");
  });

  await t.test("gets as much as was offered, also over two tries", async () => {
    await player.listenForWakes();
    await player.host("acceptUpdate");
    await player.untilHost("updateState", "failed");
    const first = takeSent(site);
    assert.deepEqual([names(first), await player.host("updateBytes")], [changed, offered - sum(first)]);
    site.refuse = NOTHING;
    await player.host("acceptUpdate");
    await player.untilHost("updateState", "ready");
    const second = takeSent(site);
    assert.deepEqual([names(second), sum(second)], [["index.html", "openings.txt.xz"], offered - sum(first)]);
  });

  await t.test("has all of the new release offline", async () => {
    site.refuse = EVERYTHING;
    await player.open(site);
    await player.untilHost("offlineState", "complete");
    assert.deepEqual([await player.release(), await player.host("updateState")], ["release-next", "none"]);
  });
});

test("a page whose computer has left the host moves to the new release", { skip: !IS_LONG }, async (t) => {
  const site = await useSite(t);
  const player = await Visitor.install(t, site);
  site.folder = useNextRelease(t, ["searcher.wasm.xz"], { saveData: true });
  takeSent(site);
  await player.open(site, { position: CHAIN, opponent: "novice" });
  await player.playChain();
  await player.untilHost("updateState", "offered");
  assert.deepEqual([player.logged("turn").length, takeSent(site)], [1, []]);
  await player.host("acceptUpdate");
  await player.until(() => player.logged("turn").length > 1);
  assert.equal(await player.release(), "release-next");
});

test("the page of an early release is given the question, which it cannot ask itself", async (t) => {
  const site = await useSite(t);
  const player = new Visitor(await (await useProfile(t, browser)).newPage());
  await player.page.goto(`${site.address}licences.txt`);
  await player.page.evaluate(async (folder) => {
    await navigator.serviceWorker.register("service-worker.js");
    await navigator.serviceWorker.ready;
    const cache = await caches.open(folder);
    await cache.put(`${folder}game.js`, new Response(""));
    await cache.put("./", new Response('<html lang="fr">'));
  }, `${site.address}${RELEASE.folder}/`);
  site.folder = useNextRelease(t, ["worker.js"], { metered: true });
  await player.checkForUpdate();
  takeSent(site);
  const answer = async (choice) => {
    const [dialog] = await Promise.all([
      player.page.waitForEvent("dialog"),
      player.page.goto(site.address, { waitUntil: "commit" }),
    ]);
    assert.match(dialog.message(), /nouvelle version.*0,1 Mo/);
    await dialog[choice]();
  };
  await answer("dismiss");
  assert.ok(await player.page.evaluate(async (path) => (await fetch(path)).ok, `${RELEASE.folder}/fr.ftl.xz`));
  assert.deepEqual(names(takeSent(site)), ["fr.ftl.xz"]);
  await answer("accept");
  await player.until(() => site.sent.some(({ name }) => name === "index.html"));
  assert.deepEqual(names(takeSent(site)), ["index.html", "worker.js"]);
});
