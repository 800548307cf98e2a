// Times the first move on a slow connection, cold and on a return visit, as ratios to the first site given.
// Usage: startup.js SITE-FOLDER SITE-FOLDER...

import { launch, newProfile, PHONE } from "./support/chromium.js";
import { serveSite } from "./support/site.js";

const LINK = { bitsPerSecond: 1_600_000, roundTripMs: 150 };
const RUNS = 3;
const browser = await launch();

/** From asking for the page until a turn has been played, by the keys. */
async function secondsToFirstMove(context, site) {
  const page = await context.newPage();
  const began = performance.now();
  await page.goto(`${site.address}?opponent=human`, { waitUntil: "commit" });
  await page.waitForSelector("body[data-state=playing]");
  const played = page.waitForEvent("console", (message) => / turn e2-e3A/.test(message.text()));
  for (const key of ["ArrowDown", "Enter", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  await played;
  const seconds = (performance.now() - began) / 1000;
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.close();
  return seconds;
}

const folders = process.argv.slice(2);
const times = folders.map(() => ({ cold: [], returning: [] }));
for (let run = 0; run < RUNS; run++) {
  for (const [index, folder] of folders.entries()) {
    const site = Object.assign(await serveSite(), { folder, link: LINK });
    const context = await newProfile(browser, { ...PHONE, settings: "", realTime: true });
    for (const visit of Object.values(times[index])) visit.push(await secondsToFirstMove(context, site));
    await context.close();
    site.close();
  }
}
await browser.close();

const median = (values) => values.sort((a, b) => a - b)[RUNS >> 1];
for (const [index, folder] of folders.entries()) {
  const figures = Object.entries(times[index]).map(
    ([visit, all]) => `${visit} ${median(all).toFixed(1)} s (${(median(all) / median(times[0][visit])).toFixed(2)})`,
  );
  console.log(`${folder}: ${figures.join(", ")}`);
}
