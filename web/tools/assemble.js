// Assembles the site and checks its size. Usage: assemble.js BINDINGS-FOLDER SITE-FOLDER [BUDGET-BYTES]

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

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
  return escaped(text);
}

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
  return LANGUAGES.map((code) => `<span lang="${code}">${message(key, code)}</span>`).join("");
}

const translations = LANGUAGES.slice(1).map(
  (code) => /** @type {const} */ ([`${code}.ftl.xz`, compress(source(`assets/locales/${code}.ftl`))]),
);
/** Fetched when first needed. `src/base/downloads.rs` has the same names. */
const onDemand = new Map([
  ["endings.bin", source("assets/endings.bin")],
  ["puzzles.ron.xz", compress(source("assets/puzzles.ron"))],
  ["openings.txt.xz", compress(source("assets/openings.txt"))],
  ["Inter-Regular-Extended.ttf.xz", compress(source("assets/fonts/Inter-Regular-Extended.ttf"))],
  ["Inter-SemiBold-Extended.ttf.xz", compress(source("assets/fonts/Inter-SemiBold-Extended.ttf"))],
  ...translations,
]);

// The decoder is not published as a module.
const decoder = source("web/node_modules/xz-decompress/dist/package/xz-decompress.min.js");
const decoderNotice =
  String(source("web/node_modules/xz-decompress/dist/package/xz-decompress.js")).split("*/")[0] + "*/";
const decoderModule = `${decoderNotice}\nconst exports = {}, require = () => ({});\n${decoder}\nexport const { XzReadableStream } = exports["xz-decompress"];\n`;

/** @type {Map<string, Buffer>} */
const versioned = new Map([...onDemand, ["xz.js", Buffer.from(decoderModule)]]);
for (const name of readdirSync(join(ROOT, "web/page")).filter((name) => name.endsWith(".js"))) {
  versioned.set(name, source(`web/page/${name}`));
}
for (const name of ["game", "searcher"]) {
  versioned.set(`${name}.js`, readFileSync(join(bindings, `${name}.js`)));
  versioned.set(`${name}.wasm.xz`, compress(readFileSync(join(bindings, `${name}_bg.wasm`))));
}
/** @type {Map<string, Buffer>} */
const files = new Map(
  ["manifest.webmanifest", "icon.svg", "icon-192.png", "icon-512.png"].map((name) => [name, source(`web/${name}`)]),
);

const pageModules = [...versioned.keys()].filter(
  (name) => name.endsWith(".js") && !["worker.js", "searcher.js"].includes(name),
);
/** @type {Record<string, string>} */
const values = {
  style: `${source("web/style.css")}${source("web/loading-animation.css")}`,
  size: String(versioned.get("game.wasm.xz")?.length),
  // All at once: fetched as they are imported, each level would cost a round trip.
  modules: pageModules.map((name) => `<link rel="modulepreload" href="{{release}}/${name}">`).join("\n"),
  site: escaped(process.env.FANORONA_SITE?.replace(/([^/])$/, "$1/") ?? ""),
  "motto-in-english": message("motto", "en"),
  "on-demand": [...onDemand.keys()].join(" "),
  release: "{{release}}",
};
/** @param {Buffer} template */
const fill = (template) =>
  Buffer.from(String(template).replace(/\{\{([\w-]+)\}\}/g, (_, key) => values[key] ?? inEveryLanguage(key)));
const page = fill(source("web/index.html"));
const hash = createHash("sha256");
for (const bytes of [page, source("web/service-worker.js"), ...files.values(), ...versioned.values()])
  hash.update(bytes);
values.release = `release-${hash.digest("hex").slice(0, 12)}`;

for (const [name, bytes] of versioned) files.set(`${values.release}/${name}`, bytes);
/** @param {string} name */
const isOnDemand = (name) => onDemand.has(basename(name));
values.files = [...files.keys()].filter((name) => !isOnDemand(name)).join(" ");
files.set("index.html", fill(page)).set("service-worker.js", fill(source("web/service-worker.js")));

rmSync(site, { recursive: true, force: true });
mkdirSync(join(site, values.release), { recursive: true });
// As a host that compresses nothing sends them, to a player with the largest translation.
let total = Math.max(...translations.map(([, bytes]) => bytes.length));
for (const [name, bytes] of files) {
  writeFileSync(join(site, name), bytes);
  if (!isOnDemand(name)) total += bytes.length;
  if (bytes.length > 10_000)
    console.log(`${(bytes.length / 1e6).toFixed(3)} MB  ${name}${isOnDemand(name) ? " (on demand)" : ""}`);
}
writeFileSync(join(site, "preview.jpg"), source("docs/images/veranda.jpg"));
const licences = [
  "assets/CREDITS.md",
  "LICENSE-MIT",
  "assets/fonts/Inter-OFL.txt",
  "assets/fonts/Fraunces-OFL.txt",
  "assets/fonts/Phosphor-MIT.txt",
];
writeFileSync(join(site, "licences.txt"), [...licences.map(source), decoderNotice].join("\n\n"));

console.log(`${(total / 1e6).toFixed(3)} MB  in all before the first move`);
if (budget && total > Number(budget)) {
  console.error(`That is past the budget of ${Number(budget) / 1e6} MB.`);
  process.exitCode = 1;
}
