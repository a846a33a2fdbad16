// Plays the samples that the game synthesises.

/** How far ahead the music is made, in seconds, and how often it is topped up, in milliseconds. */
const LEAD = 0.5;
const TOP_UP = 200;
/** An effect that cannot start within this many milliseconds is dropped. */
const MAX_EFFECT_DELAY = 250;

/** @type {AudioContext | undefined} */
let context;
/** @type {GainNode | undefined} */
let music;
let musicGain = 0;
let nextBeatAt = 0;
let beatsPlayed = 0;
let timer = 0;
/** @type {{ source: AudioBufferSourceNode, askedAt: number } | undefined} */
let waitingEffect;

/** Browsers let sound start only inside a gesture, and may suspend it again. */
export function wakeSound() {
  try {
    if (!context) {
      context = new AudioContext();
      context.onstatechange = playWaitingEffect;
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
 * @param {AudioNode} output
 */
function createSource(samples, rate, output) {
  const buffer = output.context.createBuffer(1, samples.length, rate);
  buffer.getChannelData(0).set(samples);
  const source = new AudioBufferSourceNode(output.context, { buffer });
  source.connect(output);
  return source;
}

/**
 * Effects started on a suspended context would all sound together when it resumes. So only the latest
 * waits, and only briefly, which lets the press that wakes the context be heard.
 * @param {Float32Array} samples
 * @param {number} rate
 */
export function playEffect(samples, rate) {
  if (!context) return;
  waitingEffect = { source: createSource(samples, rate, context.destination), askedAt: performance.now() };
  playWaitingEffect();
}

function playWaitingEffect() {
  if (!waitingEffect || context?.state !== "running") return;
  if (performance.now() - waitingEffect.askedAt < MAX_EFFECT_DELAY) waitingEffect.source.start();
  waitingEffect = undefined;
}

/**
 * @param {Float32Array} samples
 * @param {number} rate
 * @param {number} seconds Until the next beat.
 */
export function playBeat(samples, rate, seconds) {
  if (!music) return;
  createSource(samples, rate, music).start(nextBeatAt);
  nextBeatAt += seconds;
}

/** A suspended context's clock stands still, so beats never pile up. */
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
