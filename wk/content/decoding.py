"""Reads a content file into text that is ready for the YAML parser."""

import json
import re
from pathlib import Path

from wk.content.faults import Where, refusal

SAVE_AGAIN = "this isn't plain UTF-8 text; save the file as plain text, in UTF-8"
# Text copied from a web page or a chat may have no-break spaces in its layout, or a code fence.
LAYOUT = re.compile("^[ \xa0]*(?:-[ \xa0]+)*|:\xa0[ \xa0]*", re.MULTILINE)
FENCE = re.compile("^```[a-zA-Z]* *$", re.MULTILINE)


def read_bytes(path: Path, name: str, limit: int) -> bytes:
    """Read at most one byte more than the limit, which is enough for `decode` to refuse."""
    try:
        with path.open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise refusal(Where(name, 1), f"cannot be read: {error.strerror}") from None


def decode(raw: bytes, name: str, limit: int) -> str:
    if len(raw) > limit:
        raise refusal(Where(name, 1), f"the file is larger than {limit:,} bytes")
    try:
        # YAML tells encodings apart as JSON does, but PyYAML knows UTF-16 only by its mark.
        text = raw.decode(json.detect_encoding(raw))
    except UnicodeDecodeError as error:
        raise refusal(Where(name, raw[: error.start].count(b"\n") + 1), SAVE_AGAIN) from None
    # Saving twice, or joining files, leaves more marks; old editors end a file with Ctrl-Z.
    text = re.sub("\r{1,2}\n|\r", "\n", text.replace("\ufeff", "").rstrip("\x1a"))
    return LAYOUT.sub(lambda found: found[0].replace("\xa0", " "), FENCE.sub("", text))
