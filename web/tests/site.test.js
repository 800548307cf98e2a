import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { program } from "./club.js";
import { CHAIN, DIST, launch, newProfile, playAStep, Player, playOut, SIDEWAYS, UPRIGHT, useSite } from "./driver.js";

const FIXTURES = new URL("../../tests/fixtures/v1/", import.meta.url);
const DRILL = "Win with three against one";
const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };
const { browser, site } = await useSite();

/** Makes the host serve the same site as its next release, and returns the name of this one. */
function publishNextRelease(t) {
  const release = readdirSync(DIST).find((name) => name.startsWith("release-"));
  const folder = mkdtempSync(join(tmpdir(), "fanorona-"));
  t.after(() => rmSync(folder, { recursive: true }));
  cpSync(DIST, folder, { recursive: true });
  renameSync(join(folder, release), join(folder, "release-next"));
  for (const name of ["index.html", "service-worker.js"]) {
    writeFileSync(join(folder, name), readFileSync(join(DIST, name), "utf8").replaceAll(release, "release-next"));
  }
  Object.assign(site, { folder, refuse: /^$/ });
  return release;
}

function takeNextRelease(player) {
  return player.page.evaluate(async () => {
    const changed = new Promise((resolve) => navigator.serviceWorker.addEventListener("controllerchange", resolve));
    await (await navigator.serviceWorker.ready).update();
    await changed;
  });
}

/** The desktop engine's turn. */
function desktopTurn(level, seed, turns) {
  const input = `setoption name Level value ${level}\nsetoption name Seed value ${seed}\nposition startpos moves ${turns}\ngo\n`;
  const answer = execFileSync(program("fanorona-cli"), { input, encoding: "utf8" });
  return answer.match(/bestmove (\S+)/)[1];
}

test("a whole game and its review by touch on an upright phone, asking nothing of other sites", async () => {
  const context = await newProfile(browser, { viewport: UPRIGHT, isMobile: true });
  const hosts = new Set();
  context.on("request", (request) => hosts.add(new URL(request.url()).host));
  const player = await Player.visit(context, site, { seed: 1 });
  await player.tap("Skip", "Play Sokina");
  await playOut(player);
  assert.match(player.logged("result").join(), /^(1-0|0-1|1\/2-1\/2)$/);
  assert.ok(player.logged("turn").length > 5);
  assert.deepEqual([[...hosts], player.errors], [[new URL(site.address).host], []]);
  const fetched = (name) => site.requests.filter((path) => name.test(path)).length;
  assert.deepEqual([fetched(/game\.wasm/), fetched(/endings|puzzles|\.ftl/)], [1, 0]);
  await player.tap("Review", "See the", "Try it again");
  assert.equal(player.layout.screen, "Practice");
  assert.equal(fetched(/openings/), 1);
});

test("a lesson is solved, and a reload keeps the place", async () => {
  const player = await Player.visit(await newProfile(browser), site);
  await player.tap("Learn the basics", "Hint");
  const [, from, to] = (await player.page.textContent("#speech")).match(/Step from (\w\d) to (\w\d)/);
  await player.tap(from, to, "Next");
  const { board } = player.layout;
  await player.open(site);
  await player.said("2 of 15");
  assert.deepEqual([player.layout.screen, player.layout.board], ["Practice", board]);
});

test("a game goes by link between two browsers, and so does a resignation", async (t) => {
  const other = await launch();
  t.after(() => other.close());
  const copied = async (player) => {
    await player.tap("Copy the link");
    await player.said("Copied");
    return player.page.evaluate(() => navigator.clipboard.readText());
  };
  const soa = await Player.visit(await newProfile(browser, { ...CLIPBOARD, viewport: UPRIGHT }), site);
  await soa.tap("Skip", "New game", "A friend", "By link", "Start", "f2", "e3");
  const koto = await Player.visit(await newProfile(other, CLIPBOARD), site, {}, new URL(await copied(soa)).hash);
  assert.deepEqual([soa.layout.steps, koto.layout.board], [[], soa.layout.board]);
  await playAStep(koto);
  await soa.page.evaluate((link) => navigator.clipboard.writeText(link), await copied(koto));
  await soa.tap("Paste the reply");
  await soa.until(() => soa.layout.board === koto.layout.board && soa.layout.steps.length > 0);
  await soa.tap("Menu", "Resign", "Resign");
  await koto.page.evaluate((link) => (location.href = link), await copied(soa));
  await koto.said("You win. White resigned.");
});

