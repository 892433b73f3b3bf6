// Previews of map choices, the drawer, and keeping a player's place across a draw.

import * as board from "./board.js";
import { isCramped } from "./cramped.js";

const AT_THE_DICE = ["roll", "push", "armour", "help", "join"];
const TACTICS_PIXELS = 320;
const PEEK_PIXELS = 64;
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
  addEventListener("resize", offerMore);
  root.addEventListener("scroll", offerMore, true);
  root.addEventListener("click", onClick, true);
  root.addEventListener("pointerover", ({ pointerType, target }) => pointerType === "mouse" && glance(target));
  root.addEventListener("focusin", ({ target }) => byKeyboard && glance(target, true));
}

/** While a long card hides the news or the options, a button says that there is more. */
function offerMore() {
  const [scene, choices] = [byId("scene"), byId("choices")];
  if (!scene) return;
  const tactics = choices.querySelector(".tactics");
  const end = tactics ? tactics.offsetTop + tactics.offsetHeight - PEEK_PIXELS / 2
    : choices.firstChild ? choices.offsetTop + PEEK_PIXELS : scene.scrollHeight - PEEK_PIXELS / 2;
  byId("more").hidden = end <= scene.scrollTop + scene.clientHeight + 1 || scene.scrollHeight - scene.scrollTop <= scene.clientHeight + 1;
}

/** This runs before the click can answer. A finger can't hover, so its first tap only shows. */
function onClick(event) {
  const { target } = event;
  if (!byId("board")) return;
  if (target.closest("[data-drawer]")) return toggleDrawer();
  const zoom = target.closest("[data-zoom]");
  if (zoom) return board.zoom(Number(zoom.dataset.zoom));
  if (target.closest("#more")) return byId("scene").scrollBy({ top: byId("scene").clientHeight * 0.8, behavior: board.calm.matches ? "auto" : "smooth" });
  if (target.closest("#finale") && !target.closest("[data-for]")) return turnTo(target.closest("[data-station]"));
  if (!target.closest("#viewport")) return;
  if (board.wasDragged()) return event.stopPropagation();
  const option = target.closest("[data-for]")?.dataset.for;
  if (!byTouch || (option && option === previewed)) return;
  if (option) event.stopPropagation();
  preview(option, { confirm: true, reveal: true });
}

/** A tap on a station of a finale's board brings up its part of the list. */
function turnTo(station) {
  const listing = [...document.querySelectorAll("#scene [data-station]")].find((one) => one.dataset.station === station?.dataset.station);
  for (const one of document.querySelectorAll(".picked")) one.classList.remove("picked");
  if (!listing) return;
  for (const one of [station, listing]) one.classList.add("picked");
  if (isCramped()) listing.scrollIntoView();
  else byId("scene").scrollTo({ top: listing.offsetTop - 4, behavior: board.calm.matches ? "auto" : "smooth" });
}

function glance(target, reveal = false) {
  if (!byId("board") || target.closest("#preview")) return;
  const { option, for: onMap } = target.closest("[data-option], [data-for]")?.dataset ?? {};
  preview(option ?? onMap, { reveal, quiet: !onMap });
}

/** Lights an option's way on the map, and copies its line in the list to the map's foot. */
function preview(option, { confirm = false, reveal = false, quiet = false } = {}) {
  const shape = [...document.querySelectorAll(":is(#lit, #finale) [data-for]")].find((one) => one.dataset.for === option);
  const panel = byId("preview");
  if (!shape && !previewed) return;
  previewed = shape ? option : null;
  document.querySelector(":is(#lit, #finale) .chosen")?.classList.remove("chosen");
  document.querySelector("#lit .previewed").setAttribute("d", shape?.dataset.trail ?? "");
  shape?.classList.add("chosen");
  panel.hidden = !shape || quiet;
  if (!shape) return;
  const [words, go] = panel.children;
  words.innerHTML = listed(option).innerHTML;
  go.dataset.for = option;
  go.hidden = !confirm;
  if (reveal && shape.closest("#lit")) board.reveal(shape.querySelector(".plate") ?? shape);
}

function toggleDrawer() {
  const open = byId("table").classList.toggle("drawer-open");
  document.querySelector(open ? "#side [data-drawer]" : "#who [data-drawer]")?.focus();
  byId("table").dispatchEvent(new Event("wk-drawer", { bubbles: true }));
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
const passages = () => [...document.querySelectorAll("#card .passage")];

export function remember() {
  const focused = document.activeElement;
  const wasAnswering = focused === document.body || Boolean(focused?.closest("#stage, #preview"));
  return { card: cardOnShow(), passages: passages().map((one) => one.textContent), focused, wasAnswering };
}

export function restore(before, newQuestion) {
  preview(null);
  turnTo(null);
  scroll(before, newQuestion);
  const lost = !before.focused?.isConnected || before.focused.disabled;
  if (byId("dialog").open || !(lost || (byKeyboard && before.wasAnswering && newQuestion))) return;
  const next = document.querySelector("#foot .main, .turn-bar .main")
    ?? document.querySelector("#scene .options [data-option], #foot [data-option]");
  (byKeyboard && next ? next : byId("scene")).focus({ preventScroll: true });
}

/** A new card is read from its top, a new passage from its start, and dice beside the options. */
function scroll(before, newQuestion) {
  const scene = byId("scene");
  const card = cardOnShow();
  const unread = passages().find((one) => !before.passages.includes(one.textContent));
  const { decision } = document.body.dataset;
  const below = document.querySelector("#scene > :is(#rolls, #news, #choices):not(:empty)");
  const sameCard = card === before.card;
  const target = AT_THE_DICE.includes(decision) ? below : card && sameCard && (unread ?? below);
  const stays = !target && sameCard && !newQuestion && decision !== "turn";
  requestAnimationFrame(() => {
    if (!stays && isCramped()) (target || byId("stage")).scrollIntoView();
    else if (!stays) scene.scrollTop = target ? target.offsetTop - byId("voyage").offsetHeight - 12 : 0;
    if (!stays && !isCramped() && decision === "weapons") showTactics(scene, unread);
    offerMore();
  });
}

/** Scroll on until the first tactics are in sight, but never past an unread passage or the enemy's intent. */
function showTactics(scene, unread) {
  const { offsetTop, offsetHeight } = byId("choices");
  const enough = offsetTop + Math.min(offsetHeight, TACTICS_PIXELS) - scene.clientHeight;
  const most = (unread?.offsetTop ?? offsetTop) - byId("voyage").offsetHeight - 12;
  scene.scrollTop = Math.max(scene.scrollTop, Math.min(enough, most));
}
