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


def is_zip(head: bytes) -> bool:
    return head.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def kind_of(head: bytes) -> str | None:
    """One of KINDS, or None for any other file."""
    if is_zip(head):
        return None  # though a PDF may be stored at its start
    return next((kind for kind, signature in _SIGNATURES.items() if re.match(signature, head, re.DOTALL)), None)
