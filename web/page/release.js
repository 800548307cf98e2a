// The release that this page belongs to.

import { element } from "./dom.js";
import { ReleaseCache } from "./release-cache.js";

/** @type {import("./release-cache.js").Release} */
export const RELEASE = JSON.parse(element("release").textContent ?? "");
export const cache = new ReleaseCache(new URL("..", import.meta.url).href, RELEASE);
