// Assembles the site and checks its size. Usage: assemble.js BINDINGS-FOLDER SITE-FOLDER [BUDGET-BYTES]

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { bundle } from "./bundle.js";

const ROOT = join(dirname(fileURLToPath(import.meta.url)), "../..");
const LANGUAGES = ["en", "fr", "mg"];
const [bindings, site, budget] = process.argv.slice(2);

/** @param {string} path */
const source = (path) => readFileSync(join(ROOT, path));

/** @param {string} text */
const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll('"', "&quot;");

/**
 * @param {string} key
 * @param {string} code
 */
function message(key, code) {
  const text = String(source(`assets/locales/${code}.ftl`)).match(new RegExp(`^${key} = (.+)$`, "m"))?.[1];
  if (!text) throw new Error(`${code}.ftl has no ${key}`);
  return text;
}

/** @param {Buffer[]} contents */
const hash = (...contents) => createHash("sha256").update(Buffer.concat(contents)).digest("hex").slice(0, 16);

/**
 * WebAssembly is not aligned, so `pb=0` compresses it best.
 * @param {Buffer} input
 */
function compress(input) {
  const settings = budget ? "preset=9e,dict=32MiB,lc=4,pb=0,nice=273" : "preset=0";
  return execFileSync("xz", ["--check=crc32", "--threads=1", `--lzma2=${settings}`], { input, maxBuffer: Infinity });
}

/**
 * One of the page's own messages, in every language. The stylesheet shows the right one.
 * @param {string} key
 */
function inEveryLanguage(key) {
  return LANGUAGES.map((code) => `<span lang="${code}">${escaped(message(key, code))}</span>`).join("");
}

const translations = LANGUAGES.slice(1).map(
  (code) => /** @type {const} */ ([`${code}.ftl.xz`, compress(source(`assets/locales/${code}.ftl`))]),
);
/** Fetched when first needed. `src/base/downloads.rs` has the same names for the data. */
const onDemand = new Map([
  ["searcher.wasm.xz", compress(readFileSync(join(bindings, "searcher_bg.wasm")))],
  ["endings.bin", source("assets/endings.bin")],
  ["puzzles.ron.xz", compress(source("assets/puzzles.ron"))],
  ["openings.txt.xz", compress(source("assets/openings.txt"))],
  ["Inter-Regular-Extended.ttf.xz", compress(source("assets/fonts/Inter-Regular-Extended.ttf"))],
  ["Inter-SemiBold-Extended.ttf.xz", compress(source("assets/fonts/Inter-SemiBold-Extended.ttf"))],
  ...translations,
]);

/** @type {Map<string, Buffer>} By their paths from the release's folder. */
const files = new Map([
  ["main.js", await bundle(join(ROOT, "web/page/main.js"), bindings)],
  ["worker.js", await bundle(join(ROOT, "web/page/worker.js"), bindings)],
  ["game.js.xz", compress(await bundle(join(bindings, "game.js"), bindings, "fanoronaBindings"))],
  ["game.wasm.xz", compress(readFileSync(join(bindings, "game_bg.wasm")))],
  ...onDemand,
]);
for (const name of ["manifest.webmanifest", "icon.svg", "icon-192.png", "icon-512.png"]) {
  files.set(`../${name}`, source(`web/${name}`));
}

/** @type {Record<string, string>} */
const values = {
  style: `${source("web/style.css")}${source("web/loading-animation.css")}`,
  size: String(files.get("game.wasm.xz")?.length),
  modules: `<link rel="modulepreload" href="{{release}}/main.js">\n<script id="release" type="application/json">{{manifest}}</script>`,
  site: escaped(process.env.FANORONA_SITE?.replace(/([^/])$/, "$1/") ?? ""),
  "motto-in-english": escaped(message("motto", "en")),
  release: "{{release}}",
};
/** @param {Buffer} template */
const fill = (template) =>
  Buffer.from(String(template).replace(/\{\{([\w-]+)\}\}/g, (_, key) => values[key] ?? inEveryLanguage(key)));
const template = fill(source("web/index.html"));
const serviceWorker = await bundle(join(ROOT, "web/service-worker/main.js"), bindings);

/** @type {import("../page/release-cache.js").Release} */
const release = { folder: `release-${hash(template, serviceWorker, ...files.values())}`, files: {} };
for (const [name, contents] of files) {
  release.files[name] = { hash: hash(contents), bytes: contents.length, onDemand: onDemand.has(name) || undefined };
}
Object.assign(values, { release: release.folder, manifest: JSON.stringify(release) });
const page = fill(template);
const updateQuestion = Object.fromEntries(LANGUAGES.map((code) => [code, message("page-update", code)]));
const build = JSON.stringify({ release, pageBytes: page.length, updateQuestion });
files.set("../index.html", page).set("../release.json", Buffer.from(values.manifest));
files.set("../service-worker.js", Buffer.from(`const BUILD = ${build};\n${serviceWorker}`));

rmSync(site, { recursive: true, force: true });
mkdirSync(join(site, release.folder), { recursive: true });
// As a host that compresses nothing sends them, to a player with the largest translation.
let total = Math.max(...translations.map(([, bytes]) => bytes.length));
for (const [name, bytes] of files) {
  writeFileSync(join(site, release.folder, name), bytes);
  if (!onDemand.has(name)) total += bytes.length;
  if (bytes.length > 10_000)
    console.log(`${(bytes.length / 1e6).toFixed(3)} MB  ${basename(name)}${onDemand.has(name) ? " (on demand)" : ""}`);
}
writeFileSync(join(site, "preview.jpg"), source("docs/images/veranda.jpg"));
const licences = [
  "assets/CREDITS.md",
  "LICENSE-MIT",
  "assets/fonts/Inter-OFL.txt",
  "assets/fonts/Fraunces-OFL.txt",
  "assets/fonts/Phosphor-MIT.txt",
];
const decoderNotice =
  String(source("web/node_modules/xz-decompress/dist/package/xz-decompress.js")).split("*/")[0] + "*/";
writeFileSync(join(site, "licences.txt"), [...licences.map(source), decoderNotice].join("\n\n"));

console.log(`${(total / 1e6).toFixed(3)} MB  in all before the first move`);
if (budget && total > Number(budget)) {
  console.error(`That is past the budget of ${Number(budget) / 1e6} MB.`);
  process.exitCode = 1;
}
