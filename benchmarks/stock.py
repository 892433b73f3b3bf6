"""The yardstick for starting: PyScript's hello page, on the runtime as npm ships it."""

from pathlib import Path

from wk.site.files import Files, read_tree

PAGE = b"""<!doctype html>
<title>Hello</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="pyscript/core.css">
<script type="module" src="pyscript/core.js"></script>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
  from pyscript import display, document
  display("Hello")
  document.documentElement.setAttribute("data-ready", "")
</script>
"""


def stock_site(node_modules: Path) -> Files:
    return {
        "index.html": PAGE,
        **read_tree(node_modules / "@pyscript/core/dist", "pyscript/"),
        **read_tree(node_modules / "pyodide", "pyodide/"),
    }
