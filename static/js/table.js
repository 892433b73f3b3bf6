// Runs the table's camera, focus, motion and sound before and after each draw.

import { loadBitmaps } from "./bitmaps.js";
import * as board from "./board.js";
import * as input from "./input.js";
import * as motion from "./motion.js";
import * as sound from "./sound.js";

let before = {};

// Textures and fonts load while Python starts, as one that comes later repaints the whole table.
loadBitmaps();
const { letters } = JSON.parse(document.getElementById("words").textContent)[document.documentElement.dataset.language];
for (const { style, weight, family } of document.fonts) document.fonts.load(`${style} ${weight} 1em ${family}`, letters).catch(() => {});

export function listen(root) {
  input.listen(root);
}

export function beforeDraw() {
  before = { ...document.body.dataset, reading: input.remember(), table: motion.remember() };
}

/** `changed` holds the ids of the regions that were drawn. */
export function afterDraw(changed) {
  const rebuilt = changed.includes("app");
  if (rebuilt) board.mount();
  if (!document.getElementById("board")) return;
  const { step, decision, layout } = document.body.dataset;
  const steps = Number(step) - Number(before.step);
  const answered = !rebuilt && steps >= 1; // one click may give several answers
  const events = answered ? [...document.querySelectorAll("#announcer [data-events]")] : [];
  const cues = new Set(events.flatMap((line) => line.dataset.events.split(" ")));

  if (!rebuilt) motion.play(before.table, cues, answered);
  if (answered) sound.play(cues);
  if (rebuilt || step !== before.step) {
    input.restore(before.reading, rebuilt || decision !== before.decision);
  } else input.refit();
  const isLookingRound = "othersTurn" in document.body.dataset && board.wasDragged();
  if (layout === "map" && !isLookingRound && (rebuilt || step !== before.step || layout !== before.layout)) board.follow();
}
