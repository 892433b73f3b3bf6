// Reads a story aloud. Only the device's own voices will do, as any other sends the text away.

const root = document.documentElement;
const speech = globalThis.speechSynthesis;

const button = () => document.getElementById("aloud");
const passages = () => [...document.querySelectorAll("[data-aloud]")];
const story = () => passages().map(({ textContent }) => textContent).join("\n");

/** The story that is being read, and its utterances: a browser may drop the events of one that nothing holds. */
let reading = null;

function ownVoice() {
  const fits = ({ localService, lang }) => localService && lang.toLowerCase().split(/[-_]/)[0] === root.dataset.language;
  const voices = speech.getVoices().filter(fits);
  return voices.find((voice) => voice.default) ?? voices.find(({ lang }) => navigator.languages.includes(lang)) ?? voices[0];
}

function show() {
  button()?.setAttribute("aria-pressed", reading !== null);
}

function offer() {
  if (button()) root.classList.toggle("has-voice", Boolean(ownVoice()));
}

function start() {
  const voice = ownVoice();
  if (!voice) return offer();
  const lines = passages().map(({ innerText }) => Object.assign(new SpeechSynthesisUtterance(innerText), { voice, lang: voice.lang }));
  reading = { story: story(), lines };
  for (const line of lines) {
    const finish = () => reading?.lines === lines && stop();
    line.onerror = finish;
    if (line === lines.at(-1)) line.onend = finish;
    speech.speak(line);
  }
  show();
}

function stop() {
  if (!reading) return;
  reading = null;
  speech.cancel();
  show();
}

export function listen(app) {
  if (!speech) return;
  app.addEventListener("click", ({ target }) => target.closest("#aloud") && (reading ? stop() : start()));
  speech.addEventListener("voiceschanged", offer);
  document.addEventListener("visibilitychange", stop);
}

export function afterDraw() {
  if (!speech) return;
  if (reading && (!button() || story() !== reading.story)) stop();
  show();
  offer();
}
