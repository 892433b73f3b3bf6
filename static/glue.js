// What Python can't do well from its side: listening, patching the page, storage and files.

import { Idiomorph } from "../vendor/idiomorph.js";
import * as table from "./js/table.js";

const DOUBLE_CLICK_MS = 500;
const MAX_FILE_BYTES = 5_000_001;

const byId = (id) => document.getElementById(id);
let lastData = {};
let lastClick = { time: -Infinity, option: null };

/** The second half of a double-click is dropped, whatever now lies under the pointer. */
function isEcho(event, element) {
  const repeated = "repeatable" in element.dataset && element.dataset.option === lastClick.option;
  return event.detail > 1 && event.timeStamp - lastClick.time < DOUBLE_CLICK_MS && !repeated;
}

function listen(onAnswer, onCommand, onFile) {
  const app = byId("app");
  const submit = (form) => onCommand(form.dataset.form, JSON.stringify(Object.fromEntries(new FormData(form))));

  table.listen(app);
  app.addEventListener("click", (event) => {
    if (event.target === byId("dialog")) return onCommand("close", "");
    const element = event.target.closest("[data-option], [data-for], [data-command]");
    if (!element) return;
    const { option = element.dataset.for, command, argument = "" } = element.dataset;
    if (command !== "undo" && isEcho(event, element)) return;
    lastClick = { time: event.timeStamp, option };
    if (option) onAnswer(option, Number(document.body.dataset.step));
    else onCommand(command, argument);
  });
  app.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    if (event.repeat && event.target.matches("[data-option]")) return event.preventDefault();
  });
  app.addEventListener("submit", (event) => {
    event.preventDefault();
    submit(event.target);
  });
  const hand = async (to, files) => {
    for (const file of files) onFile(to, file.name, new Uint8Array(await file.slice(0, MAX_FILE_BYTES).arrayBuffer()));
  };
  app.addEventListener("input", async ({ target }) => {
    if (target.dataset.file) {
      await hand(target.dataset.file, [...target.files]);
      target.value = "";
    } else if (target.form?.matches("[data-live], [data-form=search]")) submit(target.form);
  });
  addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => {
    if (!event.dataTransfer.files.length) return;
    event.preventDefault();
    hand(document.querySelector("[data-drop]")?.dataset.drop ?? "import", [...event.dataTransfer.files]);
  });
  app.addEventListener("close", () => byId("dialog").hasChildNodes() && onCommand("close", ""), true);
}

function draw(regionsJson, dataJson, language) {
  const regions = JSON.parse(regionsJson);
  table.beforeDraw();
  for (const [id, html] of Object.entries(regions)) {
    if (id === "app" || "replace" in byId(id).dataset) byId(id).innerHTML = html;
    else Idiomorph.morph(byId(id), html, { morphStyle: "innerHTML", ignoreActiveValue: true });
  }
  const data = JSON.parse(dataJson);
  for (const name of Object.keys({ ...lastData, ...data })) {
    if ((data[name] ?? null) === null) delete document.body.dataset[name];
    else document.body.dataset[name] = data[name];
  }
  lastData = data;
  document.documentElement.lang = language;

  const dialog = byId("dialog");
  if (dialog.hasChildNodes() && !dialog.open) dialog.showModal();
  if (!dialog.hasChildNodes() && dialog.open) dialog.close();
  table.afterDraw(Object.keys(regions));
}

function load(key) {
  try {
    return localStorage.getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

function store(key, value) {
  try {
    localStorage.setItem(key, value);
    return true;
  } catch {
    return false;
  }
}

function remove(key) {
  try {
    localStorage.removeItem(key);
  } catch {
    // Blocked storage holds nothing to remove.
  }
}

function download(name, bytes, type) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

globalThis.wk = {
  listen,
  draw,
  load,
  store,
  remove,
  download,
  presetSeed: () => new URLSearchParams(location.search).get("seed") ?? "",
  randomSeed: () => crypto.getRandomValues(new Uint32Array(1))[0] % 1_000_000_000,
};
