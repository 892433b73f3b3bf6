// The quiet sound of a place: drones that never stop, and calls that come now and then.

import { sounding, strike } from "./synth.js";

const FADE_SECONDS = 2;
const VOLUME = 1.8;
const OFF_BEAT = 0.382;

/** A drone's level swells every `period` seconds by the share `depth`, and its pitch by the share `bend`. */
const WIND = { wave: "noise", pitch: 420, sharpness: 2.5, level: 0.13, period: 9, depth: 0.7, bend: 0.35 };
const BREEZE = { ...WIND, level: 0.06 };
const GALE = { wave: "noise", pitch: 650, sharpness: 5, level: 0.17, period: 4.5, depth: 0.8, bend: 0.45 };
const SURF = { wave: "noise", pitch: 750, sharpness: 0.5, level: 0.05, period: 7.5, depth: 0.95, bend: 0.6 };
const SWELL = { wave: "noise", pitch: 240, sharpness: 0.7, level: 0.11, period: 5.5, depth: 0.8, bend: 0.4 };
const RAIN = { wave: "noise", pitch: 4200, sharpness: 0.5, level: 0.016, period: 11, depth: 0.25 };
const MURMUR = { wave: "noise", pitch: 480, sharpness: 3, level: 0.11, period: 0.7, depth: 0.45, bend: 0.2 };
const INSECTS = { wave: "noise", pitch: 5200, sharpness: 25, level: 0.07, period: 0.06, depth: 0.9 };
const LEAVES = { wave: "noise", pitch: 1900, sharpness: 0.8, level: 0.016, period: 8, depth: 0.7, bend: 0.2 };
const RUMBLE = { wave: "noise", pitch: 130, sharpness: 1.2, level: 0.17, period: 6.5, depth: 0.4, bend: 0.2 };
const HUM = { wave: "triangle", pitch: 100, level: 0.006, period: 3, depth: 0.2 };
const PISTONS = { wave: "noise", pitch: 210, sharpness: 2, level: 0.16, period: 0.24, depth: 0.95, bend: 0.25 };

const again = (times, pace, [wave, first, last, , length]) => Array.from({ length: times }, (_, nth) => [wave, first, last, nth * pace, length]);

/** A call plays its notes about every `every` seconds, never quite at the same pitch. */
const CROW = { every: 30, level: 0.012, notes: again(3, 0.45, ["sawtooth", 560, 380, 0, 0.5]) };
const GULL = { every: 14, level: 0.016, notes: again(3, 0.32, ["triangle", 1750, 1050, 0, 0.45]) };
const WHIPBIRD = { every: 11, level: 0.016, notes: [["sine", 2000, 2050, 0, 1.2], ["sine", 1400, 4400, 0.7, 0.18]] };
const CHIRP = { every: 5, level: 0.012, notes: again(4, 0.11, ["sine", 2700, 3500, 0, 0.12]) };
const HAMMER = { every: 9, level: 0.014, notes: [...again(3, 0.5, ["triangle", 1250, 1240, 0, 0.25]), ...again(3, 0.5, ["sine", 3370, 3370, 0, 0.12])] };
const BELL = { every: 35, level: 0.018, notes: [["sine", 440, 440, 0, 3.5], ["sine", 1046, 1046, 0, 2]] };
const CREAK = { every: 12, level: 0.05, notes: again(12, 0.035, ["noise", 700, 500, 0, 0.03]) };
const DRIP = { every: 6, level: 0.018, notes: [["sine", 900, 1900, 0, 0.09]] };
const BUBBLES = { every: 4, level: 0.018, notes: again(5, 0.09, ["sine", 320, 780, 0, 0.1]) };
const STEAM = { every: 10, level: 0.035, notes: [["noise", 5000, 3500, 0, 1.8]] };
const THUNDER = { every: 14, level: 0.5, notes: [["noise", 260, 50, 0, 3], ["noise", 130, 40, 0.4, 5]] };
const CRACKLE = { every: 0.5, level: 0.05, notes: again(2, 0.07, ["noise", 2800, 1800, 0, 0.03]) };

const OUTDOORS = {
  land: [WIND, CROW],
  town: [BREEZE, MURMUR, HAMMER, BELL],
  shore: [SURF, BREEZE, GULL],
  sea: [SWELL, BREEZE, CREAK],
  forest: [LEAVES, INSECTS, WHIPBIRD, CHIRP],
};
const SHELTERED = {
  indoors: [HUM, BREEZE, DRIP],
  engines: [PISTONS, HUM, STEAM],
  underwater: [RUMBLE, BUBBLES],
};
const WEATHER = {
  storm: [GALE, RAIN, THUNDER],
  rain: [RAIN],
  dust: [GALE],
  fire: [RUMBLE, CRACKLE],
};

/** What fades out each drone or call that can be heard. */
const playing = new Map();

export const partsOf = ({ setting, sky }) => SHELTERED[setting] ?? [...(OUTDOORS[setting] ?? []), ...(WEATHER[sky] ?? [])];

/** Fades over to these parts. One that two places share carries on unbroken. */
export function hear(context, parts) {
  for (const [part, stop] of playing) {
    if (parts.includes(part)) continue;
    stop();
    playing.delete(part);
  }
  for (const part of parts) if (!playing.has(part)) playing.set(part, (part.notes ? call : drone)(context, part));
}

function drone(context, { wave, pitch, sharpness, level, period, depth, bend = 0 }) {
  const { source, pitched } = sounding(context, wave);
  pitched.frequency.value = pitch;
  if (sharpness) pitched.Q.value = sharpness;
  const swelling = new GainNode(context);
  // Two slow waves that never line up, so that no gust is like the last.
  const waves = [1, OFF_BEAT].map((pace) => new OscillatorNode(context, { frequency: pace / period }));
  for (const slow of waves) {
    slow.connect(new GainNode(context, { gain: depth / 2 })).connect(swelling.gain);
    slow.connect(new GainNode(context, { gain: (pitch * bend) / 2 })).connect(pitched.frequency);
  }
  const fader = new GainNode(context, { gain: 0 });
  const fadeTo = (gain) => fader.gain.setTargetAtTime(gain, context.currentTime, FADE_SECONDS / 5);
  pitched.connect(swelling).connect(fader).connect(context.destination);
  for (const one of [source, ...waves]) one.start();
  fadeTo(VOLUME * level);
  return () => {
    fadeTo(0);
    for (const one of [source, ...waves]) one.stop(context.currentTime + FADE_SECONDS);
  };
}

function call(context, { every, level, notes }) {
  let timer;
  const wait = () => (timer = setTimeout(sing, 1000 * every * (0.3 + 1.4 * Math.random())));
  function sing() {
    const tuning = 0.9 + 0.2 * Math.random();
    for (const [wave, first, last, ...timing] of notes) strike(context.destination, [wave, first * tuning, last * tuning, ...timing], VOLUME * level);
    wait();
  }
  wait();
  return () => clearTimeout(timer);
}
