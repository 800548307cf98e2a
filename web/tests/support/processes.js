// The programs that tests start.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

/** `scripts/test` builds these. */
export const binary = (name) => resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "debug", name);

/** Starts a program in a folder of its own, for as long as the test lasts. */
export function startProcess(t, file, flags, env = {}) {
  const cwd = mkdtempSync(join(tmpdir(), "fanorona-"));
  const child = spawn(file, flags, { cwd, env: { ...process.env, NO_COLOR: "1", ...env } });
  // One that could not be started never exits, and must not keep the others from being ended.
  const ended = once(child, "exit").catch(() => {});
  t.after(async () => {
    child.kill();
    await ended;
    rmSync(cwd, { recursive: true });
  });
  return child;
}

/** Starts a virtual screen, and gives the environment of a program that is to use it. */
export async function startScreen(t, size) {
  const screen = startProcess(t, "Xvfb", ["-displayfd", "1", "-noreset", "-screen", "0", `${size}x24`]);
  const [number] = await once(createInterface(screen.stdout), "line");
  return { DISPLAY: `:${number}`, WAYLAND_DISPLAY: "" };
}
