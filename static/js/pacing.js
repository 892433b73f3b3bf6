// An answer changes most of the page. The stage and the map are painted first, and the side panel,
// which nobody is looking at yet, follows a frame later.

const SIDE = ["progress", "sheets", "checklists", "log"];

let waiting = [];

function catchUp() {
  for (const job of waiting.splice(0)) job();
}

/** Calls `patch` with each region's id and markup, most of them at once. */
export function patchInTurn(regions, patch) {
  catchUp();
  const later = !regions.app && "announcer" in regions ? SIDE : [];
  for (const [id, html] of Object.entries(regions)) {
    if (later.includes(id)) waiting.push(() => patch(id, html));
    else patch(id, html);
  }
  if (waiting.length) requestAnimationFrame(() => requestAnimationFrame(catchUp));
}
