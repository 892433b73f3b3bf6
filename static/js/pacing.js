// A new turn changes most of the page. The decision and the map are painted first, and whatever
// nobody is looking at yet follows a frame later.

const SIDE = ["sheets", "checklists", "log"];

let waiting = [];

function catchUp() {
  for (const job of waiting.splice(0)) job();
}

const passesTheTurn = ({ who }) => {
  const before = document.querySelector(".who[id]");
  return who && before && !who.includes(`id="${before.id}"`);
};

/** Calls `patch` with each region's id and markup, most of them at once. */
export function patchInTurn(regions, patch) {
  catchUp();
  const later = !regions.app && (regions.ways || passesTheTurn(regions)) ? SIDE : [];
  for (const [id, html] of Object.entries(regions)) {
    if (later.includes(id)) waiting.push(() => patch(id, html));
    else patch(id, html);
  }
  if (waiting.length) requestAnimationFrame(() => requestAnimationFrame(catchUp));
}
