// Puts the site together and weighs it. Usage: assemble.js BINDINGS-FOLDER SITE-FOLDER [BUDGET-BYTES]

import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

const ROOT = join(dirname(fileURLToPath(import.meta.url)), "../..");
const LANGUAGES = ["en", "fr", "mg"];
/** Fetched only when a search first needs it. */
const LATER = "endings.bin";
const [bindings, site, budget] = process.argv.slice(2);

/** @param {string} path */
const source = (path) => readFileSync(join(ROOT, path));

/**
 * One of the page's own messages, in every language. The stylesheet shows the right one.
 * @param {string} key
 */
function words(key) {
  const spans = LANGUAGES.map((code) => {
    const text = String(source(`assets/locales/${code}.ftl`)).match(new RegExp(`^${key} = (.+)$`, "m"))?.[1];
    if (!text) throw new Error(`${code}.ftl has no ${key}`);
    return `<span lang="${code}">${text.replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</span>`;
  });
  return spans.join("");
}

/** @type {Map<string, Buffer>} */
const versioned = new Map([[LATER, source(`assets/${LATER}`)]]);
for (const name of readdirSync(join(ROOT, "web/page")).filter((name) => name.endsWith(".js"))) {
  versioned.set(name, source(`web/page/${name}`));
}
for (const name of ["game", "searcher"]) {
  versioned.set(`${name}.js`, readFileSync(join(bindings, `${name}.js`)));
  versioned.set(`${name}.wasmz`, gzipSync(readFileSync(join(bindings, `${name}_bg.wasm`)), { level: budget ? 9 : 3 }));
}
/** @type {Map<string, Buffer>} */
const files = new Map(
  ["manifest.webmanifest", "icon.svg", "icon-192.png", "icon-512.png"].map((name) => [name, source(`web/${name}`)]),
);

/** @type {Record<string, string>} */
const values = {
  style: String(source("web/style.css")),
  size: String(versioned.get("game.wasmz")?.length),
  release: "{{release}}",
};
/** @param {Buffer} template */
const fill = (template) =>
  Buffer.from(String(template).replace(/\{\{([\w-]+)\}\}/g, (_, key) => values[key] ?? words(key)));
const page = fill(source("web/index.html"));
const hash = createHash("sha256");
for (const bytes of [page, source("web/service-worker.js"), ...files.values(), ...versioned.values()])
  hash.update(bytes);
values.release = `release-${hash.digest("hex").slice(0, 12)}`;

for (const [name, bytes] of versioned) files.set(`${values.release}/${name}`, bytes);
values.files = [...files.keys()].filter((name) => !name.endsWith(LATER)).join(" ");
files.set("index.html", fill(page)).set("service-worker.js", fill(source("web/service-worker.js")));

rmSync(site, { recursive: true, force: true });
mkdirSync(join(site, values.release), { recursive: true });
let total = 0;
for (const [name, bytes] of files) {
  writeFileSync(join(site, name), bytes);
  const size = name.endsWith(".wasmz") ? bytes.length : gzipSync(bytes).length;
  if (!name.endsWith(LATER)) total += size;
  if (size > 10_000)
    console.log(`${(size / 1e6).toFixed(3)} MB  ${name}${name.endsWith(LATER) ? " (later, when needed)" : ""}`);
}
const licences = [
  "assets/CREDITS.md",
  "LICENSE-MIT",
  "assets/fonts/Inter-OFL.txt",
  "assets/fonts/Fraunces-OFL.txt",
  "assets/fonts/Phosphor-MIT.txt",
];
writeFileSync(join(site, "licences.txt"), licences.map(source).join("\n\n"));

console.log(`${(total / 1e6).toFixed(3)} MB  in all before the first move, gzipped`);
if (budget && total > Number(budget)) {
  console.error(`That is past the budget of ${Number(budget) / 1e6} MB.`);
  process.exitCode = 1;
}