test("sideways: a drag plays, a cancelled or crowded touch does not, and a reload resumes the chain", async () => {
  const player = await Player.visit(await newProfile(browser), site, { position: CHAIN, opponent: "human" });
  assert.equal(new URL(player.page.url()).search, "");
  await player.touch(["touchStart", "b2"], ["touchMove", "c2"], ["touchCancel"]);
  await player.touch(["touchStart", "b2"], ["touchStart", "b2", "c2"], ["touchEnd"]);
  assert.ok(!player.has("End turn"));
  await player.touch(["touchStart", "b2"], ["touchMove", "c2"], ["touchEnd"]);
  await player.open(site);
  await player.rest(() => player.page.setViewportSize({ width: SIDEWAYS.height, height: SIDEWAYS.width }));
  await player.tap("c3");
  assert.deepEqual(player.logged("turn"), ["b2-c2A-c3A"]);
});

test("keys play and are spoken, and the browser keeps its own", async () => {
  const player = await Player.visit(await newProfile(browser), site, { position: CHAIN, opponent: "human" });
  await player.page.evaluate(() => {
    globalThis.taken = [];
    addEventListener("keydown", (event) => event.defaultPrevented && globalThis.taken.push(event.key));
  });
  await player.press("Space");
  await player.said("There is no stone there");
  await player.press("ArrowDown", "ArrowLeft", "ArrowLeft", "ArrowLeft");
  await player.said("b2, White, can move");
  await player.press("Enter", "ArrowRight", "Enter", "Control+e", "e");
  await player.said("White: b2, c2. Takes 1: d2.");
  assert.deepEqual(player.logged("turn"), ["b2-c2A"]);
  assert.ok((await player.page.evaluate("taken")).every((key) => key === " " || key.startsWith("Arrow")));
});

test("sound starts with the first gesture", async () => {
  const context = await newProfile(browser);
  await context.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...when) {
      globalThis.heard ||=
        this.context.state === "running" && this.buffer.getChannelData(0).some((sample) => Math.abs(sample) > 0.01);
      start.apply(this, when);
    };
  });
  const player = await Player.visit(context, site, { position: CHAIN, opponent: "human" });
  assert.ok(!(await player.page.evaluate("globalThis.heard")));
  await player.tap("b2", "c2");
  await player.until(() => player.page.evaluate("globalThis.heard"));
});

test("Home has music, which stops while the page is hidden", async () => {
  const context = await newProfile(browser, {}, "view:Flat,ambience_percent:0");
  await context.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    globalThis.secondsHeard = 0;
    AudioBufferSourceNode.prototype.start = function (...when) {
      globalThis.audio = this.context;
      if (this.buffer.getChannelData(0).some((sample) => Math.abs(sample) > 0.001))
        globalThis.secondsHeard += this.buffer.duration;
      start.apply(this, when);
    };
  });
  const player = await Player.visit(context, site);
  await player.tap("Skip");
  await player.page.waitForFunction(() => globalThis.secondsHeard > 2);
  await player.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await player.page.waitForFunction(() => globalThis.audio.state === "suspended");
});

