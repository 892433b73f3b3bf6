// Downloads the game behind a progress bar, starts PyScript, and explains any failure.
"use strict";

(() => {
  const TEXTS = JSON.parse(document.getElementById("words").textContent);
  const PATIENCE_MS = 30_000;
  const RUNTIME = "pyodide/pyodide.asm.wasm";
  const IS_WEBKIT = window.CSS?.supports("background", "-webkit-named-image(i)");

  const root = document.documentElement;
  const part = (name) => document.getElementById(`loading-${name}`);
  const address = (path) => new URL(path, document.baseURI).href;
  const isScript = (path) => /\.m?js$/.test(path);
  const files = JSON.parse(document.getElementById("downloads").textContent);
  const total = Object.values(files).reduce((sum, { size }) => sum + size, 0);
  // The service worker has checked each of the files that it keeps.
  const kept = Boolean(navigator.serviceWorker?.controller);
  const language = chooseLanguage();
  const texts = TEXTS[language];
  const nativeFetch = window.fetch;
  const nativeInstantiate = window.WebAssembly?.instantiateStreaming;
  const { indexedDB: nativeDatabases, BroadcastChannel: nativeChannel } = Object.getOwnPropertyDescriptors(window);
  const listening = new AbortController();
  const responses = new Map();
  const received = {};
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
  async function check(path, response) {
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
    if (!crypto.subtle) return; // only on https and on this computer
    const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
    if (`sha256-${btoa(String.fromCharCode(...hash))}` !== integrity) throw new Fault("mixed", path);
  }

  /** Fetches a file and checks it. The response comes back unread. */
  async function download(path, cache = "no-cache") {
    const response = await nativeFetch(address(path), { cache }).catch(() => {
      throw new Fault("network", path);
    });
    if (!response.ok) {
      throw new Fault(response.status === 404 ? "missing" : "network", `${path}: HTTP ${response.status}`);
    }
    const type = response.headers.get("Content-Type") ?? "";
    if (isScript(path) && !/(java|ecma)script/i.test(type)) throw new Fault("type", `${path}: ${type}`);

    if (kept && !over) showProgress(path, files[path].size);
    else await check(path, response.clone());

    // Browsers compile WebAssembly only under its own type, which some hosts don't know.
    if (path.endsWith(".wasm") && type !== "application/wasm") {
      return new Response(response.body, { headers: { "Content-Type": "application/wasm" } });
    }
    return response;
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

  /** PyScript and Pyodide take no bytes, only addresses; answer those with what is on its way. */
  function lendDownloads() {
    window.fetch = (resource, ...options) =>
      responses.get(address(resource.url ?? resource))?.then((response) => response.clone()) ??
      nativeFetch(resource, ...options);
  }

  /** Python compiles while the rest loads. Pyodide would only log a failure, and wait for ever. */
  function lendRuntime() {
    const refuse = (error) => Promise.reject(error instanceof Fault ? error : new Fault("runtime", String(error)));
    const compiled = responses.get(address(RUNTIME)).then(WebAssembly.compileStreaming).catch(refuse);
    responses.set(address(RUNTIME), Promise.resolve(new Response()));
    WebAssembly.instantiateStreaming = async (_, imports) => {
      const module = await compiled;
      const instance = WebAssembly.instantiate(module, imports).catch(refuse);
      instance.catch(fail);
      return { module, instance: await instance };
    };
    return compiled;
  }

  /** PyScript won't start without two things that blocked cookies take away. The game uses neither. */
  function lendStandIns() {
    const answering = (result) => () => {
      const request = {};
      queueMicrotask(() => request.onsuccess({ target: { result } }));
      return request;
    };
    const database = { transaction: () => ({ objectStore: () => ({ getAllKeys: answering([]) }) }), close() {} };
    Object.defineProperty(window, "indexedDB", { value: { open: answering(database) }, configurable: true });
    window.BroadcastChannel = class extends EventTarget {};
  }

  /** An extension's errors reach the page too. `trace` is a script's address, or a stack. */
  const isOurs = (trace) => Object.keys(files).some((path) => String(trace).includes(address(path)));

  /** PyScript only logs an error in Python. */
  function catchSwallowedErrors(hooks) {
    hooks.main.onReady.add(({ io }) => {
      const { stderr } = io;
      io.stderr = (output, ...rest) => {
        if (output instanceof Error) fail(new Fault("error", output.message));
        stderr(output, ...rest);
      };
    });
  }

  /** It searches every change to the page for `py-` attributes. The game has none, so that is stopped. */
  async function importPyScript() {
    const { observe } = MutationObserver.prototype;
    MutationObserver.prototype.observe = function (target, options) {
      if (target === document && options.childList) addEventListener("wk-ready", () => this.disconnect());
      observe.call(this, target, options);
    };
    try {
      return await import(address("pyscript/core.js"));
    } finally {
      MutationObserver.prototype.observe = observe;
    }
  }

  /** Before PyScript runs any Python, as its own modules are in the bundle too. */
  async function mountGame({ interpreter }) {
    const packed = interpreter.toPy(await (await fetch("game.bin")).arrayBuffer());
    interpreter.pyimport("unbundle").mount(packed);
    packed.destroy();
  }

  async function insertSprite() {
    const svg = await (await fetch("sprite.svg")).text();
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
    responses.clear();
    window.fetch = nativeFetch;
    if (nativeDatabases) Object.defineProperty(window, "indexedDB", nativeDatabases);
    if (nativeChannel) Object.defineProperty(window, "BroadcastChannel", nativeChannel);
    if (nativeInstantiate) WebAssembly.instantiateStreaming = nativeInstantiate;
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
    if (!nativeInstantiate) throw new Fault("wasm");
    const lostStyles = document.querySelector("link[data-failed]");
    if (lostStyles) throw new Fault("missing", lostStyles.getAttribute("href"));

    const paths = Object.keys(files);
    for (const path of paths) if (!isScript(path)) responses.set(address(path), download(path));
    const arrived = Promise.all([...responses.values(), ...paths.filter(isScript).map(preload), lendRuntime()]);
    lendDownloads();
    // Files from the network are all checked before any is used. Kept ones needn't wait.
    if (kept) arrived.catch(fail);
    else await arrived;

    part("status").textContent = texts.starting;
    // Pyodide switches stacks where it can. The game never needs that, and it crashes those of
    // Chromium's tabs in which the browser happens to be sampling memory.
    delete WebAssembly.Suspending;
    const page = Promise.all([import(address("static/glue.js")), insertSprite()]);
    page.catch(fail);
    lendStandIns();
    const { hooks } = await importPyScript();
    catchSwallowedErrors(hooks);
    hooks.main.onReady.add((python) => page.then(() => mountGame(python)));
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
  part("retry").textContent = texts.retry;
  part("rescue").textContent = texts.rescue;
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
