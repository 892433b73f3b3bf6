// The browser's Back closes what lies over the title screen: a dialog, the drawer, the map, a screen.
//
// Each of those layers has an entry in the history, made by the click that opened it, as browsers
// skip entries that a page makes by itself. An entry holds its depth, and all share one address.

const find = (selector) => document.querySelector(selector);

let depth = history.state?.depth ?? 0;
let address = location.href;
let screens = [];
let unwinding = false;
let staleAddress = null;
let sendCommand;

/** For each layer, from the bottom up, what closes it. */
function layers() {
  const leave = () => sendCommand(find(".screen-head .back, .rf-back")?.dataset.command ?? "title", "");
  const drawer = find(".drawer-open #side [data-drawer]");
  const toTheScene = find("body:not([data-scene]) #to-and-fro");
  return [
    ...screens.map(() => leave),
    toTheScene && (() => sendCommand("table.map", "")),
    drawer && (() => drawer.click()),
    find("dialog[open]") && (() => sendCommand("close", "")),
  ].filter(Boolean);
}

/** Adds or drops entries until the history has one for each open layer. */
function keepStep() {
  address = location.href;
  if (unwinding) return;
  const wanted = layers().length;
  while (depth < wanted) history.pushState({ depth: ++depth }, "");
  unwinding = depth > wanted;
  if (unwinding) history.go(wanted - depth);
}

export function afterDraw() {
  const { screen } = document.body.dataset;
  // A replay returns to the game that it was opened from, and every other screen to the title.
  const under = screen === "replay" ? screens.filter((one) => one !== screen) : [];
  screens = screen === "title" ? [] : [...under, screen];
  queueMicrotask(keepStep);
}

export function setAddress(url) {
  history.replaceState(history.state, "", url);
  address = location.href;
}

/** A link pasted into the address bar makes an entry of its own, on top of ours. */
function adoptEntry() {
  if (location.href !== address) depth += 1;
  unwinding = false;
  address = location.href;
  history.replaceState({ depth }, "");
}

function onTravel({ state }) {
  if (state?.depth === undefined) return adoptEntry();
  const wentForward = state.depth > depth;
  const wasAskedFor = !unwinding;
  depth = state.depth;
  unwinding = false;
  if (location.href !== address) {
    staleAddress = location.href;
    history.replaceState(state, "", address);
  }
  // Forward is never undone, or it couldn't reach the page that came after this one.
  if (wentForward) return find('#title [data-command="resume"]')?.click();
  if (wasAskedFor) for (let over = layers().length - depth; over > 0; over--) layers().at(-1)?.();
  keepStep();
}

/** An entry's old fragment is no link that the player has opened. */
function onHashChange(event) {
  if (event.newURL === staleAddress) event.stopImmediatePropagation();
  else setTimeout(keepStep);
  staleAddress = null;
}

export function listen(root, onCommand) {
  sendCommand = onCommand;
  history.scrollRestoration = "manual";
  history.replaceState({ depth }, "");
  addEventListener("popstate", onTravel);
  addEventListener("hashchange", onHashChange, true);
  root.addEventListener("wk-drawer", keepStep);
}
