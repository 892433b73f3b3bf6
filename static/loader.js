// Downloads the game behind a progress bar, hands it to python.js, and explains any failure.
"use strict";

(() => {
  const TEXTS = JSON.parse(document.getElementById("words").textContent);
  const PATIENCE_MS = 30_000;
  const HEAD_START_MS = 3000;
  const IS_WEBKIT = window.CSS?.supports("background", "-webkit-named-image(i)");

  const root = document.documentElement;
  const part = (name) => document.getElementById(`loading-${name}`);
  const address = (path) => new URL(path, document.baseURI).href;
  const isScript = (path) => /\.m?js$/.test(path);
  const isPythons = (path) => /^(pyodide\/|static\/python\.js|game\.bin)/.test(path);
  const files = JSON.parse(document.getElementById("downloads").textContent);
  const total = Object.values(files).reduce((sum, { size }) => sum + size, 0);
  // The service worker has checked each of the files that it keeps.
  const kept = Boolean(navigator.serviceWorker?.controller);
  const language = chooseLanguage();
  const texts = TEXTS[language];
  const listening = new AbortController();
  const received = {};
  const copies = [];
  let watchdog;
  let over = false;

  /** A failure with a known cause: `kind` names its text. */
  class Fault extends Error {
    constructor(kind, detail = "") {
      super(detail);
      this.kind = kind;
    }
  }

  function chooseLanguage() {
    let stored = null;
    try {
      stored = localStorage.getItem("wk.lang");
    } catch {
      // Storage is blocked; the browser's own languages decide.
    }
    const wishes = [new URLSearchParams(location.search).get("lang"), stored, ...navigator.languages];
    const codes = wishes.map((wish) => wish?.toLowerCase().split("-")[0]);
    return codes.find((code) => Object.keys(TEXTS).includes(code)) ?? "en";
  }

  function showFault({ kind, message }) {
    part("cause").textContent = texts[kind];
    part("detail").textContent = message;
    part("detail").hidden = !message;
    part("failure").hidden = false;
    dispatchEvent(new Event("wk-failed"));
  }

  function showProgress(path, bytes) {
    if (over) return;
    received[path] = Math.min(bytes, files[path].size);
    const done = Object.values(received).reduce((sum, size) => sum + size, 0);
    const percent = Math.floor((100 * done) / total);
    part("bar").setAttribute("aria-valuenow", percent);
    part("bar").style.setProperty("--done", `${percent}%`);
    part("failure").hidden = true;
    watchForStall();
  }

  function watchForStall() {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => showFault(new Fault("stalled")), PATIENCE_MS);
  }

  /** Reads a file to its end. It must be the one that this page was built with. */
  async function readWhole(path, response) {
    const { size, integrity } = files[path];
    const bytes = new Uint8Array(size);
    const reader = response.body.getReader();
    const next = () => reader.read().catch(() => ({ done: true }));
    let count = 0;
    for (let chunk = await next(); !chunk.done; chunk = await next()) {
      if (count + chunk.value.length > size) throw new Fault("mixed", path);
      bytes.set(chunk.value, count);
      count += chunk.value.length;
      showProgress(path, count);
    }
    if (count < size) throw new Fault("short", `${path}: ${count} / ${size} B`);
    if (!crypto.subtle) return bytes; // only on https and on this computer
    const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
    if (`sha256-${btoa(String.fromCharCode(...hash))}` !== integrity) throw new Fault("mixed", path);
    return bytes;
  }

  /** Fetches a file, and gives an address from which it can be read again without the network. */
  async function download(path, cache = "no-cache") {
    const response = await fetch(address(path), { cache }).catch(() => {
      throw new Fault("network", path);
    });
    if (!response.ok) {
      throw new Fault(response.status === 404 ? "missing" : "network", `${path}: HTTP ${response.status}`);
    }
    const type = response.headers.get("Content-Type") ?? "";
    if (isScript(path) && !/(java|ecma)script/i.test(type)) throw new Fault("type", `${path}: ${type}`);

    // Browsers compile WebAssembly only under its own type, which some hosts don't know.
    const rightType = path.endsWith(".wasm") ? "application/wasm" : type;
    if (kept && !over && type === rightType) {
      showProgress(path, files[path].size);
      response.body.cancel();
      return address(path);
    }
    const copy = URL.createObjectURL(new Blob([await readWhole(path, response)], { type: rightType }));
    copies.push(copy);
    return copy;
  }

  /** A module can't be handed to `import`, so the browser fetches it, and it counts when whole. */
  async function preload(path) {
    const link = Object.assign(document.createElement("link"), { rel: "modulepreload", href: path });
    // WebKit would go on using a preloaded module after an update, and never checks its hash.
    if (IS_WEBKIT || !link.relList.supports("modulepreload")) return download(path);
    if (!kept) link.integrity = files[path].integrity;
    await new Promise((resolve, reject) => {
      link.onload = resolve;
      link.onerror = () => reject(new Error(path));
      document.head.append(link);
    });
    showProgress(path, files[path].size);
  }

  /** An extension's errors reach the page too. `trace` is a script's address, or a stack. */
  const isOurs = (trace) => Object.keys(files).some((path) => String(trace).includes(address(path)));

  async function insertSprite(sprite) {
    const svg = await (await fetch(await sprite)).text();
    // Gradients, patterns and clip paths don't work from under `display: none`.
    const holder = document.createElement("div");
    holder.style.cssText = "position: absolute; width: 0; height: 0; overflow: hidden";
    holder.setAttribute("aria-hidden", "true");
    holder.innerHTML = svg;
    document.body.append(holder);
  }

  function finish() {
    over = true;
    clearTimeout(watchdog);
    listening.abort();
    copies.forEach(URL.revokeObjectURL);
  }

  async function fail(error) {
    if (over) return;
    finish();
    if (error instanceof Fault) return showFault(error);
    showFault(new Fault("error", String(error?.message ?? error)));
    // A failed import gives no reason, so look at the scripts; this also replaces bad cached ones.
    const scripts = Object.keys(files).filter(isScript);
    await Promise.all(scripts.map((path) => download(path, "reload"))).catch(showFault);
  }

  async function start() {
    if (!window.WebAssembly?.instantiateStreaming) throw new Fault("wasm");
    const lostStyles = document.querySelector("link[data-failed]");
    if (lostStyles) throw new Fault("missing", lostStyles.getAttribute("href"));
    const downloads = new Map();
    const fetchAll = (paths) => {
      for (const path of paths) downloads.set(path, isScript(path) ? preload(path) : download(path));
    };
    // Python's few files go beside the picture's. The page's many wait, or the picture would queue behind them.
    fetchAll(Object.keys(files).filter(isPythons));
    Promise.allSettled(downloads.values()); // a failure is told below
    await Promise.race([globalThis.showLastTable?.(), new Promise((go) => setTimeout(go, HEAD_START_MS))]);

    fetchAll(Object.keys(files).filter((path) => !downloads.has(path)));
    const arrived = Promise.all(downloads.values());
    // Files from the network are all checked before any is used. Kept ones needn't wait.
    if (kept) arrived.catch(fail);
    else await arrived;

    part("status").textContent = texts.starting;
    const page = Promise.all([import(address("static/glue.js")), insertSprite(downloads.get("sprite.svg"))]);
    page.catch(fail);
    const python = await import(address("static/python.js"));
    await python.start({
      addressOf: (path) => downloads.get(path),
      page,
      onRuntimeError: (error) => fail(new Fault("runtime", String(error))),
      onPythonError: (error) => fail(new Fault("error", error.message)),
    });
  }

  function begin() {
    watchForStall();
    start().catch(fail);
  }

  /** The page has told this browser that it is too old, but a game stored in it may still play. */
  function offerToBegin() {
    const retry = part("retry");
    const reload = retry.onclick;
    retry.textContent = texts.anyway;
    retry.onclick = () => {
      Object.assign(retry, { textContent: texts.retry, onclick: reload });
      part("old").hidden = part("failure").hidden = true;
      part("cause").hidden = false;
      begin();
    };
  }

  // A browser that translates the page rewrites `lang`, so the game reads only `data-language`.
  root.lang = root.dataset.language = language;
  part("status").textContent = texts.loading;
  for (const name of ["subtitle", "pitch", "retry", "rescue"]) part(name).textContent = texts[name];
  const { signal } = listening;
  addEventListener("error", ({ filename, error, message }) => isOurs(filename) && fail(error ?? message), { signal });
  addEventListener("unhandledrejection", ({ reason }) => isOurs(reason?.stack) && fail(reason), { signal });
  new MutationObserver((_, observer) => {
    observer.disconnect();
    finish();
    dispatchEvent(new Event("wk-ready"));
  }).observe(root, { attributeFilter: ["data-ready"] });
  if (part("old").hidden) begin();
  else offerToBegin();
})();
