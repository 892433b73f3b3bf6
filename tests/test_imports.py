"""No module imports itself by way of others, not even inside a function or for its types."""

from graphlib import TopologicalSorter

import grimp


def test_there_is_no_circle_of_imports():
    graph = grimp.build_graph("wk", cache_dir=None)
    imports = {name: graph.find_modules_directly_imported_by(name) for name in graph.modules}
    assert "wk.game" in imports["wk.session"]
    TopologicalSorter(imports).prepare()  # its CycleError lists the modules of a circle
