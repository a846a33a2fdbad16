// Compares this build's frame rate with the first release's, while two prisms go off at 1280x720 under software OpenGL.
// Run it through benches/run.sh.

import { readFileSync } from "node:fs";
import { Tab, launch, serve } from "../tests/e2e/browser.js";
import { Window } from "../tests/e2e/desktop.js";
import { root, sleep } from "../tests/e2e/support.js";

const BUILDS = { released: `${root}target/released/`, current: root };
const ROUNDS = 5;
/** How long frames are counted after a swap. The cascade lasts at least this long in both builds. */
const WATCHED_MS = 1200;

/** A save that both builds can read: a Zen game with two prisms side by side in the middle of the board. */
function twoPrisms() {
  const save = JSON.parse(readFileSync(`${root}tests/fixtures/save-v1.json`, "utf8"));
  const game = save.gems.games.find((game) => game.id === "zen");
  const table = game.tables[game.current];
  const rows = table.cells.split("/");
  rows[4] = `${rows[4].slice(0, 4)}**${rows[4].slice(6)}`;
  table.cells = rows.join("/");
  return JSON.stringify({ ...save, screen: "gems/zen" });
}

/**
 * Swaps the prisms with the keyboard, counts the frames, and undoes the swap, once in each round.
 * @param {Tab | Window} game
 * @param {() => Promise<number> | number} framesDrawn
 * @returns {Promise<number[]>} One rate for each round.
 */
async function rates(game, framesDrawn) {
  const found = [];
  // The first key only shows the focus.
  await game.key("ArrowUp");
  for (let round = 0; round < ROUNDS; round++) {
    for (const key of ["Enter", "ArrowRight"]) {
      await sleep(800);
      await game.key(key);
    }
    const framesBefore = await framesDrawn();
    const start = performance.now();
    await sleep(WATCHED_MS);
    const frames = (await framesDrawn()) - framesBefore;
    found.push((1000 * frames) / (performance.now() - start));
    await sleep(3000);
    if (round === 0 && !(await game.save()).includes('"turn":7')) throw new Error("the prisms did not go off");
    for (const key of ["u", "ArrowLeft"]) await game.key(key);
  }
  return found;
}

/** @param {string} folder */
async function inChromium(folder) {
  const browser = await launch();
  const site = await serve(`${folder}dist`);
  const tab = await Tab.open(browser, site, { width: 1280, height: 720, ratio: 1, touch: false, save: twoPrisms() });
  const found = await rates(tab, () => tab.page.evaluate(() => window.watch.drawn.length));
  await Promise.all([browser.close(), site.close()]);
  return found;
}

/** @param {string} folder */
async function inWindow(folder) {
  const window = await Window.open({ save: twoPrisms(), program: `${folder}target/release/gridforge`, countsFrames: true });
  return rates(window, () => window.frames()).finally(() => window.close());
}

/** @param {number[]} values */
function median(values) {
  values.sort((a, b) => a - b);
  return values[Math.floor(values.length / 2)];
}

for (const [place, measure] of [["Chromium", inChromium], ["a window", inWindow]]) {
  const released = median(await measure(BUILDS.released));
  const current = median(await measure(BUILDS.current));
  console.log(`frames a second in ${place}: ${current.toFixed(1)} against the release's ${released.toFixed(1)}, or ${(current / released).toFixed(2)}`);
}
