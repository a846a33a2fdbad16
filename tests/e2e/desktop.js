// Drives the desktop build in a virtual X display.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { root, sleep, until } from "./support.js";

const KEYS = { Enter: "Return", ArrowUp: "Up", ArrowDown: "Down", ArrowLeft: "Left", ArrowRight: "Right" };

export class Window {
  kind = "desktop";

  static async open({ save, args = [] } = {}) {
    const window = new Window();
    window.folder = mkdtempSync(`${tmpdir()}/gridforge-`);
    if (save) writeFileSync(`${window.folder}/save.json`, save);
    window.server = spawn("Xvfb", ["-displayfd", "1", "-noreset", "-screen", "0", "1280x720x24"], { stdio: ["ignore", "pipe", "ignore"] });
    const [number] = await once(window.server.stdout, "data");
    window.env = { ...process.env, DISPLAY: `:${String(number).trim()}`, GRIDFORGE_DATA_DIR: window.folder, HOME: window.folder, LANG: "C.UTF-8" };
    await window.start(args);
    return window;
  }

  async start(args = []) {
    this.game = spawn(`${root}target/release/gridforge`, args, { env: this.env, stdio: "ignore" });
    this.exit = once(this.game, "exit");
    const id = this.run("xdotool", "search", "--sync", "--onlyvisible", "--name", "^Gridforge$").trim();
    // With no window manager, nothing else gives it the keyboard.
    this.run("xdotool", "windowfocus", id);
    await sleep(300);
    await this.still();
  }

  run(program, ...args) {
    return execFileSync(program, args.map(String), { env: this.env, encoding: "utf8", timeout: 30_000 });
  }

  /** Processor time used so far, in hundredths of a second. */
  ticks() {
    const fields = readFileSync(`/proc/${this.game.pid}/stat`, "utf8").split(" ");
    return Number(fields[13]) + Number(fields[14]);
  }

  /** A still screen draws no frames, so it uses next to no processor time. */
  still() {
    return until(async () => {
      const before = this.ticks();
      await sleep(200);
      return this.ticks() - before <= 1;
    }, "a still screen");
  }

  tap(x, y) {
    this.run("xdotool", "mousemove", x, y, "click", 1);
  }

  async hold(fromX, fromY, x, y) {
    this.run("xdotool", "mousemove", fromX, fromY, "mousedown", 1, "mousemove", Math.round((fromX + x) / 2), Math.round((fromY + y) / 2), "mousemove", x, y);
    await sleep(400);
  }

  release() {
    this.run("xdotool", "mouseup", 1);
  }

  key(name) {
    this.run("xdotool", "key", KEYS[name] ?? name);
  }

  async kill() {
    this.game.kill("SIGKILL");
    await this.exit;
  }

  async reload() {
    await this.kill();
    await this.start();
  }

  look(path) {
    this.run("import", "-window", "root", path);
  }

  save() {
    return readFileSync(`${this.folder}/save.json`, "utf8");
  }

  async close() {
    await this.kill();
    this.server.kill();
    rmSync(this.folder, { recursive: true });
  }
}
