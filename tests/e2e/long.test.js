// Tours that take too long for CI. tests/before_release.sh runs them.

import { inBrowser, shareChromium } from "./harness.js";
import { loadTour, replay } from "./support.js";

const { tourInTab } = await shareChromium();

for (const name of ["workshop-320x568-en", "five-390x760-en", "chips-760x390-en"]) tourInTab(name, 2);

for (const kind of ["firefox", "webkit"]) {
  for (const tour of ["first-1280x720-en", "fight-1280x720-en"].map(loadTour)) {
    inBrowser(kind, `tour ${tour.name}`, tour.before, (browser) => replay(tour, browser));
  }
}
