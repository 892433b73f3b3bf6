// A few sounds, made on the spot from tones and noise. They are off until a player asks.

import { local } from "./storage.js";

const KEY = "wk.sound";
const VOLUME = 0.25;
const MOST_AT_ONCE = 2;
const GAP_SECONDS = 0.25;

/** A note is [wave or "noise", first pitch, last pitch, start, length]. */
const RATTLE = [0, 0.06, 0.14, 0.19, 0.29].map((start, nth) => ["noise", 2600 - 250 * nth, 1500, start, 0.04]);
const CRUNCH = [["noise", 700, 90, 0, 0.35], ["triangle", 110, 40, 0, 0.3]];
const tune = (wave, pitches, pace) => pitches.map((pitch, nth) => [wave, pitch, pitch, nth * pace, 3 * pace]);

/** The sound for each kind of event. If many happen at once, those listed first are heard. */
const SOUNDS = {
  won: tune("triangle", [392, 523, 659, 784], 0.15),
  lost: tune("triangle", [294, 262, 220, 147], 0.22),
  sunk: [["noise", 900, 60, 0, 1.2], ["sine", 180, 35, 0, 1.1]],
  "sea-dice": RATTLE,
  test: RATTLE,
  attack: RATTLE,
  rammed: CRUNCH,
  pushed: RATTLE,
  "blow-landed": CRUNCH,
  breached: CRUNCH,
  harmed: [["triangle", 160, 55, 0, 0.18]],
  sailed: [["triangle", 131, 131, 0, 0.7], ["triangle", 165, 165, 0, 0.7], ["noise", 300, 900, 0, 0.9]],
  arrived: [["sine", 880, 880, 0, 0.8], ["sine", 2090, 2090, 0, 0.3]],
  drove: [["sawtooth", 48, 95, 0, 0.5]],
  card: [["noise", 1800, 5000, 0, 0.1]],
  gained: tune("sine", [659, 988], 0.07),
};

let audio;
let on = false;

export function listen(root) {
  on = local.read(KEY) === "on";
  root.addEventListener("click", ({ target }) => {
    if (!target.closest("#sound")) return;
    on = !on;
    local.write(KEY, on ? "on" : "off");
    show();
    play(new Set(["arrived"]));
  });
}

export function show() {
  document.getElementById("sound").setAttribute("aria-pressed", on);
}

export function play(cues) {
  if (!on) return;
  audio ??= new AudioContext();
  audio.resume();
  // Not the body's outcome, which is "won" even if a bot won.
  const outcome = ["won", "lost"].find((one) => document.querySelector(`.who.${one}`));
  // "lost" is also an event, for a knight Lost at sea; the same dirge suits both.
  const heard = Object.keys(SOUNDS).filter((cue) => cues.has(cue) || cue === outcome);
  heard.slice(0, MOST_AT_ONCE).forEach((cue, nth) => {
    for (const note of SOUNDS[cue]) strike(note, audio.currentTime + nth * GAP_SECONDS);
  });
}

function strike([wave, first, last, start, length], now) {
  const [from, to] = [now + start, now + start + length];
  const source = wave === "noise" ? noise(length) : new OscillatorNode(audio, { type: wave });
  const pitched = wave === "noise" ? source.connect(new BiquadFilterNode(audio, { type: "bandpass" })) : source;
  pitched.frequency.setValueAtTime(first, from).exponentialRampToValueAtTime(last, to);
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, from).linearRampToValueAtTime(VOLUME, from + 0.01).exponentialRampToValueAtTime(0.001, to);
  pitched.connect(envelope).connect(audio.destination);
  source.start(from);
  source.stop(to);
}

function noise(seconds) {
  const buffer = audio.createBuffer(1, Math.ceil(seconds * audio.sampleRate), audio.sampleRate);
  buffer.copyToChannel(Float32Array.from({ length: buffer.length }, () => 2 * Math.random() - 1), 0);
  return new AudioBufferSourceNode(audio, { buffer });
}
