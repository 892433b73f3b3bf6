"""JSON as short text that is safe in an address or in storage."""

import binascii
import zlib
from base64 import b64decode, urlsafe_b64encode
from functools import cache
from pathlib import Path
from typing import Any

from wk.saves.causes import N_, BadSave
from wk.saves.json_text import compact, parse

MAX_INFLATED = 1_000_000
FAST, SMALL = 2, 9


PRIMERS = ("primer-3.txt", "primer.txt")
"""Deflate's preset dictionaries, newest first: words that most games hold. They never change."""


@cache
def primer(name: str = PRIMERS[0]) -> bytes:
    return Path(__file__).with_name(name).read_bytes()


def _primer_of(data: bytes) -> bytes:
    """A zlib stream names its dictionary by checksum, after a header of two bytes."""
    named = (one for one in map(primer, PRIMERS) if zlib.adler32(one).to_bytes(4) == data[2:6])
    return next(named, primer())


def pack(document: dict[str, Any], effort: int = SMALL) -> str:
    deflater = zlib.compressobj(effort, zdict=primer())
    data = deflater.compress(compact(document).encode()) + deflater.flush()
    return urlsafe_b64encode(data).decode().rstrip("=")


def unpack(text: str, most: int = MAX_INFLATED) -> dict[str, Any]:
    try:
        data = b64decode(text + "=" * (-len(text) % 4), b"-_", validate=True)
        inflater = zlib.decompressobj(zdict=_primer_of(data))
        inflated = inflater.decompress(data, most + 1)
    except (binascii.Error, zlib.error, ValueError):
        raise BadSave(N_("its data is damaged")) from None
    if len(inflated) > most:
        raise too_large(most)
    if not inflater.eof:
        raise BadSave(N_("it is cut short"))
    return parse(inflated)


def too_large(most: int) -> BadSave:
    return BadSave(N_("it unpacks to more than {n} MB, which no real game does"), n=most // 10**6)
