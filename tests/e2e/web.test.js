import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { Tab, launch, serve } from "./browser.js";
import { shareChromium } from "./harness.js";
import { fixture, loadTour, replay, root, shots, sleep, until, withLessMotion } from "./support.js";

const { browser, site, inTab, tourInTab } = await shareChromium();

const saved = async (tab) => JSON.parse(await tab.save());

/** By keyboard, so that no test needs to know where a button lies. */
async function choose(tab, label) {
  for (let presses = 0; !(await tab.speech()).split("\n").some((line) => line.startsWith(label)); presses++) {
    assert.ok(presses < 40, `no ${label}`);
    await tab.key("Tab");
    await tab.still();
  }
  await tab.key("Enter");
  await tab.still();
}

const onScreen = (screen, file = "save-v1.json") => JSON.stringify({ ...JSON.parse(fixture(file)), screen }, (key, value) => value ?? undefined);

const gzipped = (names) => [...new Set(names)].reduce((sum, name) => sum + gzipSync(readFileSync(`${root}dist/${name}`), { level: 9 }).length, 0);

test("a first visit in English fetches at most 850 KB gzipped, and all of dist/ is at most 1,100 KB", async (t) => {
  const host = await serve();
  const tab = await Tab.open(browser, host);
  t.after(() => Promise.all([tab.context.close(), host.close()]));
  await tab.page.evaluate(() => navigator.serviceWorker.ready);
  const everything = readdirSync(`${root}dist`, { recursive: true }).filter((name) => name.includes("."));
  t.diagnostic(`${gzipped(host.requested)} and ${gzipped(everything)} bytes`);
  assert.ok(gzipped(host.requested) <= 850_000 && gzipped(everything) <= 1_100_000);
  assert.deepEqual(host.requested.filter((name) => name.startsWith("languages/") || name === "licences.txt"), []);
});

test("a language that cannot be fetched leaves English, and one that was works offline", { timeout: 120_000 }, async (t) => {
  const host = await serve();
  const tab = await Tab.open(browser, host);
  t.after(() => Promise.all([tab.context.close(), host.close()]));
  const hears = (words) => until(async () => words.test(await tab.speech()), words);
  host.rewrite = (name, bytes) => (name.endsWith("font.otf") ? null : bytes);
  await choose(tab, "中文");
  await hears(/English/);
  await sleep(800);
  await tab.key("Enter");
  await tab.still();
  host.rewrite = (name, bytes) => bytes;
  await tab.key("Enter");
  await hears(/远征/);
  const font = host.requested.find((name) => name.endsWith("font.otf"));
  await until(() => tab.page.evaluate(async (font) => Boolean(await caches.match(font)), font), "the cache");
  host.close();
  await tab.reload();
  await tab.still();
  await hears(/远征/);
});

tourInTab("fight-390x760-zh", 2);
for (const name of ["newcomer-390x760-en", "forge-390x760-en", "first-390x760-zh", "packing-1280x720-en", "today-760x390-en", "keys-1280x720-en"]) tourInTab(name);

inTab("embers drift and then a still screen draws no frames, and an input is drawn in the next", {}, async (tab) => {
  const frames = () => tab.page.evaluate(() => window.watch.drawn.length);
  await until(async () => (await frames()) > 20, "the embers");
  await sleep(10_500);
  const before = await frames();
  await sleep(600);
  assert.equal(await frames(), before);
  await tab.page.evaluate(() => {
    window.nextFrame = new Promise((resolve) => {
      addEventListener("keydown", () => window.watch.request(() => resolve(document.querySelector("#speech").textContent)));
    });
  });
  await tab.key("Enter");
  assert.match(await tab.page.evaluate(() => window.nextFrame), /dig up the relic/);
});

const actAsSafari15 = () => delete AbortSignal.timeout;
inTab("the language follows the browser, and screens and cells are announced", { locale: "zh-CN", script: actAsSafari15 }, async (tab) => {
  await tab.key("Enter");
  await tab.still();
  assert.match(await tab.speech(), /挖出遗物/);
  await tab.key("Enter");
  await tab.still();
  assert.match(await tab.speech(), /第 4 行第 4 列/);
});