test("a gamepad plays, and rumbles at a capture", async () => {
  const context = await newProfile(browser);
  await context.addInitScript(() => {
    const dress = (type, fields) => Object.create(type.prototype, Object.getOwnPropertyDescriptors(fields));
    globalThis.held = -1;
    const button = (_, index) =>
      dress(GamepadButton, {
        pressed: globalThis.held === index,
        touched: false,
        value: Number(globalThis.held === index),
      });
    const pad = { id: "Pad", index: 0, connected: true, mapping: "standard", axes: [0, 0, 0, 0] };
    globalThis.effects = [];
    pad.vibrationActuator = { playEffect: async (effect) => globalThis.effects.push(effect) };
    navigator.getGamepads = () => [
      dress(Gamepad, { ...pad, timestamp: performance.now(), buttons: Array.from({ length: 17 }, button) }),
    ];
  });
  const player = await Player.visit(context, site, { position: CHAIN, opponent: "human" });
  const [A, X, RB] = [0, 2, 5];
  for (const button of [RB, A, RB, A, X]) {
    await player.rest(() => player.page.evaluate((index) => (globalThis.held = index), button));
    await player.rest(() => player.page.evaluate(() => (globalThis.held = -1)));
  }
  assert.deepEqual(player.logged("turn"), ["b2-c2A"]);
  assert.deepEqual(await player.page.evaluate(() => globalThis.effects), ["dual-rumble"]);
});

test("the worker plays as the desktop does, leaves the page answering, is cancelled, and is replaced", async () => {
  const player = await Player.visit(await newProfile(browser), site, { opponent: "master", seed: 7 });
  await player.tap("f2", "e3");
  assert.deepEqual(player.logged("turn"), ["f2-e3A", desktopTurn("master", 7, "f2-e3A")]);
  await player.press("u");

  // A search that never ends.
  const hang = () =>
    player.page
      .workers()
      .at(-1)
      .evaluate(() =>
        setTimeout(() => {
          for (;;);
        }),
      );
  await hang();
  await player.tap("f2");
  await player.page.touchscreen.tap(...player.at("e3"));
  await player.said("is thinking");
  await player.press("u");
  assert.equal(player.logged("game").length, 3);

  await player.tap("f2", "e3");
  await player.press("u");
  await hang();
  await player.tap("f2", "e3");
  assert.equal(player.logged("turn").at(-1), player.logged("turn")[1]);
  assert.ok(player.lines.some((line) => line.includes("being restarted")));
});

test("it plays offline, and a new release replaces it whole and keeps the saves", async (t) => {
  const context = await newProfile(browser);
  const player = await Player.visit(context, site, { position: CHAIN, opponent: "novice" });
  await player.page.waitForFunction(() => navigator.serviceWorker.controller);
  site.refuse = /./;
  await player.open(site);
  await player.tap("b2", "c2", "c3");
  assert.equal(player.logged("turn").length, 2);

  const release = publishNextRelease(t);
  await takeNextRelease(player);
  const board = player.layout.board;
  site.refuse = /./;
  await player.open(site);
  const loaded = await player.page.evaluate(() => performance.getEntriesByType("resource").map((entry) => entry.name));
  assert.ok(loaded.some((name) => name.includes("release-next")) && !loaded.some((name) => name.includes(release)));
  assert.equal(player.layout.board, board);
});

test("puzzles, tables and a language come when first needed, whichever release is running, and then work offline", async (t) => {
  const player = await Player.visit(await newProfile(browser, { viewport: UPRIGHT }), site);
  await player.page.waitForFunction(() => navigator.serviceWorker.controller);
  const reach = async (...labels) => {
    await player.tap(...labels);
    await player.until(() => player.layout.screen === "Practice");
    await player.tap("Menu", "Home");
  };
  site.refuse = /puzzles/;
  await player.tap("Skip", "Learn", "Puzzles", "Next puzzle");
  await player.said("could not be downloaded");
  publishNextRelease(t);
  await reach("Next puzzle");
  await reach("Learn", "Endings", DRILL);
  await player.tap("Settings", "Français");
  await player.until(() => player.has("Fermer"));

  await takeNextRelease(player);
  site.refuse = /./;
  await player.open(site);
  await player.tap("Réglages", "English", "Close");
  await reach("Learn", "Puzzles", "Next puzzle");
  await reach("Learn", "Endings", DRILL);
});

