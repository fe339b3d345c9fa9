"""Tells the kind of a file from its first bytes."""

from __future__ import annotations

import re

HEAD_BYTES = 1024

_SIGNATURES = {
    "JPEG": rb"\xff\xd8\xff",
    "PNG": rb"\x89PNG\r\n",
    "WebP": rb"RIFF....WEBP",
    "TIFF": rb"II[*+]\x00|MM\x00[*+]",
    "BMP": rb"BM.{12}[\x0c-\x7c]\x00\x00\x00",
    "GIF": rb"GIF8[79]a",
    "AVIF": rb"....ftypavi[fs]",
    "HEIC": rb"....ftyp(?:he[iv][cxms]|m[is]f1)",
    "PDF": rb".*?%PDF-\d",
}
KINDS = tuple(_SIGNATURES)


def kind_of(head: bytes) -> str | None:
    """One of KINDS, or None for any other file."""
    return next((kind for kind, signature in _SIGNATURES.items() if re.match(signature, head, re.DOTALL)), None)
