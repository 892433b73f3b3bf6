// Brief movements that show what a draw changed. None of them holds up the next click.

import { calm } from "./board.js";

const MS_PER_UNIT = 2.2;
const SHORTEST_MS = 350;
const LONGEST_MS = 900;
const TOLL_MS = { first: 350, next: 280 }; // as in vista.css
const SHAKE = { translate: ["0 0", "-7px 2px", "6px -2px", "-4px 1px", "2px 0", "0 0"] };
const BUMP = { scale: [1, 1.35, 1] };
const LAND = { scale: [3.2, 0.85, 1], opacity: [0, 1, 1] };
const DEAL = { opacity: [0, 1], translate: ["0 1rem", "0 0"] };

/** What each toll that rises over the picture shakes. */
const STRUCK = {
  ".tolls.theirs > *": "#picture .right .actor",
  '.tolls.ours > :is([data-toll="health"], [data-toll="breach"]):not(.gain)': "#picture .left .actor:not(.parked)",
  '.tolls.ours > [data-toll="durability"]': "#picture .parked",
};
/** Who lunges at each kind of event, and which way. */
const LUNGES = { attack: [".left .actor:not(.parked)", 1], rammed: [".left .parked", 4], "enemy-attack": [".right .actor", -1] };
const LUNGE_PERCENT = 35;
const SCARS = ".pips :is(.breach, .wound, .radiation)";
const TRACKS = ["#voyage", ".fighter:not(.enemy)", ".fighter.enemy", "#who"];

const all = (selector) => [...document.querySelectorAll(selector)];
const counters = () => all(".who .supplies .stat");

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

  if (cues.has("harmed")) who.querySelector(".health")?.animate(SHAKE, { duration: 380, delay: 250 });
  for (const [kind, [selector, way]] of Object.entries(LUNGES)) {
    const lunge = { transform: ["none", `translateX(${way * LUNGE_PERCENT}%)`, "none"] };
    if (cues.has(kind)) all(`#picture ${selector}`).at(-1)?.animate(lunge, { duration: 340, easing: "ease-in-out" });
  }
  for (const [toll, selector] of Object.entries(STRUCK)) {
    for (const one of all(toll)) {
      const delay = TOLL_MS.first + TOLL_MS.next * one.style.getPropertyValue("--nth");
      all(selector).at(-1)?.animate(SHAKE, { duration: 380, delay });
    }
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
