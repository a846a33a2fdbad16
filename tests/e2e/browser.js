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

/** Serves a folder under a sub-path. `site.rewrite` may change a file on its way out, and `site.pages` adds some. */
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

/** Runs in the page: notes the frames that the game asks for. Those asked for by a timer only move the scenery. */
function watchFrames(save) {
  if (save && !sessionStorage.seeded) localStorage.setItem("gridforge/save.json", save);
  if (save) sessionStorage.seeded = true;
  const watch = (window.watch = { pending: new Set(), drawn: [], request: requestAnimationFrame.bind(window) });
  const [cancel, wait] = [cancelAnimationFrame, setTimeout];
  let isInTimer = false;
  window.setTimeout = (callback, delay) => wait(() => {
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
    cancel(id);
  };
}

export class Tab {
  kind = "web";
  /** Errors and warnings in the console, and requests to anywhere else. */
  problems = [];

  static async open(browser, site, { width = 390, height = 760, touch = true, ratio = 2, save, hash = "", context, script, ...options } = {}) {
    const tab = new Tab();
    tab.context = context ?? (await browser.newContext({ viewport: { width, height }, deviceScaleFactor: ratio, hasTouch: touch, isMobile: touch, locale: "en-GB", ...options }));
    tab.page = await tab.context.newPage();
    tab.session = await tab.context.newCDPSession(tab.page);
    tab.touch = touch;
    // The software renderer comments on its own speed when a screenshot is taken.
    const isProblem = (message) => ["error", "warning"].includes(message.type()) && !message.text().includes("GPU stall due to ReadPixels");
    tab.page.on("console", (message) => isProblem(message) && tab.problems.push(message.text()));
    tab.page.on("pageerror", (error) => tab.problems.push(error.message));
    tab.page.on("request", (request) => request.url().replace("blob:", "").startsWith(new URL(site.url).origin) || tab.problems.push(request.url()));
    await tab.page.addInitScript(watchFrames, save);
    if (script) await tab.page.addInitScript(script);
    await tab.page.goto(site.url + hash);
    await tab.still();
    return tab;
  }

  async still() {
    await this.page.evaluate(async () => {
      for (let quiet = 0; quiet < 3; quiet = window.watch.pending.size || document.querySelector("#notice:not([hidden])") ? 0 : quiet + 1) {
        await new Promise(window.watch.request);
      }
    });
  }

  fingers(type, ...points) {
    return this.session.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
  }

  tap(x, y) {
    return this.touch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y);
  }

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
