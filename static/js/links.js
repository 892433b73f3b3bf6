// Links that hold a game: the one in the address bar, and passing one on.

import { setAddress } from "./back.js";
import { tab } from "./storage.js";

const OWN_LINK = "wk.address";
const CONFIRMED_MS = 2000;
const ADDRESS_DELAY_MS = 150;

let askForFragment;
let timer;

export const siteAddress = () => location.origin + location.pathname;

export const linkInAddress = () => (document.getElementById(location.hash.slice(1)) ? "" : location.hash);

/** After a reload the address holds the page's own link, and not one that the player has opened. */
export const isOwnLink = (link) => link === tab.read(OWN_LINK);

/** A chat app's "open in browser" hands over the address, so that keeps up with a linked game. */
function keepAddress() {
  const fragment = askForFragment();
  if (fragment) tab.write(OWN_LINK, fragment);
  if (fragment !== linkInAddress()) setAddress(location.pathname + location.search + fragment);
}

/** Updates the address a moment after the draw, as making a link would slow the click. */
export function afterDraw() {
  clearTimeout(timer);
  timer = setTimeout(keepAddress, ADDRESS_DELAY_MS);
}

async function copy(button, field) {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
  } catch (error) {
    // A site served without HTTPS has no clipboard.
    if (!document.execCommand("copy")) throw error;
  }
  const label = button.querySelector("span");
  if (label.textContent === button.dataset.done) return;
  const usual = label.textContent;
  label.textContent = button.dataset.done;
  setTimeout(() => (label.textContent = usual), CONFIRMED_MS);
}

export function listen(root, onCommand, onFragment) {
  askForFragment = onFragment;
  document.documentElement.classList.toggle("can-send", "share" in navigator);
  addEventListener("hashchange", () => {
    const link = linkInAddress();
    if (link) onCommand("share.link", link);
  });
  root.addEventListener("click", async ({ target }) => {
    const button = target.closest("[data-copy], [data-send]");
    if (!button) return;
    const field = document.getElementById(button.dataset.copy ?? button.dataset.send);
    const shared = { [field.matches("textarea") ? "text" : "url"]: field.value };
    try {
      await (button.dataset.copy ? copy(button, field) : navigator.share(shared));
    } catch (error) {
      const changedTheirMind = error.name === "AbortError";
      if (!changedTheirMind) onCommand("share.failed", error.message || error.name);
    }
  });
}
