// Drives the desktop build on an X11 display, with the same methods as a browser's `Tab`.

import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { Display } from "./display.js";
import { root, sleep, until } from "./support.js";

export class Window extends Display {
  kind = "desktop";

  static async open({ save, args = [], screen = "1280x720", layout, program = `${root}target/release/gridforge`, countsFrames = false } = {}) {
    const window = new Window();
    await window.connect(screen);
    if (save) writeFileSync(`${window.folder}/save.json`, save);
    if (layout) window.run("setxkbmap", layout);
    // With these variables, Mesa writes one line to a file for each frame. `frames` counts the lines.
    if (countsFrames) Object.assign(window.env, { GALLIUM_HUD: "frametime", GALLIUM_HUD_PERIOD: "0", GALLIUM_HUD_VISIBLE: "false", GALLIUM_HUD_DUMP_DIR: window.folder });
    window.program = program;
    try {
      await window.start(args);
    } catch (error) {
      // A display that is left running would keep the test runner from ever ending.
      await window.close();
      throw error;
    }
    return window;
  }

  async start(args = []) {
    this.game = this.launch(this.program, ...args);
    this.id = this.run("xdotool", "search", "--sync", "--onlyvisible", "--name", "^Gridforge$").trim();
    // There is no window manager to give the new window the keyboard's focus.
    this.focus();
    await sleep(300);
    await this.still();
  }

  focus() {
    this.run("xdotool", "windowfocus", this.id);
  }

  /** Takes the focus away without sending any input. To X11, window 0 means no window. */
  blur() {
    this.run("xdotool", "windowfocus", 0);
  }

  /** How many threads the game has. The speaker's threads run only while the sound device is open. */
  threads() {
    return readdirSync(`/proc/${this.game.pid}/task`).length;
  }

  /** Processor time used so far, in hundredths of a second. */
  ticks() {
    const fields = readFileSync(`/proc/${this.game.pid}/stat`, "utf8").split(" ");
    const userTime = Number(fields[13]);
    const systemTime = Number(fields[14]);
    return userTime + systemTime;
  }

  frames() {
    return readFileSync(`${this.folder}/frametime_(ms)`, "utf8").split("\n").length;
  }

  /** Waits until the game uses next to no processor time, which shows that it has stopped drawing frames. */
  still() {
    return until(async () => {
      const before = this.ticks();
      await sleep(200);
      return this.ticks() - before <= 1;
    }, "a still screen");
  }

  async reload() {
    this.game.kill("SIGKILL");
    await once(this.game, "exit");
    await this.start();
  }

  save() {
    return readFileSync(`${this.folder}/save.json`, "utf8");
  }
}
