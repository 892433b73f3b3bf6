// Previews of map choices, the drawer, and keeping a player's place across a draw.

import * as board from "./board.js";

const ARROWS = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 };

const byId = (id) => document.getElementById(id);
const listed = (option) => byId(`option-${option}`);
let previewed = null;
let byTouch = false;
let byKeyboard = false;

export function listen(root) {
  addEventListener("pointerdown", (event) => {
    byTouch = event.pointerType !== "mouse";
    byKeyboard = false;
  }, true);
  addEventListener("keydown", onKey);
  root.addEventListener("click", onClick, true);
  root.addEventListener("pointerover", ({ pointerType, target }) => pointerType === "mouse" && glance(target));
  root.addEventListener("focusin", ({ target }) => byKeyboard && glance(target, true));
}

/** This runs before the click can answer. A finger can't hover, so its first tap only shows. */
function onClick(event) {
  const { target } = event;
  if (!byId("board")) return;
  if (target.closest("[data-drawer]")) return toggleDrawer();
  const zoom = target.closest("[data-zoom]");
  if (zoom) return board.zoom(Number(zoom.dataset.zoom));
  if (!target.closest("#viewport")) return;
  if (board.wasDragged()) return event.stopPropagation();
  const option = target.closest("[data-for]")?.dataset.for;
  if (!byTouch || (option && option === previewed)) return;
  if (option) event.stopPropagation();
  preview(option, { confirm: true, reveal: true });
}

function glance(target, reveal = false) {
  if (!byId("board") || target.closest("#preview")) return;
  const { option, for: onMap } = target.closest("[data-option], [data-for]")?.dataset ?? {};
  preview(option ?? onMap, { reveal, quiet: !onMap });
}

/** Lights an option's way on the map, and copies its line in the list to the map's foot. */
function preview(option, { confirm = false, reveal = false, quiet = false } = {}) {
  const shape = [...document.querySelectorAll("#lit [data-for]")].find((one) => one.dataset.for === option);
  const panel = byId("preview");
  if (!shape && !previewed) return;
  previewed = shape ? option : null;
  document.querySelector("#lit .chosen")?.classList.remove("chosen");
  document.querySelector("#lit .previewed").setAttribute("d", shape?.dataset.trail ?? "");
  shape?.classList.add("chosen");
  panel.hidden = !shape || quiet;
  if (!shape) return;
  const [words, go] = panel.children;
  words.innerHTML = listed(option).innerHTML;
  go.dataset.for = option;
  go.hidden = !confirm;
  if (reveal) board.reveal(shape.querySelector(".plate") ?? shape);
}

function toggleDrawer() {
  const open = byId("table").classList.toggle("drawer-open");
  document.querySelector(open ? "#side [data-drawer]" : "#who [data-drawer]")?.focus();
}

function onKey(event) {
  byKeyboard = true;
  if (event.key === "Escape" && !byId("dialog")?.open && byId("table")?.matches(".drawer-open")) toggleDrawer();
  if (!(event.key in ARROWS) || !event.target.matches("#stage [data-option]")) return;
  const options = [...document.querySelectorAll("#stage [data-option]")];
  options.at((options.indexOf(event.target) + ARROWS[event.key]) % options.length).focus();
  event.preventDefault();
}

const cardOnShow = () => document.querySelector("#card .card")?.dataset.card;
const passages = () => document.querySelectorAll("#card .passage");

export function remember() {
  const focused = document.activeElement;
  const wasAnswering = focused === document.body || Boolean(focused?.closest("#stage, #preview"));
  return { card: cardOnShow(), passages: passages().length, focused, wasAnswering };
}

export function restore(before, newQuestion) {
  preview(null);
  scroll(before, newQuestion);
  const lost = !before.focused?.isConnected || before.focused.disabled;
  if (byId("dialog").open || !(lost || (before.wasAnswering && newQuestion))) return;
  const next = document.querySelector("#foot .main, .turn-bar .main")
    ?? document.querySelector("#scene .options [data-option], #foot [data-option]");
  (byKeyboard && next ? next : byId("scene")).focus({ preventScroll: true });
}

/** A new card is read from its top, a new passage from its start, and dice beside the options. */
function scroll(before, newQuestion) {
  const scene = byId("scene");
  const card = cardOnShow();
  const unread = passages()[before.passages];
  let target;
  if (card && card === before.card) target = unread ?? (byId("rolls").firstChild ? byId("rolls") : byId("news").firstChild ?? byId("choices"));
  else if (!newQuestion && card === before.card && document.body.dataset.decision !== "turn") return;
  requestAnimationFrame(() => {
    scene.scrollTop = target ? scene.scrollTop + target.getBoundingClientRect().top - scene.getBoundingClientRect().top - 8 : 0;
  });
}