for (const [method, notice] of [
  ["getItem", "blocks storage"],
  ["setItem", "Storage is full"],
]) {
  test(`with storage that refuses ${method} there is a notice, and the game plays`, async () => {
    const context = await newProfile(browser, {}, "");
    await context.addInitScript((name) => {
      Storage.prototype[name] = () => {
        throw new DOMException("refused");
      };
    }, method);
    const player = await Player.visit(context, site, { position: CHAIN, opponent: "human" });
    await player.said(notice);
    await player.tap("b2", "c2", "End turn");
    assert.deepEqual(player.logged("turn"), ["b2-c2A"]);
  });
}

test("one damaged entry is moved aside, and the rest are kept", async () => {
  const player = await Player.visit(await newProfile(browser), site, { position: CHAIN, opponent: "human" });
  await player.page.evaluate(() => (localStorage["fanorona.saves/learning"] = '"(version:1,da'));
  await player.open(site);
  await player.said("moved aside");
  assert.equal(player.layout.board, `${CHAIN} 0 1`);
  assert.ok(await player.page.evaluate(() => Object.keys(localStorage).some((key) => key.includes("/damaged/"))));
});

test("two tabs in one game keep a game each", async () => {
  const context = await newProfile(browser);
  const first = await Player.visit(context, site, { position: CHAIN, opponent: "human" });
  const second = await Player.visit(context, site);
  await second.tap("b2", "c2", "c3");
  await first.page.bringToFront();
  await first.tap("b2", "c2", "End turn");
  const games = await first.page.evaluate(() =>
    Object.entries(localStorage)
      .filter(([key]) => key.includes("/game/"))
      .map(([, text]) => text),
  );
  assert.deepEqual(games.map((text) => text.match(/b2-c2A[-\w]*/)[0]).sort(), ["b2-c2A", "b2-c2A-c3A"]);
});

test("a link opens beside the game in progress, and a damaged one says so", async () => {
  const context = await newProfile(browser, CLIPBOARD);
  const player = await Player.visit(context, site, { position: CHAIN, opponent: "human" });
  await player.tap("b2", "c2", "c3", "Menu", "Share", "Copy the link");
  await player.said("Copied");
  const { hash } = new URL(await player.page.evaluate(() => navigator.clipboard.readText()));
  await player.open(site, {}, hash);
  await player.tap("i5", "i4");
  assert.ok(player.has("Copy the link"));
  await player.page.evaluate((link) => (location.hash = link), hash.slice(0, -2));
  await player.said("damaged");
  assert.equal(
    await player.page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("/game/")).length),
    2,
  );
});

test("version 1's storage opens whole, and its backup is the desktop's", async () => {
  const context = await newProfile(browser, { viewport: UPRIGHT }, "");
  const entries = JSON.parse(readFileSync(new URL("local-storage.json", FIXTURES), "utf8"));
  await context.addInitScript((all) => location.protocol === "http:" && Object.assign(localStorage, all), entries);
  const player = await Player.visit(context, site);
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

test("each failure shows a message and a way to retry", async () => {
  const page = await (await newProfile(browser, { serviceWorkers: "block" })).newPage();
  const shows = async (failure) => {
    await page.locator(`p[data-for=${failure}]`).waitFor();
    assert.ok(await page.isVisible("#retry"));
  };
  site.refuse = /game\.wasm/;
  await page.goto(site.address);
  await shows("download");
  site.refuse = /^$/;
  await page.click("#retry");
  await page.waitForSelector("body[data-state=playing]");
  // A shader that does not compile is an error in rendering, and no panic.
  await page.addInitScript(() => {
    const { shaderSource } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.shaderSource = function (shader) {
      shaderSource.call(this, shader, "not a shader");
    };
  });
  await page.reload();
  await shows("crash");

  // The game cannot do without random numbers, and panics.
  await page.addInitScript(() => (crypto.getRandomValues = undefined));
  await page.reload();
  await shows("crash");
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.reload();
  await shows("unsupported");
});