inTab("corner cells are hit at pixel ratio 3, and after a zoom", { ratio: 3, save: loadTour("corners-390x760-en").before }, async (tab) => {
  const tour = loadTour("corners-390x760-en");
  await replay(tour, tab);
  await tab.page.evaluate((save) => localStorage.setItem("gridforge/save.json", save), tour.before);
  await tab.session.send("Emulation.setDeviceMetricsOverride", { width: 585, height: 1140, deviceScaleFactor: 1, mobile: false });
  await tab.reload();
  await tab.still();
  await tab.session.send("Emulation.setDeviceMetricsOverride", { width: 390, height: 760, deviceScaleFactor: 1.5, mobile: false });
  await until(() => tab.page.evaluate(() => devicePixelRatio === 1.5), "the zoom");
  await tab.still();
  await replay({ ...tour, steps: tour.steps.filter(([step]) => step !== "look") }, tab);
});

inTab("the canvas follows a change of safe area", {}, async (tab) => {
  await tab.session.send("Emulation.setSafeAreaInsetsOverride", { insets: { top: 47, bottom: 34 } });
  await until(() => tab.page.evaluate(() => canvas.clientHeight < innerHeight), "the safe area");
  await tab.still();
  assert.equal(await tab.page.evaluate(() => canvas.height), 760 - 47 - 34);
});

inTab("a release outside the window puts the fragment back", { touch: false, width: 1280, height: 720, save: loadTour("first-1280x720-en").before }, async (tab) => {
  const { steps } = loadTour("first-1280x720-en");
  const [[, ...play], [, ...path]] = ["tap", "hold"].map((name) => steps.find(([step]) => step === name));
  await tab.tap(...play);
  await tab.still();
  await tab.hold(...path);
  await tab.page.mouse.move(-40, 300);
  await tab.release();
  await tab.still();
  assert.equal((await saved(tab)).chips.games[0].history.steps.length, 1);
});

// In the current format, so that no migration changes it.
const inZen = onScreen("gems/zen", "save-v4.json");

inTab("a link opens its puzzle, also in an open tab", { save: inZen, hash: `#${fixture("code-v1.txt").trim()}` }, async (tab) => {
  const codes = async () => (await saved(tab)).chips.games.map((game) => game.level);
  assert.equal((await codes()).at(-1), fixture("code-v1.txt").trim());
  const other = fixture("generated.txt").split("\n")[0];
  await tab.page.goto(`${site.url}#${other.toLowerCase()}`);
  await until(async () => (await codes()).at(-1) === other, "the second puzzle");
  // Opening a game moves it to the end of the list. The fixture is in an old format, and loading it rewrites `run`.
  const withoutRun = (game) => ({ ...game, run: null });
  const sortedGems = ({ gems }) => ({ ...gems, games: gems.games.map(withoutRun).toSorted((a, b) => a.id.localeCompare(b.id)) });
  assert.deepEqual(sortedGems(await saved(tab)), sortedGems(JSON.parse(inZen)));
  assert.equal(tab.page.url(), site.url);
});

