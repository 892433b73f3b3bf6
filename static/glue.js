// What Python can't do well from its side: listening, patching the page, storage and files.

import { Idiomorph } from "../vendor/idiomorph.js";

const DOUBLE_CLICK_MS = 500;
const MAX_ZOOM = 3.5;
const PHONE_ZOOM = 2.2;
const MAX_FILE_BYTES = 5_000_001;

const byId = (id) => document.getElementById(id);
const phone = matchMedia("(max-width: 56rem)");
let zoom = phone.matches ? PHONE_ZOOM : 1;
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

  app.addEventListener("click", (event) => {
    if (event.target === byId("dialog")) return onCommand("close", "");
    const element = event.target.closest("[data-option], [data-for], [data-command], [data-zoom]");
    if (!element) return;
    const { option = element.dataset.for, command, argument = "" } = element.dataset;
    if (element.dataset.zoom) return setZoom(zoom * Number(element.dataset.zoom));
    if (command !== "undo" && isEcho(event, element)) return;
    lastClick = { time: event.timeStamp, option };
    if (option) onAnswer(option, Number(document.body.dataset.step));
    else onCommand(command, argument);
  });
  app.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    if (event.repeat && event.target.matches("[data-option]")) return event.preventDefault();
    if (event.target.matches("svg [role=button]")) {
      event.preventDefault();
      event.target.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    }
  });
  for (const type of ["pointerover", "focusin"]) {
    app.addEventListener(type, ({ target }) => {
      const hint = byId("hint");
      if (hint) hint.textContent = target.matches(".step polygon") ? target.ariaLabel : hint.dataset.idle;
    });
  }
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
  const before = { page: byId("scene")?.dataset.page, ...document.body.dataset };
  const hadFocus = document.activeElement?.matches("[data-option]");
  for (const [id, html] of Object.entries(regions)) {
    if (id === "app" || id === "printed") byId(id).innerHTML = html;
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
  if (byId("table") && ("stage" in regions || "app" in regions)) {
    keepInView(before, "app" in regions);
    if (hadFocus && !document.activeElement?.matches("[data-option]")) {
      byId("stage").focus({ preventScroll: true });
    }
  }
}

/** A new card is read from its top; on the same card, the latest lines matter. */
function keepInView(before, rebuilt) {
  const scene = byId("scene");
  const newPage = scene.dataset.page !== before.page;
  const now = document.body.dataset;
  scene.scrollTop = newPage ? 0 : scene.scrollHeight;
  if (now.decision !== before.decision) byId("stage").querySelector(".options")?.scrollTo(0, 0);
  if (rebuilt || now.focus === "map") setZoom(zoom);
  if (phone.matches && (newPage || now.focus !== before.focus || now.focus === "map")) scrollTo(0, 0);
}

/** The map grows inside a box that scrolls, and centres on the knight whose turn it is. */
function setZoom(wanted) {
  zoom = Math.min(MAX_ZOOM, Math.max(1, wanted));
  const viewport = byId("viewport");
  viewport.style.setProperty("--zoom", zoom);
  viewport.classList.toggle("zoomed", zoom > 1);
  const pawn = viewport.querySelector(".pawn.active");
  if (!pawn || zoom === 1) return viewport.scrollTo(0, 0);
  const [x, y] = pawn.style.translate.split(" ").map(parseFloat);
  const scale = byId("board").clientWidth / pawn.ownerSVGElement.viewBox.baseVal.width;
  viewport.scrollTo(x * scale - viewport.clientWidth / 2, y * scale - viewport.clientHeight / 2);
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
