// Plays the built site in Firefox or WebKit, which Playwright drives only in builds of its own.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { layoutIn, placeOf, until } from "./driver.js";

export const BROWSERS = {
  Firefox: ["geckodriver", { "moz:firefoxOptions": { prefs: { "webgl.force-enabled": true } } }],
  WebKit: ["WebKitWebDriver", {}],
};

const JSON_HEADERS = { "Content-Type": "application/json" };

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export class DrivenPlayer {
  lines = [];
  layouts = 0;
  #children = [];
  #address;

  /** On a virtual screen of its own: neither browser has WebGL without one. */
  async start(name) {
    const [program, alwaysMatch] = BROWSERS[name];
    const screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "900x700x24"], {
      stdio: ["ignore", "pipe", "ignore"],
    });
    this.#children.push(screen);
    const DISPLAY = `:${String(await once(screen.stdout, "data")).trim()}`;
    const env = { ...process.env, DISPLAY, WAYLAND_DISPLAY: "", GDK_BACKEND: "x11", LIBGL_ALWAYS_SOFTWARE: "1" };
    const port = await freePort();
    this.#children.push(spawn(program, [`--port=${port}`], { env, stdio: "ignore" }));
    this.#address = `http://127.0.0.1:${port}`;
    await until(() => fetch(`${this.#address}/status`).catch(() => false));
    const { sessionId } = await this.command("/session", { capabilities: { alwaysMatch } });
    this.#address += `/session/${sessionId}`;
  }

  async stop() {
    await fetch(this.#address, { method: "DELETE" }).catch(() => {});
    for (const child of this.#children.reverse()) child.kill();
  }

  async command(path, body) {
    const response = await fetch(
      this.#address + path,
      body && { method: "POST", headers: JSON_HEADERS, body: JSON.stringify(body) },
    );
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.message}`);
    return value;
  }

  run(script) {
    return this.command("/execute/sync", { script, args: [] });
  }

  /** WebDriver cannot read the log, so the page collects it. */
  async open(site, query = {}) {
    await this.command("/url", { url: `${site.address}?${new URLSearchParams({ ...query, "trace-layout": "" })}` });
    await until(async () => !["loading", "starting"].includes(await this.run("return document.body.dataset.state")));
    const [state, cause] = await this.run(
      "return [document.body.dataset.state, document.getElementById('cause').textContent]",
    );
    if (state !== "playing") throw new Error(`${state}: ${cause}`);
    // Any input has the layout logged again. The page makes this one itself, so it is sure to arrive.
    await this.run(`
      window.logged = [];
      console.log = (text) => window.logged.push(String(text));
      document.getElementById("board").dispatchEvent(new PointerEvent("pointerover", { pointerType: "mouse" }));`);
    await this.#rest();
  }

  /** Waits for the screen to come to rest. */
  async #rest() {
    const before = this.layouts;
    const hasRested = async () => {
      for (const line of await this.run("return window.logged.splice(0)")) {
        if (layoutIn(line)) [this.layout, this.layouts] = [layoutIn(line), this.layouts + 1];
        else this.lines.push(line);
      }
      return this.layouts > before;
    };
    await until(hasRested, () => this.lines.join("\n"));
  }

  has(label) {
    return this.layout.buttons.some(([name]) => name.startsWith(label));
  }

  async tap(...labels) {
    for (const label of labels) {
      const [x, y] = placeOf(this.layout, label);
      const actions = [
        { type: "pointerMove", x, y },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ];
      await this.command("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
      await this.#rest();
    }
  }
}
