// Starts Python from the files that the loader has downloaded, and has PyScript run the game on it.
//
// pyscript.toml names this module as the interpreter, since PyScript passes no settings to Pyodide.
import createPyodideModule from "../pyodide/pyodide.asm.mjs";
import * as pyodide from "../pyodide/pyodide.mjs";

let interpreter;

export const { version } = pyodide;
export const loadPyodide = () => interpreter;

/** `file(path)` promises a download. The game starts once `page` has resolved. */
export async function start({ file, page, onRuntimeError, onPythonError }) {
  reportRuntimeErrors(onRuntimeError);
  standInForStorage();
  interpreter = loadGame(file);

  const config = await (await file("pyscript.toml")).text();
  for (const element of document.querySelectorAll("py-config, mpy-config")) element.textContent = config;
  const { hooks } = await import("../pyscript/core.js");
  hooks.main.onReady.add(({ io }) => {
    // PyScript only logs an error in Python.
    const { stderr } = io;
    io.stderr = (output, ...rest) => {
      if (output instanceof Error) onPythonError(output);
      stderr(output, ...rest);
    };
    return page;
  });
  await interpreter;
}

async function loadGame(file) {
  const [wasm, library] = await Promise.all([file("pyodide/pyodide.asm.wasm"), file("pyodide/python_stdlib.zip")]);
  // Browsers compile WebAssembly only under its own type, which some hosts don't know.
  const addresses = [new Blob([wasm], { type: "application/wasm" }), library].map(URL.createObjectURL);
  const python = await pyodide.loadPyodide({
    // Pyodide adds the WebAssembly's file name to this, where the `#` makes it harmless.
    indexURL: `${addresses[0]}#`,
    stdLibURL: addresses[1],
    lockFileContents: file("pyodide/pyodide-lock.json").then((index) => index.text()),
    createPyodideModule,
  });
  addresses.forEach(URL.revokeObjectURL);

  // Before PyScript runs any Python, as its own modules are in the bundle too.
  const packed = python.toPy(await (await file("game.bin")).arrayBuffer());
  python.pyimport("unbundle").mount(packed);
  packed.destroy();
  return python;
}

/** Pyodide has no setting for this: if its WebAssembly can't start, it only logs that and waits for ever. */
function reportRuntimeErrors(report) {
  const { instantiateStreaming } = WebAssembly;
  replaceUntilReady(WebAssembly, "instantiateStreaming", (...given) => {
    const started = instantiateStreaming(...given);
    started.catch(report);
    return started;
  });
}

/** Whatever its settings, PyScript opens a database and a channel, and fails if blocked cookies forbid them. */
function standInForStorage() {
  const answering = (result) => () => {
    const request = {};
    queueMicrotask(() => request.onsuccess({ target: { result } }));
    return request;
  };
  const database = { transaction: () => ({ objectStore: () => ({ getAllKeys: answering([]) }) }), close() {} };
  replaceUntilReady(window, "indexedDB", { open: answering(database) });
  replaceUntilReady(window, "BroadcastChannel", class extends EventTarget {});
}

function replaceUntilReady(owner, name, value) {
  const original = Object.getOwnPropertyDescriptor(owner, name) ?? { value: undefined };
  Object.defineProperty(owner, name, { value, configurable: true });
  addEventListener("wk-ready", () => Object.defineProperty(owner, name, original));
}
