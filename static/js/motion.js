// Brief movements that show what a draw changed. None of them holds up the next click.

import { calm } from "./board.js";

const MS_PER_UNIT = 2.2;
const SHORTEST_MS = 350;
const LONGEST_MS = 900;
const SHAKE = { translate: ["0 0", "-7px 2px", "6px -2px", "-4px 1px", "2px 0", "0 0"] };
const BUMP = { scale: [1, 1.35, 1] };
const LAND = { scale: [3.2, 0.85, 1], opacity: [0, 1, 1] };
const DEAL = { opacity: [0, 1], translate: ["0 -1.5rem", "0 0"], rotate: ["-2.5deg", "0deg"] };

/** What each kind of event shakes. */
const BLOWS = { breached: ".voyage", harmed: ".who .health, .sheet.open .health", struck: ".enemy", rammed: ".enemy", damaged: ".ride" };
const SCARS = ".pips :is(.breach, .wound, .radiation)";
const TRACKS = ["#voyage", "#rolls", "#who", ".sheet.open .vitals"];

const all = (selector) => [...document.querySelectorAll(selector)];
const counters = () => all(".who .supplies .stat, .sheet.open .supplies .stat");

export function remember() {
  return {
    pawns: new Map(all(".pawn").map((pawn) => [pawn.id, pawn.style.translate])),
    card: document.querySelector("#card .card")?.dataset.card,
    who: document.querySelector(".who")?.id,
    counts: counters().map((counter) => counter.textContent),
    scars: TRACKS.map((track) => all(`${track} ${SCARS}`).length),
  };
}

export function play(before, cues, answered) {
  if (calm.matches) return;
  for (const pawn of all(".pawn")) travel(pawn, before.pawns.get(pawn.id), answered);
  if (!answered) return;
  const card = document.querySelector("#card .card");
  if (card && card.dataset.card !== before.card) card.animate(DEAL, { duration: 260, easing: "ease-out" });
  const who = document.querySelector(".who");
  if (who.id !== before.who) return who.animate({ opacity: [0.2, 1], translate: ["-2rem 0", "0 0"] }, 300);

  for (const [kind, selector] of Object.entries(BLOWS)) {
    if (cues.has(kind)) for (const struck of all(selector)) struck.animate(SHAKE, { duration: 380, delay: 250 });
  }
  counters().forEach((counter, nth) => counter.textContent !== before.counts[nth] && counter.animate(BUMP, 400));
  TRACKS.forEach((track, nth) => {
    const scars = all(`${track} ${SCARS}`);
    for (const fresh of scars.slice(0, Math.max(0, scars.length - before.scars[nth]))) {
      fresh.animate(LAND, { duration: 320, delay: 120, fill: "backwards" });
    }
  });
}

/** Moves a piece at an even speed along the road or route that the page gives, or else straight. */
function travel(pawn, from, answered) {
  const to = pawn.style.translate;
  if (!from || from === to) return;
  const way = (answered && pawn.dataset.journey?.split(" ")) || [];
  const points = [from, ...way, to].map((point) => [...point.split(/[ ,]/).map(parseFloat), 0]);
  let length = 0;
  const marks = points.map(([x, y], nth) => {
    const [lastX, lastY] = points[Math.max(0, nth - 1)];
    return (length += Math.hypot(x - lastX, y - lastY));
  });
  pawn.animate(
    points.map(([x, y], nth) => ({ translate: `${x}px ${y}px`, offset: marks[nth] / length })),
    { duration: Math.min(LONGEST_MS, Math.max(SHORTEST_MS, length * MS_PER_UNIT)), easing: "ease-in-out" },
  );
}
