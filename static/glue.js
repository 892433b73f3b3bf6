// What Python can't do well from its side: listening to the page, and patching it.

import { Idiomorph } from "../vendor/idiomorph.js";
import * as aloud from "./js/aloud.js";
import * as back from "./js/back.js";
import * as cramped from "./js/cramped.js";
import * as files from "./js/files.js";
import * as late from "./js/late.js";
import * as links from "./js/links.js";
import * as sound from "./js/sound.js";
import * as storage from "./js/storage.js";
import * as table from "./js/table.js";

const DOUBLE_CLICK_MS = 500;

/** What hasn't changed is skipped, except fields: their values aren't in their markup. */
const needsMorphing = (old, fresh) =>
  !old.isEqualNode(fresh) || Boolean(old.closest?.("form") ?? old.querySelector?.("input, select, textarea"));
const MORPHING = { morphStyle: "innerHTML", callbacks: { beforeNodeMorphed: needsMorphing } };

const byId = (id) => document.getElementById(id);
let frame;
let lastData = {};
let lastClick = { time: -Infinity, option: null };
let opener;
let sendCommand;
let showsSave;
let timer;

/** The second half of a double-click is dropped, whatever now lies under the pointer. */
function isEcho(event, element) {
  const repeated = "repeatable" in element.dataset && element.dataset.option === lastClick.option;
  return event.detail > 1 && event.timeStamp - lastClick.time < DOUBLE_CLICK_MS && !repeated;
}

function listen(onAnswer, onCommand, onFile, onFragment, onShowsSave) {
  const app = byId("app");
  const send = (name, form) => onCommand(name, JSON.stringify(Object.fromEntries(new FormData(form))));
  let pressed;
  sendCommand = onCommand;
  showsSave = onShowsSave;

  cramped.watch();
  back.listen(app, onCommand);
  table.listen(app);
  sound.listen(app);
  aloud.listen(app);
  files.listen(app, onFile);
  links.listen(app, onCommand, onFragment);
  storage.listen(onCommand);
  app.addEventListener("pointerdown", ({ target }) => (pressed = target));
  app.addEventListener("click", (event) => {
    const dialog = byId("dialog");
    // Selecting text in a dialog may end on its backdrop, so the press must begin there too.
    if (event.target === dialog && pressed === dialog && !isEcho(event, dialog)) return onCommand("close", "");
    const element = event.target.closest("[data-option], [data-for], [data-command]");
    if (!element) return;
    const { option = element.dataset.for, command, argument = "" } = element.dataset;
    if (command !== "undo" && isEcho(event, element)) return;
    lastClick = { time: event.timeStamp, option };
    // Asked for now, the next frame is due as soon as Python has finished, and not a frame after that.
    requestAnimationFrame(() => {});
    if (option) onAnswer(option, Number(document.body.dataset.step));
    else onCommand(command, argument);
  });
  app.addEventListener("submit", (event) => {
    event.preventDefault();
    lastClick = { time: event.timeStamp, option: null };
    send(event.target.dataset.form, event.target);
  });
  app.addEventListener("input", ({ target }) => {
    const { live, form } = target.form?.dataset ?? {};
    if (live !== undefined && target.type !== "file") send(live || form, target.form);
  });
  app.addEventListener("close", ({ target }) => !target.open && target.hasChildNodes() && onCommand("close", ""), true);
  addEventListener("keydown", onKey);
}

function onKey(event) {
  const { key, target } = event;
  if (event.repeat && (key === "Enter" || key === " ") && target.matches("[data-option]")) event.preventDefault();
  if (event.altKey || event.ctrlKey || event.metaKey || target.closest("input, select, textarea, dialog")) return;
  const button = document.querySelector(`[data-shortcut="${CSS.escape(key)}"]`);
  if (!button) return;
  event.preventDefault();
  button.click();
}

/** Given text, Idiomorph would make a whole document for each region. A template loads no pictures. */
const parsed = (html) => Object.assign(document.createElement("template"), { innerHTML: html }).content.childNodes;

