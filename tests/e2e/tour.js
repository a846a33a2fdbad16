// Replays the named tours in Chromium, to look at their screenshots: node tour.js gems-760x390-zh

import { Tab, launch, serve } from "./browser.js";
import { loadTour, replay, shots } from "./support.js";

const [browser, site] = [await launch(), await serve()];
try {
  for (const tour of process.argv.slice(2).map(loadTour)) {
    const tab = await Tab.open(browser, site, { width: tour.width, height: tour.height, save: tour.before, touch: tour.width !== 1280, ratio: 1 });
    await replay(tour, tab);
    console.log(`${tour.name}: screenshots are in ${shots}`, ...tab.problems);
    await tab.context.close();
  }
} finally {
  await browser.close();
  site.close();
}
