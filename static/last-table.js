// Keeps a picture of the table, and shows it on the next visit until Python has started.
//
// The picture is the table's markup. It is kept in a cache, as localStorage's space is for saves, and
// shown in a frame that runs no script and takes no input.
"use strict";

(() => {
  const CACHE = "wk-last-table";
  const ENTRY = "last-table.json";
  const IDLE_MS = 500;
  const ANSWERS = ["data-option", "data-for"];
  const STILL = "<style>*, ::before, ::after { animation: none !important }</style>";

  const root = document.documentElement;
  const loading = document.getElementById("loading");
  const build = JSON.parse(document.getElementById("downloads").textContent)["game.bin"].integrity;
  let kept;
  let keepNow;
  let timer;

  /** All that decides which table a start draws, or null if it draws none. The keys are wk/storage's. */
  function stamp() {
    try {
      const key = `wk.game.${sessionStorage.getItem("wk.open") ?? localStorage.getItem("wk.open")}`;
      const save = localStorage.getItem(key);
      return save && !localStorage.getItem(`${key}.bin`) ? [build, root.dataset.language, key, save].join() : null;
    } catch {
      return null;
    }
  }

  /** Any link but the table's own may bring another game. */
  const isCurrent = (picture) => picture?.stamp === stamp() && ["", picture.link].includes(location.hash);

  const openingTag = (element) => element.cloneNode().outerHTML.replace(/<\/\w+>$/, "");
  const written = (elements) => elements.map(({ outerHTML }) => outerHTML).join("");

  /** A font that came after the styles would have the table laid out twice. */
  function fontLinks() {
    const fonts = performance.getEntriesByType("resource").filter(({ name }) => name.endsWith(".woff2"));
    const link = (href) => Object.assign(document.createElement("link"), { rel: "preload", as: "font", crossOrigin: "", href });
    return fonts.map(({ name }) => link(name));
  }

  /** Those of the late parts too. The page's own links have handlers, which the frame would refuse. */
  function styleLinks() {
    const sheets = document.querySelectorAll('link[rel="stylesheet"]:not([href$="loading.css"])');
    return [...sheets].map(({ rel, href }) => Object.assign(document.createElement("link"), { rel, href }));
  }

  /** A page of its own, with the shapes of the sprite that the table uses, and nothing that answers. */
  function markup() {
    const table = document.getElementById("app").firstElementChild.cloneNode(true);
    // The map is most of the work of drawing the table, and a scene covers it.
    if ("scene" in document.body.dataset) table.querySelector(".map").replaceChildren();
    for (const name of ANSWERS) table.querySelectorAll(`[${name}]`).forEach((one) => one.removeAttribute(name));
    const used = new Set([...table.querySelectorAll('use[href^="#"]')].map((use) => use.href.baseVal.slice(1)));
    const shapes = [...used].map((id) => document.getElementById(id)).filter((shape) => shape && !shape.closest("#app"));
    return `<!doctype html>${openingTag(root)}${written([...fontLinks(), ...styleLinks()])}${STILL}
      ${openingTag(document.body)}<div id="app">${table.outerHTML}</div><svg hidden>${written(shapes)}</svg>`;
  }

  /** `showsSave` tells if what is on show is the stored game, as the next start will draw it. */
  async function keep(showsSave) {
    if (showsSave()) {
      kept = { stamp: stamp(), link: location.hash, markup: markup() };
      await (await caches.open(CACHE)).put(ENTRY, new Response(JSON.stringify(kept)));
    } else if (kept?.stamp !== stamp()) {
      await caches.delete(CACHE);
    }
  }

  async function show() {
    if (stamp()) kept = await (await caches.match(ENTRY, { cacheName: CACHE }))?.json();
    if (!isCurrent(kept) || "ready" in root.dataset) return hide();

    const frame = Object.assign(document.createElement("iframe"), { id: "last-table", inert: true, srcdoc: kept.markup });
    frame.sandbox = "allow-same-origin";
    frame.ariaHidden = "true";
    await new Promise((resolve) => {
      frame.onload = resolve;
      loading.prepend(frame);
    });
    // With no network, an older browser's frame can't reach what the service worker keeps.
    const isStyled = frame.contentWindow.getComputedStyle(frame.contentDocument.body).margin === "0px";
    if (!isStyled) return hide();
    // A timer set in an animation frame runs once that frame has been painted.
    const painted = new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    painted.then(() => root.setAttribute("data-shown", ""));
    // Python's start would hold up that paint. A hidden tab has none to wait for.
    if (!document.hidden) await painted;
  }

  function hide() {
    document.getElementById("last-table")?.remove();
    loading.classList.remove("returning");
  }

  for (const event of ["storage", "hashchange"]) addEventListener(event, () => isCurrent(kept) || hide());
  addEventListener("wk-failed", hide);
  addEventListener("wk-ready", () => {
    hide();
    root.setAttribute("data-shown", "");
  });
  // The picture is taken once the player has paused, or leaves, and so is no part of any click.
  addEventListener("wk-drawn", ({ detail: showsSave }) => {
    keepNow = () => {
      clearTimeout(timer);
      keepNow = null;
      keep(showsSave).catch(() => {}); // with no cache, or no space, the next start shows the title
    };
    clearTimeout(timer);
    timer = setTimeout(keepNow, IDLE_MS);
  });
  document.addEventListener("visibilitychange", () => keepNow?.());
  globalThis.showLastTable = () => show().catch(hide);
})();