/** Brings these regions up to date, and gives their ids. */
function patch(regionsJson) {
  const regions = JSON.parse(regionsJson);
  // Idiomorph would also leave a focused button's children alone, so ask this only for a field.
  const ignoreActiveValue = Boolean(document.activeElement?.matches("input, textarea, select"));
  for (const [id, html] of Object.entries(regions)) {
    const region = byId(id);
    if (id === "app" || "replace" in region.dataset || !html || !region.firstChild) region.innerHTML = html;
    else Idiomorph.morph(region, parsed(html), { ...MORPHING, ignoreActiveValue });
  }
  return Object.keys(regions);
}

/** Calls back in the frame after the next. Only the latest such call is kept. */
function afterPaint(then) {
  cancelAnimationFrame(frame);
  frame = requestAnimationFrame(() => (frame = requestAnimationFrame(() => then())));
}

function draw(regionsJson, dataJson, language) {
  const focused = document.activeElement;
  const wantedFocus = document.querySelector("[data-autofocus]");
  table.beforeDraw();
  const changed = patch(regionsJson);
  const data = JSON.parse(dataJson);
  if (data.screen !== lastData.screen) scrollTo(0, 0);
  setBodyData(data);
  const isTranslated = document.documentElement.dataset.language !== language;
  if (isTranslated) setLanguage(language);

  const dialog = byId("dialog");
  if (dialog.hasChildNodes() && !dialog.open) {
    // A dialog hands the focus back to whatever had it, so a redrawn opener has to have it first.
    if (isTranslated) twinOf(opener)?.focus({ preventScroll: true });
    opener = document.activeElement;
    dialog.showModal();
  }
  if (!dialog.hasChildNodes() && dialog.open) dialog.close();
  table.afterDraw(changed);
  if (isTranslated) twinOf(focused)?.focus();
  keepFocus(dialog, focused, wantedFocus);
  for (const part of [back, links, sound, aloud]) part.afterDraw();
  startTimer();
  dispatchEvent(new CustomEvent("wk-drawn", { detail: showsSave }));
}

/** `?lang=` outranks the stored choice, so an address that has it must follow that choice. */
function setLanguage(language) {
  const root = document.documentElement;
  root.lang = root.dataset.language = language;
  const address = new URL(location.href);
  if (!address.searchParams.has("lang")) return;
  address.searchParams.set("lang", language);
  back.setAddress(address);
}

/** A change of language redraws every button. This finds the one that now gives the same command. */
const twinOf = (button) => document.querySelector(`[data-command="${button?.dataset.command}"]`);

function setBodyData(data) {
  for (const name of Object.keys({ ...lastData, ...data })) {
    if ((data[name] ?? null) === null) delete document.body.dataset[name];
    else if (data[name] !== lastData[name]) document.body.dataset[name] = data[name];
  }
  lastData = data;
}

/** A keyboard user keeps a place on the page when the element in focus has gone. */
function keepFocus(dialog, focused, wantedBefore) {
  const wanted = document.querySelector("[data-autofocus]");
  if (wanted && wanted !== wantedBefore) {
    wanted.focus();
    wanted.select?.();
  } else if (dialog.open && !dialog.contains(document.activeElement)) {
    (dialog.querySelector("[data-landing]") ?? dialog.querySelector(".frame-body"))?.focus({ preventScroll: true });
  } else if (focused !== document.body && document.activeElement === document.body) {
    document.querySelector("[data-refocus]")?.focus({ preventScroll: true });
  }
}

/** An element with `data-tick` sends that command by itself, `data-after` milliseconds after a draw. */
function startTimer() {
  clearTimeout(timer);
  const { tick, after } = document.querySelector("[data-tick]")?.dataset ?? {};
  if (tick) timer = setTimeout(() => sendCommand(tick, ""), Number(after));
}

globalThis.wk = {
  listen,
  draw,
  patch: (regionsJson) => void patch(regionsJson),
  afterPaint,
  local: storage.local,
  tab: storage.tab,
  download: files.download,
  siteAddress: links.siteAddress,
  linkInAddress: links.linkInAddress,
  isOwnLink: links.isOwnLink,
  relays: late.relays,
  fetchParts: (names, onFetched) => void late.fetchParts(names.split(" "), onFetched, sendCommand),
  presetSeed: () => new URLSearchParams(location.search).get("seed") ?? "",
  randomSeed: () => crypto.getRandomValues(new Uint32Array(1))[0] % 1_000_000_000,
};
