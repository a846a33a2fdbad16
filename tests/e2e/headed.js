// Drives a whole browser, with its own buttons and alerts, through a display. A script in the page reports back.

import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { serve } from "./browser.js";
import { Display } from "./display.js";
import { sleep, until } from "./support.js";

const FIREFOX_PREFERENCES = {
  "webgl.force-enabled": true,
  "browser.aboutwelcome.enabled": false,
  "browser.preonboarding.enabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disabled": true,
};

const MAXIMISE_ALL = `<openbox_config xmlns="http://openbox.org/3.4/rc">
  <applications><application class="*"><maximized>yes</maximized></application></applications>
</openbox_config>`;

/** Each gives the command that opens an address in a fresh profile. */
const COMMANDS = {
  chromium: (folder) => [
    "chromium", "--no-sandbox", "--test-type", "--no-first-run", `--user-data-dir=${folder}/profile`,
    "--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-background-networking", "--disable-component-update",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
  ],
  firefox(folder) {
    mkdirSync(`${folder}/profile`);
    const lines = Object.entries(FIREFOX_PREFERENCES).map(([name, value]) => `user_pref("${name}", ${value});\n`);
    writeFileSync(`${folder}/profile/user.js`, lines.join(""));
    return ["firefox-esr", "--no-remote", "--profile", `${folder}/profile`];
  },
  webkit: () => [execFileSync("sh", ["-c", "ls /usr/lib/*/webkit2gtk-*/MiniBrowser"], { encoding: "utf8" }).split("\n")[0]],
};

/** Runs in the page. */
function report(save) {
  if (!localStorage.getItem("gridforge/save.json")) localStorage.setItem("gridforge/save.json", save);
  const state = { loaded: performance.timeOrigin, frames: 0, problems: [] };
  const [request, wait] = [requestAnimationFrame, setTimeout];
  // A frame that a timer asks for only moves the scenery, unless it replaces one that the game is waiting for.
  let isInTimer = false;
  window.setTimeout = (callback, delay) => wait(() => {
    isInTimer = true;
    callback();
    isInTimer = false;
  }, delay);
  window.requestAnimationFrame = (callback) => {
    if (isInTimer && state.isStill) return request(callback);
    state.isStill = false;
    const number = ++state.frames;
    return request(() => {
      callback();
      state.isStill = number === state.frames;
    });
  };
  addEventListener("error", (event) => state.problems.push(event.message));
  addEventListener("mousemove", (event) => (state.origin = [event.screenX - event.clientX, event.screenY - event.clientY]));
  setInterval(() => navigator.sendBeacon("report", JSON.stringify({ ...state, time: Date.now(), save: localStorage.getItem("gridforge/save.json") })), 100);
}

export class Headed extends Display {
  /** It arrives by a link, so that there is a page for Back to leave to. */
  async open(kind, save) {
    this.kind = kind;
    await this.connect("1440x960");
    this.site = await serve();
    const addition = `<style>main { inset: 0 auto auto 0; width: 1280px; height: 720px }</style><script>(${report})(${JSON.stringify(save)})</script>`;
    this.site.rewrite = (name, bytes) => (name === "index.html" ? String(bytes).replace("</head>", () => `${addition}</head>`) : bytes);
    this.site.pages["start.html"] = '<title>Elsewhere</title><a href="./" style="position: fixed; inset: 0">Play</a>';
    writeFileSync(`${this.folder}/openbox.xml`, MAXIMISE_ALL);
    this.launch("openbox", "--config-file", `${this.folder}/openbox.xml`);
    this.launch(...COMMANDS[kind](this.folder), `${this.site.url}start.html`);
    await until(async () => {
      if (!this.site.requested.includes("index.html")) this.tap(700, 500);
      await sleep(700);
      return this.site.report?.frames > 0;
    }, "the first frame", 90);
    await until(() => (this.move(700 + 50 * Math.random(), 500), this.site.report.origin), "the mouse");
    this.origin = this.site.report.origin;
    await this.still();
  }

  title() {
    return this.run("xdotool", "getactivewindow", "getwindowname");
  }

  async still() {
    const settled = Date.now() + 500;
    await until(() => this.site.report.time > settled && this.site.report.isStill, "a still screen");
  }

  async reload() {
    const { loaded } = this.site.report;
    this.key("F5");
    await until(() => this.site.report.loaded !== loaded && this.site.report.frames > 0, "the new page");
  }

  save() {
    return this.site.report.save;
  }

  close() {
    this.site.close();
    return super.close();
  }
}
