// Tours that take too long for CI. tests/before_release.sh runs them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Tab, launch, serve } from "./browser.js";
import { Headed } from "./headed.js";
import { loadTour, replay, setTheDate } from "./support.js";

for (const tour of ["workshop-320x568-en", "five-390x760-en", "chips-760x390-en"].map(loadTour)) {
  test(`chromium: ${tour.name} by touch`, { timeout: 240_000 }, async (t) => {
    const [browser, site] = [await launch(), await serve()];
    t.after(() => Promise.all([browser.close(), site.close()]));
    const tab = await Tab.open(browser, site, { width: tour.width, height: tour.height, save: tour.before, script: setTheDate });
    await replay(tour, tab);
    assert.deepEqual(tab.problems, []);
  });
}

for (const kind of ["firefox", "webkit"]) {
  for (const tour of ["first-1280x720-en", "fight-1280x720-en"].map(loadTour)) {
    test(`${kind}: ${tour.name}`, { timeout: 400_000 }, async (t) => {
      const browser = new Headed();
      t.after(() => browser.close());
      await browser.open(kind, tour.before);
      await replay(tour, browser);
      assert.deepEqual(browser.site.report.problems, []);
    });
  }
}
