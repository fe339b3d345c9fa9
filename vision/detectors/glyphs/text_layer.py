"""A PDF's own characters, in place of recognition."""

from __future__ import annotations

import unicodedata
from collections.abc import Sequence
from weakref import WeakKeyDictionary

import numpy as np

from puzzles.marks import Guess
from vision.detectors.glyphs.blobs import LEAST_INK, GlyphBlob
from vision.ocr.frame import ALPHABET
from vision.page import Box, Pixels
from vision.view import View

SLACK = 2.0
"""Pixels by which a character's ink may pass its box."""
COVERED = 0.8
CONTRADICTED = 0.97
"""How sure the network has to be of another reading to overrule a character's code, as in a symbol font."""
NO_LETTER = 0.8
"""The same for a letter whose ink is no glyph at all."""

_TYPESET: WeakKeyDictionary[View, list[GlyphBlob]] = WeakKeyDictionary()
_SPELLINGS = str.maketrans(
    dict(zip("−–—‐‑~*∗✕✖⨯∕⁄☆[{]}⬅⬆➡⬇⇦⇧⇨⇩", "------×××××//★(())←↑→↓←↑→↓", strict=True)),
)
_LOOK_ALIKES = str.maketrans("OQDILJ()/X,:ZSBG", "000111111×.÷2589")


def spelled(text: str) -> str:
    """A character in the network's alphabet, or else as a capital letter, or else ""."""
    plain = unicodedata.normalize("NFKC", text).translate(_SPELLINGS).upper()
    return plain if all(char in ALPHABET or char.isalpha() for char in plain) else ""


def typeset(view: View) -> list[GlyphBlob]:
    """The text layer's characters in a view's grid and on its frame, in its pixels."""
    if view not in _TYPESET:
        _TYPESET[view] = _typeset(view)
    return _TYPESET[view]


def _typeset(view: View) -> list[GlyphBlob]:
    shown = view.lattice.box.grown(view.lattice.pitch / 3)
    chars = [char for char in view.page.chars_in(shown) if spelled(char.text)]
    if not chars:
        return []
    corners = np.array([char.box for char in chars]).reshape(-1, 2, 2)
    pixels = (view.to_places(corners - 0.5)[..., ::-1] + view.margin) * view.cell
    boxes = np.hstack([pixels.min(axis=1), pixels.max(axis=1)]).tolist()
    return [GlyphBlob(Box(*box), (), spelled(char.text)) for char, box in zip(chars, boxes, strict=True)]


def with_typeset(blobs: Sequence[GlyphBlob], chars: Sequence[GlyphBlob]) -> list[GlyphBlob]:
    """The characters, and the blobs that they do not account for."""
    chars = _once_each(chars)
    if not chars or not blobs:
        return [*blobs, *chars]
    own = np.array([blob.box for blob in blobs])[:, None]
    theirs = np.array([_room(char.box) for char in chars])[None]
    sides = np.minimum(own[..., 2:], theirs[..., 2:]) - np.maximum(own[..., :2], theirs[..., :2])
    shares = sides.clip(0).prod(axis=2) / (own[..., 2:] - own[..., :2]).prod(axis=2)
    covered = shares.sum(axis=1) >= COVERED
    parts: list[tuple[int, ...]] = [() for _ in chars]
    for blob, char in zip(*np.nonzero(covered[:, None] & (shares > 0.1)), strict=True):
        parts[char] += blobs[blob].parts
    rest = [blob for blob, is_covered in zip(blobs, covered, strict=True) if not is_covered]
    return rest + [char._replace(parts=own_parts) for char, own_parts in zip(chars, parts, strict=True)]


def _room(box: Box) -> Box:
    """Where a character's ink may be. A minus sign that touches a digit shares that digit's box."""
    rise = max(box.width - box.height, 0)
    return Box(box.left, box.top - rise, box.right, box.bottom + rise).grown(SLACK)


def _once_each(chars: Sequence[GlyphBlob]) -> list[GlyphBlob]:
    """A halo or a false bold draws a character twice."""
    if len(chars) < 2:
        return list(chars)
    boxes, texts = np.array([char.box for char in chars]), np.array([char.text for char in chars])
    same = (np.abs(boxes[:, None] - boxes[None]).max(axis=2) < SLACK) & (texts[:, None] == texts[None])
    return [char for char, is_repeat in zip(chars, np.tril(same, -1).any(axis=1), strict=True) if not is_repeat]


def vouched(blob: GlyphBlob, crop: Pixels, guesses: tuple[Guess, ...]) -> tuple[Guess, ...] | None:
    """A blob's typeset text as its one reading, unless it has none or its ink plainly shows something else."""
    text = blob.text[:-1] + "×" if blob.text[-1:] == "X" and blob.text[:-1].isdigit() else blob.text
    if not text or crop.max(initial=0) < LEAST_INK:
        return None
    is_known = all(char in ALPHABET for char in text)
    if blob.parts and len(text) == 1 and (is_known or guesses[0].value == ""):
        seen = guesses[0]
        differs = seen.value.translate(_LOOK_ALIKES) != text.translate(_LOOK_ALIKES)
        if (
            differs
            and seen.chance > (CONTRADICTED if seen.value or not text.isalpha() else NO_LETTER)
            and len(seen.value) <= 1
        ):
            return None
    return (Guess(text, 1.0),)
