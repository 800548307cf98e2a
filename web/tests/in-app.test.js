import assert from "node:assert/strict";
import { test } from "node:test";
import { ChromiumPlayer, PHONE, useBrowser, useProfile, useSite } from "./support/chromium.js";
import { WIN_IN_ONE } from "./support/positions.js";

const FACEBOOK =
  "Mozilla/5.0 (Linux; Android 11; SM-A025F; wv) AppleWebKit/537.36 (KHTML, like Gecko) Version/4.0 " +
  "Chrome/120.0.0.0 Mobile Safari/537.36 [FB_IAB/FB4A;FBAV/445.0.0.34.118;]";
const browser = await useBrowser();

test("a game played inside Facebook goes with the player to their browser", async (t) => {
  const site = await useSite(t);
  const context = await useProfile(t, browser, { ...PHONE, userAgent: FACEBOOK });
  const inApp = await ChromiumPlayer.visit(context, site, { position: WIN_IN_ONE, opponent: "novice" });
  await inApp.tap("Play here", "a1", "b1", "More", "Home", "Settings", "General");
  await inApp.page.getByRole("button", { name: "Open in my browser" }).dispatchEvent("click");
  await inApp.untilDialog("InApp");

  const session = await context.newCDPSession(inApp.page);
  await session.send("Page.enable");
  const leaving = new Promise((resolve) => session.on("Page.frameRequestedNavigation", ({ url }) => resolve(url)));
  await inApp.click([inApp.at("Open in my browser")]);
  const [, address, scheme] = (await leaving).match(/^intent(:.*)#Intent;scheme=(\w+);.*end$/);
  const link = new URL(scheme + address);
  assert.equal(link.origin + link.pathname, site.address);

  const own = await ChromiumPlayer.visit(await useProfile(t, browser, PHONE), site, {}, link.hash);
  await own.tap("Bring it here");
  await own.until(
    () => own.layout.screen === "Library" && own.layout.buttons.some(([name]) => name.includes("You win")),
  );
  assert.equal(new URL(own.page.url()).hash, "");
});
