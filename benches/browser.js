// The budgets that are measured in Chromium. Run it through benches/run.sh.

import { readFileSync, readdirSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { Tab, launch, serve } from "../tests/e2e/browser.js";
import { Window } from "../tests/e2e/desktop.js";
import { loadTour, replay, root, sleep } from "../tests/e2e/support.js";

/**
 * @param {string} name
 * @param {number[]} times
 */
function report(name, times) {
  times.sort((a, b) => a - b);
  const [median, most, longest] = [0.5, 0.99, 1].map((share) => times[Math.ceil(share * times.length) - 1].toFixed(1));
  console.log(`${name}: median ${median} ms, 99% ${most} ms, longest ${longest} ms, of ${times.length}`);
}

const [browser, site, empty] = [await launch(), await serve(), await serve(`${root}target/empty-page`)];
const WIDE = { width: 1280, height: 720, ratio: 1, touch: false };

/** Notes when the first draw call is made. It runs in the page. */
function watchFirstDraw() {
  const { clear } = WebGLRenderingContext.prototype;
  WebGLRenderingContext.prototype.clear = function (mask) {
    if (!window.firstFrame) queueMicrotask(() => (window.firstFrame ??= performance.now()));
    clear.call(this, mask);
  };
}

/**
 * The time that the game's own code spends in each frame, less what it waits for WebGL, which with no
 * GPU is drawing in software. It runs in the page.
 */
function leaveOutWebGl() {
  const prototype = WebGLRenderingContext.prototype;
  for (const name of ["bufferSubData", "texSubImage2D", "drawElements", "getParameter", "clear"]) {
    const call = prototype[name];
    prototype[name] = function (...values) {
      const start = performance.now();
      const result = call.apply(this, values);
      window.watch.waited += performance.now() - start;
      return result;
    };
  }
}

/**
 * @param {string} name One of the scenes that benches/frames.rs writes.
 * @param {(tab: Tab, points: number[][]) => Promise<void>} play
 */
async function measure(name, play) {
  const { points, save } = JSON.parse(readFileSync(`${root}target/tours/bench-${name}.json`, "utf8"));
  const tab = await Tab.open(browser, site, { ...WIDE, save: JSON.stringify(save), script: leaveOutWebGl });
  // Starting the sound device is the browser's work, and happens once.
  await tab.key("Shift");
  await tab.still();
  await tab.page.evaluate(() => (window.watch.times = []));
  await play(tab, points);
  report(`frames, ${name}`, await tab.page.evaluate(() => window.watch.times));
  await tab.context.close();
}

/**
 * @param {Tab} tab
 * @param {() => Promise<void>} action
 * @returns {Promise<number>} Our work in all the frames that follow.
 */
async function workAfter(tab, action) {
  const first = await tab.page.evaluate(() => window.watch.times.length);
  await action();
  await tab.still();
  return tab.page.evaluate((first) => window.watch.times.slice(first).reduce((sum, time) => sum + time, 0), first);
}

const size = readdirSync(`${root}dist`).reduce((sum, name) => sum + gzipSync(readFileSync(`${root}dist/${name}`), { level: 9 }).length, 0);
console.log(`dist/, gzipped: ${Math.round(size / 1000)} KB`);

const starts = { empty: [], Gridforge: [] };
for (let round = 0; round < 9; round++) {
  for (const [name, host] of [["empty", empty], ["Gridforge", site]]) {
    const page = await browser.newPage();
    await page.addInitScript(watchFirstDraw);
    await page.goto(host.url);
    starts[name].push(await (await page.waitForFunction(() => window.firstFrame, null, { polling: 100 })).jsonValue());
    await page.close();
  }
}
Object.entries(starts).forEach(([name, times]) => report(`first frame, ${name}`, times));

await measure("cascade", async (tab, [from, to]) => {
  for (let round = 0; round < 12; round++) {
    await workAfter(tab, () => tab.tap(...from).then(() => tab.tap(...to)));
    await workAfter(tab, () => tab.key("u"));
  }
});
await measure("stock", async (tab, [from, to]) => {
  for (let round = 0; round < 25; round++) {
    await workAfter(tab, () => tab.hold(...from, ...to).then(() => tab.release()));
    await workAfter(tab, () => tab.key("u").then(() => tab.key("PageDown")));
  }
});
await measure("best", (tab, [card]) => workAfter(tab, () => tab.tap(...card)));
await measure("hint", (tab) => workAfter(tab, () => tab.key("h")));
await measure("gomoku", async (tab, cells) => {
  const work = [];
  for (const cell of cells) work.push(await workAfter(tab, () => tab.tap(...cell)));
  report("work for a move by Hard", work);
});
await measure("endless", async (tab) => {
  const waits = [];
  for (let round = 0; round < 60; round++) {
    for (const key of ["m", "Tab", "ArrowLeft"].filter((key) => key !== "Tab" || round === 0)) await workAfter(tab, () => tab.key(key));
    const wait = tab.page.evaluate(() => new Promise((resolve) => addEventListener("keydown", ({ timeStamp }) => {
      const check = () => (localStorage["gridforge/save.json"].includes('"id":"endless/expert"') ? resolve(performance.now() - timeStamp) : window.watch.request(check));
      window.watch.request(check);
    }, { once: true })));
    await sleep(50);
    await workAfter(tab, () => tab.key("Enter"));
    waits.push(await wait);
  }
  report("wait for an Expert puzzle", waits);
});

const tour = loadTour("gems-1280x720-zh");
const tab = await Tab.open(browser, site, { ...WIDE, save: tour.before });
await replay(tour, tab);
const keys = ["Enter", "Enter", "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Tab", "Escape", "h", "u", "r"];
for (let state = 1, input = 0; input < 6000; input++) {
  state = (state * 48271) % 2147483647;
  await (state % 2 ? tab.tap(state % 1279, state % 719) : tab.key(keys[state % keys.length]));
}
console.log(`wasm memory after a tour and 6,000 random inputs: ${(await tab.page.evaluate(() => wasm_memory.buffer.byteLength / 2 ** 20)).toFixed(1)} MiB`);
await Promise.all([browser.close(), site.close(), empty.close()]);

const desktop = await Window.open();
const before = desktop.ticks();
await sleep(10_000);
console.log(`a still desktop window: ${(desktop.ticks() - before) / 10}% of a core`);
await desktop.close();
