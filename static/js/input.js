// Previews of map choices, the drawer, and keeping a player's place across a draw.

import * as board from "./board.js";
import { isCramped } from "./cramped.js";

const SLACK_PIXELS = 16;
const ARROWS = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 };

const byId = (id) => document.getElementById(id);
const listed = (option) => byId(`option-${option}`);
const glide = () => (board.calm.matches ? "auto" : "smooth");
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

/** A part of the stage that has more below its edge says so, and a click on that sign scrolls it. */
function offerMore() {
  const scrollers = [...document.querySelectorAll("#stage .scroller")];
  const hasMore = scrollers.map((one) => one.scrollHeight - one.scrollTop - one.clientHeight > SLACK_PIXELS);
  scrollers.forEach((one, nth) => one.classList.toggle("has-more", hasMore[nth]));
}

/** This runs before the click can answer. A finger can't hover, so its first tap only shows. */
function onClick(event) {
  const { target } = event;
  if (!byId("board")) return;
  if (target.closest("[data-drawer]")) return toggleDrawer();
  const zoom = target.closest("[data-zoom]");
  if (zoom) return board.zoom(Number(zoom.dataset.zoom));
  if (target.matches(".has-more")) return target.scrollBy({ top: target.clientHeight * 0.8, behavior: glide() });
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
  const listing = [...document.querySelectorAll("#answers [data-station]")].find((one) => one.dataset.station === station?.dataset.station);
  for (const one of document.querySelectorAll(".picked")) one.classList.remove("picked");
  if (!listing) return;
  for (const one of [station, listing]) one.classList.add("picked");
  if (isCramped()) listing.scrollIntoView();
  else byId("answers").scrollTo({ top: listing.offsetTop - 4, behavior: glide() });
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
  document.querySelector("#lit .previewed")?.setAttribute("d", shape?.dataset.trail ?? "");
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
    ?? document.querySelector("#answers [data-option]:not(.to-end-turn), #hand [data-option]");
  (byKeyboard && next ? next : byId("hand")).focus({ preventScroll: true });
}

/** A new card is read from its top, a new passage from its start, and otherwise the news comes up. */
function scroll(before, newQuestion) {
  const card = cardOnShow();
  const unread = passages().find((one) => !before.passages.includes(one.textContent));
  const target = card && card === before.card ? (unread ?? document.querySelector("#news:not(:empty)")) : null;
  const startsAfresh = newQuestion || card !== before.card || document.body.dataset.decision === "turn";
  requestAnimationFrame(() => {
    if (!byId("stage")) return;
    if (!isCramped()) {
      byId("tale").scrollTop += target ? target.getBoundingClientRect().top - byId("tale").getBoundingClientRect().top - SLACK_PIXELS / 2 : -byId("tale").scrollTop;
      if (startsAfresh) byId("answers").scrollTop = 0;
    } else if (startsAfresh || unread) (document.querySelector("#vista .roll") ?? target ?? byId("stage")).scrollIntoView();
    offerMore();
  });
}

/** For a draw that moves the stage without an answer, as when the map is asked for. */
export const refit = () => requestAnimationFrame(offerMore);
