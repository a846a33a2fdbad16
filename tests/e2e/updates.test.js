// What a browser that has the game cached does when the host gets a new release.

import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readFileSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { after, test } from "node:test";
import { Tab, launch, serve } from "./browser.js";
import { fixture, root, until } from "./support.js";

const NEW_TITLE = "New Gridforge";

/** A copy of dist/ with another release's name and title. It alone can open the link `#future`. */
function makeNewRelease() {
  const folder = mkdtempSync(`${tmpdir()}/gridforge-release-`);
  cpSync(`${root}dist`, folder, { recursive: true });
  const edit = (name, from, to) => writeFileSync(`${folder}/${name}`, readFileSync(`${folder}/${name}`, "utf8").replaceAll(from, to));
  const [release] = readdirSync(`${folder}/languages/zh-Hans`);
  for (const tag of readdirSync(`${folder}/languages`)) renameSync(`${folder}/languages/${tag}/${release}`, `${folder}/languages/${tag}/new`);
  for (const name of ["index.html", "offline.js", "languages.js"]) edit(name, release, "new");
  edit("index.html", "<title>Gridforge", `<title>${NEW_TITLE}`);
  edit("page.js", "receive(location.href)", `receive(location.href.replace("future", "${fixture("code-v1.txt").trim()}"))`);
  return folder;
}

const [browser, newRelease] = [await launch(), makeNewRelease()];
after(async () => {
  await browser.close();
  rmSync(newRelease, { recursive: true });
});

/** Has the browser look for a new release, and waits until it has read the host's answer. */
function checkForUpdate(tab) {
  return tab.page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
}

/**
 * Puts the new release on the host, once any check that is under way has ended. A browser merges a new check
 * into a running one, which may already have been given the old release.
 */
async function publish(tab, site) {
  await checkForUpdate(tab);
  site.folder = newRelease;
}

/** Starts with today's release cached and running. `rewrite` may alter that release's files. */
function withCachedGame(name, { rewrite, ...options }, body) {
  test(name, { timeout: 120_000 }, async (t) => {
    const site = await serve();
    if (rewrite) site.rewrite = (file, bytes) => (site.folder === newRelease ? bytes : rewrite(file, bytes));
    const tab = await Tab.open(browser, site, options);
    t.after(() => Promise.all([tab.context.close(), site.close()]));
    await tab.page.evaluate(() => navigator.serviceWorker.ready);
    site.requested = [];
    await tab.reload();
    await tab.still();
    // This check comes a second or more after the page has loaded, and would otherwise land anywhere in the test.
    await until(() => site.requested.includes("offline.js"), "the browser's own check for a new release");
    await body(tab, site);
  });
}

async function waitForNewRelease(tab) {
  await tab.page.waitForFunction((title) => document.title === title, NEW_TITLE);
  await tab.still();
}

/** Lets the new release's worker take over, while the page stays on the old release. */
async function updateDuringPlay(tab, site) {
  await publish(tab, site);
  await checkForUpdate(tab);
  await until(() => tab.page.evaluate(async () => (await caches.keys()).every((name) => name.endsWith(" new"))), "the old cache to go");
  await tab.still();
  assert.equal(await tab.page.title(), "Gridforge");
}

const saved = async (tab) => JSON.parse(await tab.save());

withCachedGame("a new release waits for the home screen, and then works offline in the player's language", { locale: "zh-CN" }, async (tab, site) => {
  assert.deepEqual((await tab.session.send("Page.getAppManifest")).errors, []);
  await tab.key("Enter");
  await tab.still();
  await updateDuringPlay(tab, site);

  site.close();
  await tab.key("Escape");
  await waitForNewRelease(tab);
  assert.equal((await saved(tab)).screen, "menu");
  await tab.key("Enter");
  await tab.still();
  assert.match(await tab.speech(), /挖出遗物/);
});

withCachedGame("a link that the game cannot read stays in the address, and a new release opens it", {}, async (tab, site) => {
  await tab.page.goto(`${site.url}#future`);
  await tab.still();
  assert.match(await tab.speech(), /cannot be opened/i);
  assert.equal(tab.page.url(), `${site.url}#future`);

  await publish(tab, site);
  await tab.reload();
  await waitForNewRelease(tab);
  assert.equal((await saved(tab)).chips.games.at(-1).level, fixture("code-v1.txt").trim());
  assert.equal(tab.page.url(), site.url);
});

withCachedGame("a link that needs the new release does not wait for the home screen", {}, async (tab, site) => {
  await tab.key("Enter");
  await tab.still();
  await updateDuringPlay(tab, site);

  await tab.page.evaluate(() => void (location.hash = "future"));
  await waitForNewRelease(tab);
  assert.equal((await saved(tab)).chips.games.at(-1).level, fixture("code-v1.txt").trim());
});

const startLate = (file, bytes) => (file === "page.js" ? `await window.beforeStart;\n${bytes}` : bytes);
withCachedGame("a page moves to a release that took over while it was loading", { rewrite: startLate }, async (tab, site) => {
  await tab.page.addInitScript(() => {
    window.beforeStart = new Promise((resolve) => navigator.serviceWorker.addEventListener("controllerchange", () => setTimeout(resolve)));
  });
  await publish(tab, site);
  await tab.reload();
  await waitForNewRelease(tab);
});

withCachedGame("a cached game does not take a language from a new release, but moves to it", {}, async (tab, site) => {
  await publish(tab, site);
  const chinese = await tab.page.evaluate(async () => {
    const { fetchLanguage, languageFile } = await import("./languages.js");
    await fetchLanguage("zh-Hans");
    return languageFile("zh-Hans", "strings.tsv")?.length;
  });
  assert.equal(chinese, undefined);
  await waitForNewRelease(tab);
});
