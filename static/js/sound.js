// The sounds of what happens, and of where. They are off until a player asks, and in a hidden tab.

import * as ambience from "./ambience.js";
import { local } from "./storage.js";
import { strike } from "./synth.js";

const KEY = "wk.sound";
const VOLUME = 0.25;
const MOST_AT_ONCE = 2;
const GAP_SECONDS = 0.25;
const SETTLING_MS = 200;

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
let timer;

const isAudible = () => on && !document.hidden;

export function listen(root) {
  on = local.read(KEY) === "on";
  root.addEventListener("click", ({ target }) => {
    if (!target.closest("#sound")) return;
    on = !on;
    local.write(KEY, on ? "on" : "off");
    show();
    play(new Set(["arrived"]));
    followScene();
  });
  document.addEventListener("visibilitychange", followScene);
}

export function afterDraw() {
  show();
  clearTimeout(timer);
  if (on) timer = setTimeout(followScene, SETTLING_MS);
}

function show() {
  document.getElementById("sound")?.setAttribute("aria-pressed", on);
}

function wake() {
  audio ??= new AudioContext();
  audio.resume();
  return audio;
}

/** Ambience is heard only where there is a button to stop it, and a browser allows none before a click. */
function followScene() {
  if (isAudible() && document.getElementById("sound") && navigator.userActivation.hasBeenActive) {
    const scene = document.querySelector("#table [data-setting]")?.dataset ?? { setting: "land" };
    ambience.hear(wake(), ambience.partsOf(scene));
  } else if (audio) {
    ambience.hear(audio, []);
    audio.suspend();
  }
}

export function play(cues) {
  if (!isAudible()) return;
  const { destination } = wake();
  // Not the body's outcome, which is "won" even if a bot won.
  const outcome = ["won", "lost"].find((one) => document.querySelector(`.who.${one}`));
  // "lost" is also an event, for a knight Lost at sea; the same dirge suits both.
  const heard = Object.keys(SOUNDS).filter((cue) => cues.has(cue) || cue === outcome);
  heard.slice(0, MOST_AT_ONCE).forEach((cue, nth) => {
    for (const note of SOUNDS[cue]) strike(destination, note, VOLUME, nth * GAP_SECONDS);
  });
}