inTab("a puzzle is named in Chinese, copied, pasted and dropped", { save: onScreen("editor/1"), permissions: ["clipboard-read", "clipboard-write"] }, async (tab) => {
  const more = () => tab.key("m").then(() => tab.still());
  await more();
  await choose(tab, "Rename");
  await tab.page.keyboard.insertText("小鱼 <b>");
  await tab.look(`${shots}/web-name.png`);
  await tab.page.evaluate(() => addEventListener("keyup", () => canvas.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", code: "Enter" })), { once: true }));
  await tab.key("Enter");
  await until(async () => (await saved(tab)).chips.earlier_drafts, "the name");
  await tab.still();
  assert.equal((await saved(tab)).chips.earlier_drafts[1].length, 1, "a second Enter paints nothing");
  await sleep(400);
  await more();
  await choose(tab, "Copy link");
  const { level } = (await saved(tab)).chips.own[0];
  assert.equal(await tab.page.evaluate(() => navigator.clipboard.readText()), `${site.url}#${level}`);
  assert.match(execFileSync(`${root}target/debug/gridforge-tool`, ["chips", "decode", level], { encoding: "utf8" }), /小鱼 <b>/);

  await tab.page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "关卡.json"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, fixture("level-v1.json"));
  await until(async () => (await saved(tab)).chips.own.length === 2, "the dropped level");
  await tab.key("Control+v");
  await until(async () => (await saved(tab)).screen.startsWith("chips/shared/"), "the pasted puzzle");
  assert.equal((await saved(tab)).chips.games.at(-1).level, level);
});

inTab("a save is exported as a file and imported from one", { save: onScreen("settings") }, async (tab) => {
  await choose(tab, "Export");
  const [download] = await Promise.all([tab.page.waitForEvent("download"), choose(tab, "Save a file")]);
  const exported = readFileSync(await download.path(), "utf8");
  assert.deepEqual(JSON.parse(exported), await saved(tab));
  await choose(tab, "Import");
  const [chooser] = await Promise.all([tab.page.waitForEvent("filechooser"), choose(tab, "Open a file")]);
  await chooser.setFiles({ name: "save.json", mimeType: "application/json", buffer: Buffer.from(exported.replace('"volume":75', '"volume":25')) });
  await until(async () => (await tab.speech()).includes("Import this save?"), "the question");
  await tab.still();
  await tab.key("Tab");
  await tab.key("Enter");
  await until(async () => (await saved(tab)).settings.volume === 25, "the import");
});

inTab("in a fresh tab, Back goes back a screen, and from the menu to the start of the history", {}, async (tab) => {
  // Playwright's own tabs have about:blank behind them.
  await tab.session.send("Page.resetNavigationHistory");
  // A key can overtake this news on its way to the page, which would then forget the entries that the key added.
  await until(() => tab.page.evaluate(() => history.length === 1), "the empty history");
  await tab.key("Enter");
  await tab.still();
  await tab.page.evaluate(() => history.back());
  await until(async () => (await saved(tab)).screen === "menu", "the menu");
  await tab.page.evaluate(() => history.back());
  await until(async () => (await tab.session.send("Page.getNavigationHistory")).currentIndex === 0, "the first entry");
});

inTab("a second tab catches up and erases nothing", {}, async (tab) => {
  const second = await Tab.open(browser, site, { context: tab.context });
  await second.key("Enter");
  await second.still();
  await tab.page.bringToFront();
  await tab.key("Escape");
  await until(async () => (await tab.speech()).includes("other window"), "the notice");
  assert.ok((await saved(tab)).expedition.first_fight);
});

const blockStorage = () => Object.defineProperty(window, "localStorage", { get: () => { throw new DOMException("blocked", "SecurityError"); } });
inTab("with storage blocked, play goes on under a notice", { script: blockStorage }, async (tab) => {
  assert.match(await tab.speech(), /Nothing is being saved/);
  await tab.key("Enter");
  await tab.still();
  await tab.key("Enter");
  await until(async () => (await tab.speech()).includes("dig up the relic"), "the first fight");
});

function listenToSound() {
  const { start } = AudioBufferSourceNode.prototype;
  window.beats = 0;
  window.effects = [];
  AudioBufferSourceNode.prototype.start = function (when) {
    window.audio = this.context;
    // Only music is played ahead of time.
    if (when) window.beats++;
    else window.effects.push({ state: this.context.state, peak: Math.max(...this.buffer.getChannelData(0)) });
    start.call(this, when);
  };
}
inTab("a press is heard, and effects do not pile up while sound is suspended", { script: listenToSound }, async (tab) => {
  const takeEffects = () => tab.page.evaluate(() => window.effects.splice(0));
  const visitTheFight = async () => {
    await tab.key("Enter");
    await tab.still();
    await tab.key("Escape");
    await tab.still();
  };
  await visitTheFight();
  assert.ok((await takeEffects()).some(({ state, peak }) => state === "running" && peak > 0.01));

  // iOS refuses to resume after a swipe.
  await tab.page.evaluate(() => {
    window.audio.resume = () => new Promise(() => {});
    return window.audio.suspend();
  });
  await visitTheFight();
  await sleep(300);
  await tab.page.evaluate(() => AudioContext.prototype.resume.call(window.audio));
  await tab.still();
  assert.deepEqual(await takeEffects(), []);
});

inTab("music needs no frames, and stops in a hidden tab", { script: listenToSound, save: withLessMotion(onScreen("menu")) }, async (tab) => {
  const counts = () => tab.page.evaluate(() => ({ beats: window.beats, frames: window.watch.drawn.length }));
  const hide = (value) => tab.page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  }, value);
  await tab.key("Tab");
  await tab.still();
  const start = await counts();
  await until(async () => (await counts()).beats >= start.beats + 3, "three beats");
  assert.equal((await counts()).frames, start.frames);
  await hide(true);
  const { beats } = await counts();
  await sleep(2500);
  assert.equal((await counts()).beats, beats);
  await hide(false);
  await until(async () => (await counts()).beats > beats, "the music to go on");
});

test("a host that redirects index.html works on a second visit", async (t) => {
  const host = Object.assign(await serve(), { hidesIndex: true });
  const tab = await Tab.open(browser, host);
  t.after(() => Promise.all([tab.context.close(), host.close()]));
  await tab.page.evaluate(() => navigator.serviceWorker.ready);
  await tab.reload();
  await tab.still();
  assert.match(await tab.speech(), /Gridforge/);
});

