// Replays the named tours with real input, to look at their screenshots: node tour.js gems-760x390-zh
// They run in Chromium, or after --window in the desktop build, which takes only 1280x720 tours.

import { Tab, launch, serve } from "./browser.js";
import { Window } from "./desktop.js";
import { loadCalmTour, loadTour, replay, shots } from "./support.js";

async function inWindow(name) {
  const tour = loadCalmTour(name);
  const window = await Window.open({ save: tour.before });
  await replay(tour, window).finally(() => window.close());
}

async function inChromium(name) {
  const tour = loadTour(name);
  const [browser, site] = [await launch(), await serve()];
  try {
    const tab = await Tab.open(browser, site, { width: tour.width, height: tour.height, save: tour.before, day: tour.day, touch: tour.width !== 1280 });
    await replay(tour, tab);
    tab.problems.forEach((problem) => console.log(problem));
  } finally {
    await browser.close();
    site.close();
  }
}

const names = process.argv.slice(2);
const play = names.includes("--window") ? inWindow : inChromium;
for (const name of names.filter((name) => name !== "--window")) {
  await play(name);
  console.log(`${name}: screenshots are in ${shots}`);
}
