// Runs a job of in_pyodide.py in Pyodide, on the files of the current folder.
import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

const [runtime, job] = process.argv.slice(2);

try {
  const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")));
  const pyodide = await loadPyodide({
    stdLibURL: resolve("library.zip"),
    env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" },
  });
  pyodide.FS.writeFile("in.zip", readFileSync("in.zip"));
  pyodide.runPython(readFileSync("job.py", "utf8"));
  const fault = pyodide.globals.get("run")(job);
  if (fault) throw new Error(fault);
  writeFileSync("out.bin", pyodide.FS.readFile("out.bin"));
} catch (error) {
  // Left uncaught, Node would print the megabyte-long line that threw.
  console.error(error.message ?? error);
  process.exitCode = 1;
}
