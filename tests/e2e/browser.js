// Drives the web build in Chromium.

import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { json } from "node:stream/consumers";
import { chromium } from "playwright-core";
import { root, sleep } from "./support.js";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm", ".json": "application/json", ".png": "image/png" };
const SUB_PATH = "/games/gridforge/";
export const SAVE_KEY = "gridforge/save.json";

/**
 * Serves a folder under a sub-path, and returns a `site` through which a test can change what is served:
 * - `rewrite(name, bytes)` may alter a file on its way out.
 * - `pages` adds files, by name.
 * - `hidesIndex` redirects requests for index.html to the folder, as some hosts do.
 * The site records each file's name in `requested`, and the latest JSON that a page has posted in `report`.
 */
export async function serve(folder = `${root}dist`) {
  const site = { folder, rewrite: (name, bytes) => bytes, requested: [], pages: {}, hidesIndex: false };
  const server = createServer(async (request, response) => {
    const name = request.url.startsWith(SUB_PATH) ? request.url.slice(SUB_PATH.length) || "index.html" : "missing";
    if (name === "report") {
      site.report = await json(request).catch(() => site.report);
      return response.end();
    }
    site.requested.push(name);
    if (site.hidesIndex && request.url.endsWith("index.html")) return response.writeHead(308, { location: SUB_PATH }).end();
    const bytes = site.pages[name] ?? await readFile(`${site.folder}/${name}`).then((file) => site.rewrite(name, file), () => null);
    response.writeHead(bytes ? 200 : 404, { "content-type": TYPES[extname(name)] ?? "text/plain" }).end(bytes);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  site.url = `http://127.0.0.1:${server.address().port}${SUB_PATH}`;
  site.close = () => server.close().closeAllConnections();
  return site;
}

export function launch(...flags) {
  const executablePath = execFileSync("sh", ["-c", "command -v chromium || command -v chromium-browser || command -v google-chrome"], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath, args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-background-networking", ...flags] });
}

/**
 * Runs in the page before the game starts. It stores `save` on the first load only, so that a reload keeps the
 * game's progress. It also wraps `requestAnimationFrame`, to track the frames that are pending and drawn.
 * A frame that a timer asks for only moves the scenery, so it does not count as pending.
 */
function watchFrames(save) {
  if (save && !sessionStorage.seeded) localStorage.setItem("gridforge/save.json", save);
  if (save) sessionStorage.seeded = true;
  const watch = (window.watch = { pending: new Set(), drawn: [], request: requestAnimationFrame.bind(window) });
  const realCancel = cancelAnimationFrame;
  const realSetTimeout = setTimeout;
  let isInTimer = false;
  window.setTimeout = (callback, delay) => realSetTimeout(() => {
    isInTimer = true;
    callback();
    isInTimer = false;
  }, delay);
  window.requestAnimationFrame = (callback) => {
    const id = watch.request(() => {
      watch.pending.delete(id);
      watch.drawn.push(id);
      callback();
    });
    if (!isInTimer) watch.pending.add(id);
    return id;
  };
  window.cancelAnimationFrame = (id) => {
    watch.pending.delete(id);
    realCancel(id);
  };
}

/** Runs in the page, and sets its date. `day` counts from 1 January 1970. */
function setTheDate(day) {
  const noon = new Date(1970, 0, 1 + day, 12).getTime();
  Date.now = () => noon + performance.now();
}

/** The game in one browser tab. Its methods include one for each kind of step in a tour's script. */
export class Tab {
  kind = "web";
  /** The console's errors and warnings, and any requests to other sites. */
  problems = [];

  static async open(browser, site, { width = 390, height = 760, touch = true, ratio = 1, save, hash = "", day, context, script, ...options } = {}) {
    const tab = new Tab();
    tab.context = context ?? (await browser.newContext({ viewport: { width, height }, deviceScaleFactor: ratio, hasTouch: touch, isMobile: touch, locale: "en-GB", ...options }));
    tab.page = await tab.context.newPage();
    tab.session = await tab.context.newCDPSession(tab.page);
    tab.touch = touch;
    // The software renderer comments on its own speed when a screenshot is taken.
    const isProblem = (message) => ["error", "warning"].includes(message.type()) && !message.text().includes("GPU stall due to ReadPixels");
    tab.page.on("console", (message) => {
      if (isProblem(message)) tab.problems.push(message.text());
    });
    tab.page.on("pageerror", (error) => tab.problems.push(error.message));
    tab.page.on("request", (request) => {
      const isOwnSite = request.url().replace("blob:", "").startsWith(new URL(site.url).origin);
      if (!isOwnSite) tab.problems.push(request.url());
    });
    await tab.page.addInitScript(watchFrames, save);
    if (day) await tab.page.addInitScript(setTheDate, day);
    if (script) await tab.page.addInitScript(script);
    await tab.page.goto(site.url + hash);
    await tab.still();
    return tab;
  }

  /** Waits for three frames in a row in which the game asks for no frame and the page shows no notice. */
  async still() {
    await this.page.evaluate(async () => {
      let quietFrames = 0;
      while (quietFrames < 3) {
        await new Promise(window.watch.request);
        const isBusy = window.watch.pending.size > 0 || document.querySelector("#notice:not([hidden])");
        quietFrames = isBusy ? 0 : quietFrames + 1;
      }
    });
  }

  /** Sends a touch event with one finger at each of `points`. */
  fingers(type, ...points) {
    return this.session.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
  }

  tap(x, y) {
    return this.touch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y);
  }

  /** Presses at one point and moves to another, without letting go. */
  async hold(fromX, fromY, x, y) {
    if (this.touch) {
      await this.fingers("touchStart", [fromX, fromY]);
      for (const share of [0.25, 0.5, 0.75, 1]) await this.fingers("touchMove", [fromX + (x - fromX) * share, fromY + (y - fromY) * share]);
    } else {
      await this.page.mouse.move(fromX, fromY);
      await this.page.mouse.down();
      await this.page.mouse.move(x, y, { steps: 4 });
    }
    await sleep(200);
  }

  release() {
    return this.touch ? this.fingers("touchEnd") : this.page.mouse.up();
  }

  key(name) {
    return this.page.keyboard.press(name);
  }

  /** Sends the event of a paste, which needs no permission to use the clipboard. */
  paste(text) {
    return this.page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text", text);
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, text);
  }

  reload() {
    return this.page.reload();
  }

  look(path) {
    return this.page.screenshot({ path });
  }

  save() {
    return this.page.evaluate((key) => localStorage.getItem(key), SAVE_KEY);
  }

  speech() {
    return this.page.textContent("#speech");
  }
}
