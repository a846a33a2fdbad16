// What the page says while the game cannot. build_web.sh puts each language's page.tsv in index.html.

/** Each is a language's tag, a key and a text. */
const ROWS = (document.querySelector("#words")?.textContent ?? "").trim().split("\n").map((row) => row.split("\t"));

/** @typedef {"loading" | "noWebGl" | "notLoaded" | "crashed" | "pasteHere" | "copyThis" | "done" | "cancel"} Word */

/**
 * @param {string} locale
 * @returns {string} The tag of the nearest language that the game has.
 */
export function nearestLanguage(locale) {
  const firstPart = (/** @type {string} */ tag) => tag.split("-")[0].toLowerCase();
  return ROWS.find(([tag]) => firstPart(tag) === firstPart(locale))?.[0] ?? "en";
}

/** @param {Word} word */
export function say(word) {
  const language = nearestLanguage(document.documentElement.lang);
  return ROWS.find(([tag, key]) => tag === language && key === word)?.[2] ?? "";
}
