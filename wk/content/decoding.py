"""A file's bytes as text, however an editor saved them."""

import codecs
import re
from pathlib import Path

from wk.content.faults import Where, refusal

SAVE_AGAIN = "this isn't UTF-8 text; save the file as UTF-8"
OTHER_FORMATS = {
    b"PK\x03\x04": "a zip file or a word processor's document",
    b"{\\rtf": "rich text",
    b"%PDF": "a PDF",
}
# Text copied from a web page or a chat may have no-break spaces in its layout, or a code fence.
LAYOUT = re.compile("^[ \xa0]*(?:-[ \xa0]+)*|:\xa0[ \xa0]*", re.MULTILINE)
FENCE = re.compile("^```[a-zA-Z]* *$", re.MULTILINE)


def read_bytes(path: Path, name: str, limit: int) -> bytes:
    """One byte more than the limit at most, which is enough for `decode` to refuse."""
    try:
        with path.open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise refusal(Where(name, 1), f"cannot be read: {error.strerror}") from None


def decode(raw: bytes, name: str, limit: int) -> str:
    if len(raw) > limit:
        raise refusal(Where(name, 1), f"the file is larger than {limit:,} bytes")
    for mark, kind in OTHER_FORMATS.items():
        if raw.startswith(mark):
            raise refusal(Where(name, 1), f"this is {kind}; save the file as plain text")
    try:
        text = raw.decode(_encoding(raw))
    except UnicodeDecodeError as error:
        raise refusal(Where(name, raw[: error.start].count(b"\n") + 1), SAVE_AGAIN) from None
    # Saving twice, or joining files, leaves more marks; old editors end a file with Ctrl-Z.
    text = re.sub("\r{1,2}\n|\r", "\n", text.replace("\ufeff", "").rstrip("\x1a"))
    return LAYOUT.sub(lambda found: found[0].replace("\xa0", " "), FENCE.sub("", text))


def _encoding(raw: bytes) -> str:
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if raw[:1] == b"\0":
        return "utf-16-be"
    return "utf-16-le" if raw[1:2] == b"\0" else "utf-8"
