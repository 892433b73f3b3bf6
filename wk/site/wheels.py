"""The Python libraries that read a player's pack, taken from the build's own environment."""

from collections.abc import Iterator
from importlib.metadata import distribution

from wk.site.files import Files

DISTRIBUTIONS = ("PyYAML", "cattrs", "attrs", "typing_extensions")
UNUSED = ("_yaml/", "yaml/cyaml.py", "cattr/", "cattrs/preconf/", "cattrs/strategies/")


def pack_libraries() -> Files:
    """The pure-Python modules of those libraries."""
    return {
        path.as_posix(): path.read_binary()
        for name in DISTRIBUTIONS
        for path in distribution(name).files or ()
        if path.suffix == ".py" and not path.as_posix().startswith(UNUSED)
    }


def pack_licences() -> Iterator[tuple[str, str]]:
    """Each library's name and version, and its licence."""
    for library in map(distribution, DISTRIBUTIONS):
        texts = [path.read_text("utf-8") for path in library.files or () if path.name == "LICENSE"]
        yield f"{library.name} {library.version}", "\n".join(texts)
