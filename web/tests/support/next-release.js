// Makes a later release from the built site.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DIST } from "./site.js";

const MANIFEST = readFileSync(join(DIST, "release.json"), "utf8");
export const RELEASE = JSON.parse(MANIFEST);

/** Other bytes that work the same. */
function alter(name, contents) {
  if (!name.endsWith(".xz")) return Buffer.from(`${contents}\n`);
  const xz = (input, ...flags) => execFileSync("xz", flags, { input, maxBuffer: Infinity });
  return xz(xz(contents, "--decompress"), "--check=none", "-0");
}

/**
 * A copy of the site in which the files named are different, for as long as the test lasts. `connection` stands in for
 * what the browser tells its service worker of the line.
 */
export function useNextRelease(t, changed, connection = {}) {
  const folder = mkdtempSync(join(tmpdir(), "fanorona-"));
  t.after(() => rmSync(folder, { recursive: true }));
  cpSync(DIST, folder, { recursive: true });
  const release = { ...structuredClone(RELEASE), folder: "release-next" };
  renameSync(join(folder, RELEASE.folder), join(folder, release.folder));
  for (const name of changed) {
    const path = join(folder, release.folder, name);
    const contents = alter(name, readFileSync(path));
    writeFileSync(path, contents);
    const hash = createHash("sha256").update(contents).digest("hex");
    Object.assign(release.files[name], { hash, bytes: contents.length });
  }
  const standIn = `Object.defineProperty(navigator, "connection", { value: ${JSON.stringify(connection)} });`;
  for (const name of ["index.html", "release.json", "service-worker.js"]) {
    const text = readFileSync(join(DIST, name), "utf8")
      .replace(MANIFEST, JSON.stringify(release))
      .replaceAll(RELEASE.folder, release.folder);
    const size = `"pageBytes":${readFileSync(join(folder, "index.html")).length}`;
    writeFileSync(join(folder, name), name.endsWith(".js") ? standIn + text.replace(/"pageBytes":\d+/, size) : text);
  }
  return folder;
}
