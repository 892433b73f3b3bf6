// Installs the service worker once the game is running, and offers each update that it brings.
"use strict";

(() => {
  const TEXTS = JSON.parse(document.getElementById("words").textContent);
  const CHECK_EVERY_MS = 3_600_000;

  const workers = navigator.serviceWorker;
  if (!workers) return;
  const root = document.documentElement;
  const part = (name) => document.getElementById(`update-${name}`);
  const banner = document.getElementById("update");
  const fromWorker = Boolean(workers.controller);
  let registration;
  let accepted = false;
  let checkedAt = Date.now();

  function offer() {
    const texts = TEXTS[root.dataset.language] ?? TEXTS.en;
    for (const name of ["offer", "accept", "later"]) part(name).textContent = texts[name];
    banner.hidden = false;
  }

  function accept() {
    accepted = true;
    if (registration?.waiting) registration.waiting.postMessage("take over");
    else location.reload();
  }

  /** A page that came from the network is already the new version; only the worker is behind. */
  function noticeWaiting() {
    if (!registration.waiting || !registration.active) return;
    if (workers.controller) offer();
    else registration.waiting.postMessage("take over");
  }

  function follow(worker) {
    worker?.addEventListener("statechange", () => worker.state === "installed" && noticeWaiting());
  }

  async function register() {
    registration = await workers.register("sw.js", { updateViaCache: "none" });
    if (!registration) return;
    registration.addEventListener("updatefound", () => follow(registration.installing));
    follow(registration.installing);
    noticeWaiting();
    workers.ready.then(restock);
    if (fromWorker) await check();
  }

  /** The worker answers with whether it holds every file. */
  function restock() {
    registration?.active?.postMessage("restock");
  }

  async function check() {
    checkedAt = Date.now();
    try {
      await registration?.update();
    } catch {
      // On a developer's machine, another program may have been given this port since.
      const isLocal = ["localhost", "127.0.0.1"].includes(location.hostname);
      if (isLocal && (await fetch("sw.js")).status === 404) await registration.unregister();
    }
  }

  // With no network, or no space, the game simply stays as it is.
  const quietly = (task) => () => task().catch(() => {});

  let controller = workers.controller;
  workers.addEventListener("controllerchange", () => {
    const replaced = controller !== null;
    controller = workers.controller;
    restock();
    if (!replaced) return;
    // A page that is still loading would get the rest of its files from the other version.
    if (accepted || !("ready" in root.dataset)) location.reload();
    else offer();
  });
  workers.addEventListener("message", ({ data }) => root.toggleAttribute("data-offline", data.whole));
  part("accept").addEventListener("click", accept);
  part("later").addEventListener("click", () => (banner.hidden = true));
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) return;
    restock();
    if (Date.now() - checkedAt > CHECK_EVERY_MS) quietly(check)();
  });
  addEventListener("wk-ready", quietly(register));
  // A kept version that can't start must still be able to hand over to the next.
  if (fromWorker) addEventListener("wk-failed", quietly(register));
})();
