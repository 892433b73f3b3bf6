"""The scenes' pictures, which the page fetches as it shows them and can play without."""

import re
from xml.etree import ElementTree

from wk.site.errors import SiteError
from wk.site.files import Files

PICTURES = "static/art/"
COMMENT = re.compile(rb"<!--.*?-->", re.DOTALL)


def with_small_pictures(static: Files) -> Files:
    return {
        name: _minified(name, data) if name.startswith(PICTURES) and name.endswith(".svg") else data
        for name, data in static.items()
    }


def _minified(name: str, svg: bytes) -> bytes:
    """Drop comments and layout. They are drawn by hand, so their paths are short already."""
    try:
        ElementTree.fromstring(svg)
    except ElementTree.ParseError as error:
        raise SiteError(f"{name} can't be drawn: {error}") from error
    return b" ".join(COMMENT.sub(b"", svg).split()).replace(b"> <", b"><")
