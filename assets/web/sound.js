// Plays the samples that the game synthesises.

/** How far ahead the music is made, in seconds, and how often it is topped up, in milliseconds. */
const LEAD = 0.5;
const TOP_UP = 200;

/** @type {AudioContext | undefined} */
let context;
/** @type {GainNode | undefined} */
let music;
let musicGain = 0;
let nextBeatAt = 0;
let beatsPlayed = 0;
let timer = 0;

/** Browsers let sound start only inside a gesture, and may suspend it again. */
export function wakeSound() {
  try {
    context ??= new AudioContext();
    if (!music) {
      music = new GainNode(context, { gain: 0 });
      music.connect(context.destination);
      setMusicGain(musicGain);
    }
    if (context.state !== "running") context.resume().catch(() => {});
  } catch {
    // With no sound device the game is silent.
  }
}

/**
 * @param {Float32Array} samples
 * @param {number} rate
 * @param {AudioNode | undefined} into
 * @param {number} when
 */
export function play(samples, rate, into = context?.destination, when = 0) {
  if (!context || !into) return;
  const buffer = context.createBuffer(1, samples.length, rate);
  buffer.getChannelData(0).set(samples);
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(into);
  source.start(when);
}

/**
 * @param {Float32Array} samples
 * @param {number} rate
 * @param {number} seconds Until the next beat.
 */
export function playBeat(samples, rate, seconds) {
  play(samples, rate, music, nextBeatAt);
  nextBeatAt += seconds;
}

function topUp() {
  if (!context) return;
  nextBeatAt = Math.max(nextBeatAt, context.currentTime + 0.05);
  if (nextBeatAt < context.currentTime + LEAD) wasm_exports.play_beat(beatsPlayed++);
  timer = setTimeout(topUp, TOP_UP);
}

/** @param {number} gain A hidden tab is silent whatever it is. */
export function setMusicGain(gain = musicGain) {
  musicGain = gain;
  if (!context || !music) return;
  const heard = document.hidden ? 0 : gain;
  music.gain.setTargetAtTime(heard, context.currentTime, 0.05);
  clearTimeout(timer);
  if (heard > 0) timer = setTimeout(topUp);
}
