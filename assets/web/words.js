// What the page says while the game cannot. The Chinese is model-translated.

const WORDS = {
  noWebGl: ["Gridforge needs WebGL, which this browser lacks or has turned off.", "Gridforge 需要 WebGL，但这个浏览器不支持或已将其关闭。"],
  notLoaded: ["The game could not be loaded. Check the connection and reload.", "游戏加载失败，请检查网络后刷新。"],
  crashed: ["Something went wrong. Reload to go on from your last move.", "出错了。刷新页面即可从上一步继续。"],
  pasteHere: ["Paste here", "请粘贴到这里"],
  copyThis: ["Copy this", "请复制以下内容"],
  done: ["Done", "完成"],
  cancel: ["Cancel", "取消"],
};

/** @typedef {keyof typeof WORDS} Word */

/** @param {Word} key */
export function say(key) {
  return WORDS[key][document.documentElement.lang.startsWith("zh") ? 1 : 0];
}
