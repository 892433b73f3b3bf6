// Starts Python from the files that the loader has downloaded, and has PyScript run the game on it.
//
// pyscript.toml names this module as the interpreter, since PyScript passes no settings to Pyodide.
import createPyodideModule from "../pyodide/pyodide.asm.mjs";
import * as pyodide from "../pyodide/pyodide.mjs";

let interpreter;

export const { version } = pyodide;
export const loadPyodide = () => interpreter;

/** `addressOf(path)` promises the address of a download. The game starts once `page` has resolved. */
export async function start({ addressOf, page, onRuntimeError, onPythonError }) {
  reportRuntimeErrors(onRuntimeError);
  standInForStorage();
  interpreter = loadGame(addressOf);

  const config = await (await fetch(await addressOf("pyscript.toml"))).text();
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

async function loadGame(addressOf) {
  const [bundle, python] = await Promise.all([
    fetch(await addressOf("game.bin")).then((response) => response.arrayBuffer()),
    pyodide.loadPyodide({
      // Pyodide expects a folder and adds the WebAssembly's name, which the `#` makes harmless.
      indexURL: `${await addressOf("pyodide/pyodide.asm.wasm")}#`,
      stdLibURL: await addressOf("pyodide/python_stdlib.zip"),
      lockFileURL: await addressOf("pyodide/pyodide-lock.json"),
      createPyodideModule,
    }),
  ]);
  // Before PyScript runs any Python, as its own modules are in the bundle too.
  const packed = python.toPy(bundle);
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
