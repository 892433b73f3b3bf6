// Links that hold a game: taking one from the address bar, and passing one on.

const CONFIRMED_MS = 2000;

export const siteAddress = () => location.origin + location.pathname;

/** The fragment leaves the address, so that a reload resumes the game instead of reopening it. */
export function takeLink() {
  const fragment = location.hash;
  if (!fragment || document.getElementById(fragment.slice(1))) return "";
  history.replaceState(null, "", location.pathname + location.search);
  return fragment;
}

async function copy(button, field) {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
  } catch {
    // A site served without HTTPS has no clipboard. Failing this too, the link stays selected.
    if (!document.execCommand("copy")) return;
  }
  const label = button.querySelector("span");
  if (label.textContent === button.dataset.done) return;
  const usual = label.textContent;
  label.textContent = button.dataset.done;
  setTimeout(() => (label.textContent = usual), CONFIRMED_MS);
}

export function listen(root, onCommand) {
  document.documentElement.classList.toggle("can-send", "share" in navigator);
  addEventListener("hashchange", () => {
    const link = takeLink();
    if (link) onCommand("share.link", link);
  });
  root.addEventListener("click", ({ target }) => {
    const button = target.closest("[data-copy], [data-send]");
    if (!button) return;
    const field = document.getElementById(button.dataset.copy ?? button.dataset.send);
    if (button.dataset.copy) copy(button, field);
    else navigator.share({ url: field.value }).catch(() => {}); // the player changed their mind
  });
}
