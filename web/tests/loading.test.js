import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { bundle } from "../tools/bundle.js";
import { useBrowser, useProfile, useSite } from "./support/chromium.js";

const LIVE_MODULE = fileURLToPath(new URL("../page/live.js", import.meta.url));
const browser = await useBrowser();

/** A page whose download of the game never ends. */
async function stalledPage(t, site, options) {
  const page = await (await useProfile(t, browser, options)).newPage();
  await page.route("**/game.wasm.xz", () => {});
  await page.goto(site.address);
  return page;
}

test("while it loads, the page teaches both captures in the language chosen in the game", async (t) => {
  const site = await useSite(t);
  const page = await stalledPage(t, site, { reducedMotion: "no-preference", settings: "language:Some(Malagasy)" });
  const captions = await page.locator("figcaption b").allInnerTexts();
  assert.deepEqual(captions, ["Mihinana amin’ny fanatonana", "Mihinana amin’ny fialana"]);
  assert.equal(await page.evaluate(() => document.getAnimations().length), 6);
  assert.ok(await page.locator("#loading-screen").evaluate((screen) => screen.scrollHeight <= screen.clientHeight));
  const picture = await page.getAttribute("meta[property='og:image']", "content");
  assert.equal((await fetch(new URL(picture, site.address))).headers.get("content-type"), "image/jpeg");
});

test("a site has a server only if /health names it, whatever the status", async (t) => {
  const site = await useSite(t);
  const page = await stalledPage(t, site);
  site.overrides["/live.js"] = { status: 200, type: "text/javascript", body: await bundle(LIVE_MODULE, "") };
  const findServer = async () => {
    const { createLive } = await import("./live.js");
    const live = createLive(() => {});
    await live.findServer();
    return live.hasServer();
  };
  for (const [status, body, expected] of [
    [200, '{"server":"fanorona","version":1}', "yes"],
    [503, '{"server":"fanorona","version":1,"error":"the database failed"}', "yes"],
    [503, "<h1>Service Unavailable</h1>", "no"],
    [503, '{"status":"down"}', "no"],
    [200, "<!doctype html>", "no"],
    [404, "", "no"],
  ]) {
    site.overrides["/health"] = { status, type: body.startsWith("{") ? "application/json" : "text/html", body };
    assert.equal(await page.evaluate(findServer), expected, `${status} ${body}`);
  }
});

test("each failure shows a message and a way to retry", async (t) => {
  const site = await useSite(t);
  const page = await (await useProfile(t, browser)).newPage();
  // As on plain HTTP.
  await page.addInitScript(() => {
    delete window.caches;
    delete Navigator.prototype.serviceWorker;
    delete Crypto.prototype.subtle;
  });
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
  assert.equal(await page.evaluate("fanoronaHost.keepEverything(), fanoronaHost.offlineState()"), "unavailable");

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

  // A download that is of no use is stopped, and not by the timer that ends a stalled one.
  await page.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
    AbortController.prototype.abort = () => {};
  });
  site.stall = /game\.wasm/;
  const stopped = page.waitForEvent("requestfailed", { predicate: (request) => site.stall.test(request.url()) });
  await page.reload({ waitUntil: "commit" });
  await shows("unsupported");
  await stopped;
});
