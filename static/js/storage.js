// The browser's storage, which may be full or blocked: even naming it can throw.

function attempt(action, otherwise) {
  try {
    return action();
  } catch {
    return otherwise;
  }
}

function area(storage, afterWriting = () => {}) {
  return {
    read: (key) => attempt(() => storage().getItem(key)) ?? undefined,
    write(key, value) {
      const written = attempt(() => storage().setItem(key, value) ?? true, false);
      if (written) afterWriting(key);
      return written;
    },
    remove: (key) => attempt(() => storage().removeItem(key)),
    names: () => JSON.stringify(attempt(() => Object.keys(storage()), [])),
  };
}

let hasAsked = false;

/** Once there is a game to lose, ask the browser not to clear the site's data to free space. */
function askToKeep(key) {
  if (hasAsked || !key.startsWith("wk.game.")) return;
  hasAsked = true;
  navigator.storage?.persist?.().catch(() => {});
}

/** While a game waits for space, any sign that some was freed is a chance to store it. */
export function listen(onCommand) {
  const isWaiting = () => "unstored" in document.body.dataset;
  const retry = () => isWaiting() && onCommand("store", "");
  for (const event of ["storage", "focus", "pagehide"]) addEventListener(event, retry);
  document.addEventListener("visibilitychange", retry);
  addEventListener("beforeunload", (event) => {
    retry();
    if (isWaiting()) event.preventDefault();
  });
}

export const local = area(() => localStorage, askToKeep);
export const tab = area(() => sessionStorage);
