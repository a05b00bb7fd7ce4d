// Quiet sounds, made on the spot: filtered noise for cards, soft tones for results.

import { settings } from "./settings.js";

const HISS_SECONDS = 0.25;

/** @type {AudioContext | undefined} */
let context;
/** @type {AudioBuffer | undefined} Made once: each rustle is a piece of it. */
let hiss;

// Browsers allow sound only after the player has touched the page.
let hasBeenTouched = false;
for (const touch of ["pointerup", "keydown"]) {
  addEventListener(touch, () => {
    hasBeenTouched = true;
    if (settings.sound && context?.state === "suspended") context.resume().catch(() => {});
  });
}

/** @param {AudioContext} audio @param {AudioNode} source @param {number} start @param {number} length @param {number} peak */
function fade(audio, source, start, length, peak) {
  const volume = new GainNode(audio, { gain: 0 });
  volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(peak, start + 0.008);
  volume.gain.exponentialRampToValueAtTime(0.0001, start + length);
  source.connect(volume).connect(audio.destination);
}

/** @param {AudioContext} audio */
function whiteNoise(audio) {
  const buffer = audio.createBuffer(1, audio.sampleRate * HISS_SECONDS, audio.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let index = 0; index < samples.length; index += 1) samples[index] = Math.random() * 2 - 1;
  return buffer;
}

/** @param {AudioContext} audio @param {number} delay @param {number} pitch @param {number} length */
function rustle(audio, delay, pitch, length) {
  hiss ??= whiteNoise(audio);
  const noise = new AudioBufferSourceNode(audio, { buffer: hiss });
  const filter = new BiquadFilterNode(audio, { type: "bandpass", frequency: pitch });
  fade(audio, noise.connect(filter), audio.currentTime + delay, length, 0.14);
  noise.start(audio.currentTime + delay, Math.random() * (HISS_SECONDS - length), length);
}

/** @param {AudioContext} audio @param {number[]} pitches @param {number} apart @param {number} length */
function notes(audio, pitches, apart, length) {
  return pitches.map((frequency, place) => {
    const tone = new OscillatorNode(audio, { frequency, type: "triangle" });
    const start = audio.currentTime + place * apart;
    fade(audio, tone, start, length, frequency < 200 ? 0.25 : 0.06);
    tone.start(start);
    tone.stop(start + length);
    return tone;
  });
}

/** @satisfies {Record<string, (audio: AudioContext) => void>} */
const SOUNDS = {
  slide: (audio) => rustle(audio, 0, 3200, 0.14),
  place: (audio) => rustle(audio, 0.05, 1300, 0.08),
  deal(audio) {
    for (let card = 0; card < 9; card += 1) rustle(audio, card * 0.06, 2600, 0.06);
  },
  knock: (audio) => notes(audio, [150, 140], 0.14, 0.1),
  summons: (audio) => notes(audio, [659, 880], 0.16, 0.6),
  won: (audio) => notes(audio, [523, 659, 784], 0.1, 0.5),
  lost: (audio) => notes(audio, [392, 330], 0.15, 0.5),
};

/** Opening the device takes several frames, which the first move should not wait for. */
export function prepareSound() {
  if (settings.sound) context ??= new AudioContext();
}

/** @param {(audio: AudioContext) => void} sound */
function play(sound) {
  if (!settings.sound || !hasBeenTouched) return;
  context ??= new AudioContext();
  if (context.state !== "running") context.resume().catch(() => {});
  sound(context);
}

/** @param {keyof typeof SOUNDS} name */
export const playSound = (name) => play(SOUNDS[name]);

/** @type {OscillatorNode[]} */
let tune = [];

/** In place of any that is still playing. @param {number[]} pitches @param {number} apart @param {number} length */
export function playTune(pitches, apart, length) {
  play((audio) => {
    for (const tone of tune) tone.stop();
    tune = notes(audio, pitches, apart, length);
  });
}
