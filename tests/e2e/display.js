// A virtual X display, with real input from xdotool.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { sleep } from "./support.js";

const KEYS = { Enter: "Return", ArrowUp: "Up", ArrowDown: "Down", ArrowLeft: "Left", ArrowRight: "Right" };

export class Display {
  /** Where the game's top left corner lies. */
  origin = [0, 0];
  programs = [];

  async connect(screen) {
    this.folder = mkdtempSync(`${tmpdir()}/gridforge-`);
    this.server = spawn("Xvfb", ["-displayfd", "1", "-noreset", "-screen", "0", `${screen}x24`], { stdio: ["ignore", "pipe", "ignore"] });
    const [number] = await once(this.server.stdout, "data");
    this.env = { ...process.env, DISPLAY: `:${String(number).trim()}`, GRIDFORGE_DATA_DIR: this.folder, HOME: this.folder, LANG: "C.UTF-8" };
  }

  /** In a process group of its own, which `close` ends. */
  launch(program, ...args) {
    const child = spawn(program, args, { env: this.env, stdio: "ignore", detached: true });
    this.programs.push(child);
    return child;
  }

  run(program, ...args) {
    return execFileSync(program, args.map(String), { env: this.env, encoding: "utf8", timeout: 30_000 });
  }

  move(x, y) {
    this.run("xdotool", "mousemove", Math.round(this.origin[0] + x), Math.round(this.origin[1] + y));
  }

  tap(x, y) {
    this.move(x, y);
    this.run("xdotool", "click", 1);
  }

  async hold(fromX, fromY, x, y) {
    this.move(fromX, fromY);
    this.run("xdotool", "mousedown", 1);
    this.move((fromX + x) / 2, (fromY + y) / 2);
    this.move(x, y);
    await sleep(400);
  }

  release() {
    this.run("xdotool", "mouseup", 1);
  }

  key(name) {
    this.run("xdotool", "key", KEYS[name] ?? name);
  }

  /** Puts `text` on the display's clipboard, and presses Ctrl+V. */
  async paste(text) {
    execFileSync("xclip", ["-selection", "clipboard"], { env: this.env, input: text, stdio: ["pipe", "ignore", "ignore"] });
    await sleep(200);
    this.key("ctrl+v");
  }

  look(path) {
    this.run("import", "-window", "root", path);
  }

  async close() {
    for (const child of this.programs.filter((child) => child.pid && child.exitCode === null && !child.signalCode)) {
      process.kill(-child.pid, "SIGKILL");
      await once(child, "exit");
    }
    this.server.kill();
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
