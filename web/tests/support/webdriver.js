// Plays the built site in Firefox or WebKit, which Playwright drives only in builds of its own.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { pageScript } from "./page-script.js";
import { Player, until } from "./player.js";
import { startProcess, startScreen } from "./processes.js";
import { serveSite } from "./site.js";

export const BROWSERS = {
  Firefox: ["geckodriver", { "moz:firefoxOptions": { prefs: { "webgl.force-enabled": true } } }],
  WebKit: ["WebKitWebDriver", {}],
};

/**
 * WebKitGTK 2.50 now and then computes a wrong value in a dependency's code, a different one each time, which no other
 * engine has done. Its switch to compiled code is suspected, so that is made on the page's thread, once, and between calls.
 */
const STEADY_WEBKIT = { JSC_useConcurrentJIT: "0", JSC_useWasmIPIntLoopOSR: "0", JSC_useOMGJIT: "0" };

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** WebDriver cannot read the console, so the page collects it. */
function collectLog() {
  window.log = [];
  for (const level of ["log", "error"]) console[level] = (...parts) => window.log.push([level, parts.join(" ")]);
}

/** WebDriver cannot run a script before a page's own, so the host puts it in the page. */
async function serveWithScript(t) {
  const site = await serveSite();
  t.after(site.close);
  const script = `<script>(${collectLog})(); ${pageScript()}</script>`;
  const body = readFileSync(join(site.folder, "index.html"), "utf8").replace("<title>", () => `${script}<title>`);
  site.overrides["/"] = { status: 200, type: "text/html", body };
  return site;
}

export class WebDriverPlayer extends Player {
  #address;
  #site;

  /** On a virtual screen of its own: neither browser has WebGL without one. */
  static async start(t, name) {
    const [program, alwaysMatch] = BROWSERS[name];
    const player = new WebDriverPlayer();
    // First, since the driver must still be running to close its browser.
    t.after(() => fetch(player.#address, { method: "DELETE" }).catch(() => {}));
    player.#site = await serveWithScript(t);
    const screen = await startScreen(t, "900x700");
    const env = { ...screen, ...STEADY_WEBKIT, GDK_BACKEND: "x11", LIBGL_ALWAYS_SOFTWARE: "1" };
    const port = await freePort();
    const driver = startProcess(t, program, [`--port=${port}`], env);
    driver.stdout.resume();
    driver.stderr.resume();
    player.#address = `http://127.0.0.1:${port}`;
    await until(() => fetch(`${player.#address}/status`).catch(() => false));
    const { sessionId } = await player.#post("/session", { capabilities: { alwaysMatch } });
    player.#address += `/session/${sessionId}`;
    return player;
  }

  async #post(path, body) {
    const headers = { "Content-Type": "application/json" };
    const response = await fetch(this.#address + path, { method: "POST", headers, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.message}`);
    return value;
  }

  #run(script) {
    return this.#post("/execute/sync", { script, args: [] });
  }

  async readLog() {
    for (const [level, text] of await this.#run("return window.log.splice(0)")) {
      this.receive(text);
      if (level === "error") this.errors.push(text);
    }
  }

  async open(query = {}) {
    const url = `${this.#site.address}?${new URLSearchParams({ ...query, "trace-layout": "" })}`;
    await this.settle(() => this.#post("/url", { url }));
    await this.until(() => this.#run("return document.body.dataset.state === 'playing'"));
  }

  click(places) {
    const actions = places.flatMap(([x, y]) => [
      { type: "pointerMove", x, y },
      { type: "pointerDown", button: 0 },
      { type: "pointerUp", button: 0 },
    ]);
    return this.#post("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }
}