inTab("Back closes only the name box and keeps the name, and a dropped file leaves it alone", { save: onScreen("editor/1") }, async (tab) => {
  await tab.key("m");
  await tab.still();
  await choose(tab, "Rename");
  await tab.page.keyboard.insertText("Привет");
  await tab.page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "level.json"));
    document.querySelector("textarea").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    history.back();
  }, fixture("level-v1.json"));
  await until(async () => (await saved(tab)).chips.earlier_drafts, "the name");
  const { screen, chips } = await saved(tab);
  assert.deepEqual([screen, chips.own.length], ["editor/1", 1]);
  // The name's announcement is soon replaced by another, and the save holds it in a code. So the box is opened again.
  await tab.reload();
  await tab.still();
  await tab.key("m");
  await tab.still();
  await choose(tab, "Rename");
  assert.equal(await tab.page.inputValue("textarea"), "Привет");
});

const refuseClipboard = () => (navigator.clipboard.writeText = () => Promise.reject(new Error("refused")));
inTab("a refused clipboard gives the lines in a field, and no Copied", { save: onScreen("day/19999"), script: refuseClipboard }, async (tab) => {
  await choose(tab, "Copy result");
  assert.deepEqual((await tab.page.inputValue("textarea")).split("\n").slice(-1), [site.url]);
  assert.doesNotMatch(await tab.speech(), /Copied/);
  await tab.look(`${shots}/web-copy.png`);
});

inTab("in another site's frame, a puzzle is shared as a bare code", { save: onScreen("editor/1"), script: refuseClipboard }, async (tab) => {
  site.pages["frame.html"] = '<link rel="icon" href="icon-192.png"><iframe src="./" width="900" height="700"></iframe>';
  await tab.page.goto(`${site.url}frame.html`);
  const frame = tab.page.frameLocator("iframe");
  // The notice is also invisible during its first second, when the game may not have started.
  await frame.locator("#notice[hidden]").waitFor({ state: "attached" });
  for (const key of ["m", "ArrowUp", "ArrowLeft", "Enter"]) {
    await sleep(500);
    await frame.locator("canvas").press(key);
  }
  await frame.locator("textarea").waitFor();
  assert.equal(await frame.locator("textarea").inputValue(), (await saved(tab)).chips.own[0].level);
});

function actAsAnIphone() {
  Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
  Object.defineProperty(document, "fullscreenEnabled", { value: undefined });
}
inTab("an iPhone is told once that its storage can expire, and gets no full-screen switch", { save: onScreen("menu", "save-v4.json"), script: actAsAnIphone }, async (tab) => {
  assert.match(await tab.speech(), /Keep your progress safe/);
  await tab.look(`${shots}/web-storage.png`);
  await tab.reload();
  await tab.still();
  await choose(tab, "Settings");
  const heard = [];
  for (let presses = 0; presses < 26; presses++) {
    await tab.key("Tab");
    await tab.still();
    heard.push(await tab.speech());
  }
  assert.ok(heard.includes("Export") && !heard.some((words) => words.includes("Full screen")), String(heard));
});

inTab("Ctrl+Z and letter keys work on a Russian keyboard", { save: onScreen("gems/zen") }, async (tab) => {
  const step = async () => (await saved(tab)).gems.games.at(-1).current;
  const press = async (event) => {
    await tab.session.send("Input.dispatchKeyEvent", { type: "keyDown", ...event });
    await tab.still();
  };
  await press({ key: "я", code: "KeyZ", modifiers: 2 });
  await press({ key: "г", code: "KeyU", text: "г" });
  assert.equal(await step(), 4);
});

inTab("two fingers zoom a large board, and a name gets the browser's own letters", { ratio: 2, save: loadTour("zoom-390x760-en").before }, async (tab) => {
  const ink = await tab.page.evaluate(async () => {
    const { drawGlyph } = await import("./glyphs.js");
    return ["Ж", "."].map((character) => drawGlyph(character, "40").slice(16).filter((alpha) => alpha > 128).length);
  });
  assert.ok(ink[0] > 5 * ink[1] && ink[1] > 0, String(ink));
  const before = await tab.page.screenshot();
  await tab.fingers("touchStart", [180, 230], [210, 260]);
  await tab.fingers("touchMove", [140, 190], [250, 300]);
  await tab.fingers("touchEnd");
  await tab.still();
  assert.ok(!before.equals(await tab.look(`${shots}/web-pinch.png`)));
});

test("without WebGL the page says so", async (t) => {
  const plain = await launch("--disable-3d-apis");
  t.after(() => plain.close());
  const page = await plain.newPage({ locale: "en-GB" });
  await page.goto(site.url);
  await until(async () => (await page.innerText("#notice")).includes("needs WebGL"), "the notice");
});
