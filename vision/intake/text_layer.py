"""The characters and words of a PDF page, as far as a reader can see them."""

from __future__ import annotations

import ctypes
import math
import re
import sys
import unicodedata
from collections import Counter
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import pairwise
from typing import Any

import numpy as np
import pypdfium2 as pdfium
import pypdfium2.raw as raw
from numpy.typing import NDArray

from vision.intake.canvas import PdfCanvas
from vision.intake.visibility import seen
from vision.page import Box, Chars, Look, Pixels, Text

MOST_CHARS = 50_000
WORD_GAP = 0.45
"""A wider gap between two characters parts words even with no space in the file, in units of the type's size."""
LINE_GAP = 0.6
"""The most between two characters of a word upwards or downwards, in the same units."""
SLANT = 0.12
TILT = 0.1
"""Text at a greater angle to the page's lines, in radians, is a watermark or a margin note."""

_BOLD = re.compile(r"bold|black|heavy|demi|cmbx|sfbx|[-,]bd", re.IGNORECASE)
_ITALIC = re.compile(r"ital|obli|slant|cmti|sfti|[-,]\w*it$", re.IGNORECASE)
_PICTORIAL = re.compile(r"wingding|webding|dingbat|marlett|ornament|chess", re.IGNORECASE)
_UNDRAWN = (raw.FPDF_TEXTRENDERMODE_INVISIBLE, raw.FPDF_TEXTRENDERMODE_CLIP)
_ITALIC_FLAG, _BOLD_FLAG = 1 << 6, 1 << 18
_LINE_END_HYPHENS = (0x02, 0xAD, 0xFFFE)
_ODD = re.compile(r"[^ -~]")


@dataclass
class _TextObject:
    """A text object: characters in one style."""

    handle: Any
    size: float
    angle: float
    bold: bool
    italic: bool
    colour: tuple[int, int, int]
    legible: bool
    """Whether it is drawn, in a font whose codes are the characters that it shows."""
    chars: list[int] = field(default_factory=list)


class TextLayer:
    def __init__(self, pdf_page: pdfium.PdfPage) -> None:
        self._text = pdf_page.get_textpage()
        self._letters: list[str] = []
        self._spaced: list[bool] = []
        self._corners: list[float] = []
        self._runs = self._collect()
        self.printed = len(self._letters)
        votes: Counter[int] = Counter()
        for run in self._runs:
            votes[round(run.angle / (math.pi / 2)) % 4] += sum(self._letters[i].isalnum() for i in run.chars)
        own = pdf_page.get_rotation() // 90
        self._direction = max((own, 0, 1, 2, 3), key=lambda direction: votes[direction])
        self.turns = (self._direction - own) % 4
        """The clockwise quarter turns that make most of the text upright."""

    def close(self) -> None:
        self._text.close()

    def visible(self, canvas: PdfCanvas, image: Pixels) -> tuple[Chars, tuple[Text, ...]]:
        """The upright characters that leave ink on the rendering, and the words that they make."""
        if not self._letters:
            return Chars(), ()
        boxes = canvas.boxes(np.array(self._corners).reshape(-1, 4))
        shown = seen(canvas, image, boxes, [(run.handle, run.chars) for run in self._runs])
        looks: dict[int, Look] = {}
        for run in self._runs:
            if abs(math.remainder(run.angle - self._direction * math.pi / 2, math.tau)) < TILT:
                looks |= dict.fromkeys(run.chars, (run.size * canvas.scale, run.bold, run.italic, run.colour))
        kept = [index for index in np.flatnonzero(shown).tolist() if index in looks]
        chars = Chars([self._letters[index] for index in kept], boxes[kept], [looks[index] for index in kept])
        return chars, _words(chars, np.array(self._spaced)[kept])

    def _collect(self) -> list[_TextObject]:
        text = self._text.raw
        runs: dict[bytes, _TextObject] = {}

        def run_at(index: int) -> _TextObject | None:
            if not (handle := raw.FPDFText_GetTextObject(text, index)):
                return None
            return runs.get(address := bytes(handle)) or runs.setdefault(address, _styled(text, index, handle))

        left, right, bottom, top = (ctypes.c_double() for _ in range(4))
        sides = [ctypes.byref(side) for side in (left, right, bottom, top)]
        letters = _letters_of(text, min(self._text.count_chars(), MOST_CHARS))
        for word in re.finditer(r"\S+", letters):
            spaced, first = True, run_at(word.start())
            is_one_run = first is run_at(word.end() - 1)
            for index, letter in enumerate(word[0], word.start()):
                if not (run := first if first and is_one_run else run_at(index)):
                    spaced = True
                elif run.legible and letter.isprintable() and raw.FPDFText_GetCharBox(text, index, *sides):
                    run.chars.append(len(self._letters))
                    self._letters.append(letter)
                    self._spaced.append(spaced)
                    self._corners += left.value, bottom.value, right.value, top.value
                    spaced = False
        return sorted((run for run in runs.values() if run.chars), key=lambda run: run.chars[0])


def _letters_of(text: Any, count: int) -> str:
    """One for each of the layer's indices. They come in one call, but for those that are not ASCII."""
    units = (ctypes.c_ushort * (2 * count + 1))()
    given = raw.FPDFText_GetText(text, 0, count, units) - 1
    letters = bytes(units)[: 2 * max(given, 0)].decode("utf-16-le", "replace")

    def own_letter(odd: re.Match[str]) -> str:
        code = raw.FPDFText_GetUnicode(text, odd.start())
        return "-" if code in _LINE_END_HYPHENS else chr(code) if code <= sys.maxunicode else "\0"

    return _ODD.sub(own_letter, letters if given == len(letters) == count else "\0" * count)


def _styled(text: Any, index: int, handle: Any) -> _TextObject:
    matrix = raw.FS_MATRIX()
    raw.FPDFText_GetMatrix(text, index, matrix)
    along = math.hypot(matrix.a, matrix.b) or 1.0
    height = abs(matrix.a * matrix.d - matrix.b * matrix.c) / along
    slant = abs(matrix.a * matrix.c + matrix.b * matrix.d) / along
    buffer, flags = ctypes.create_string_buffer(128), ctypes.c_int()
    raw.FPDFText_GetFontInfo(text, index, buffer, len(buffer), flags)
    bold, italic, pictorial = _told_by(buffer.value)
    red, green, blue, alpha = (ctypes.c_uint() for _ in range(4))
    raw.FPDFText_GetFillColor(text, index, red, green, blue, alpha)
    mode = raw.FPDFTextObj_GetTextRenderMode(handle)
    size = raw.FPDFText_GetFontSize(text, index)
    return _TextObject(
        handle,
        size=abs(size) * height,
        angle=math.atan2(matrix.b, matrix.a) + (math.pi if size < 0 else 0),
        bold=bool(bold or flags.value & _BOLD_FLAG or mode == raw.FPDF_TEXTRENDERMODE_FILL_STROKE),
        italic=bool(italic or flags.value & _ITALIC_FLAG or slant > SLANT * height),
        colour=(red.value, green.value, blue.value),
        legible=mode not in _UNDRAWN and not pictorial and not raw.FPDFText_HasUnicodeMapError(text, index),
    )


@lru_cache(maxsize=256)
def _told_by(font: bytes) -> tuple[bool, ...]:
    """Whether a font's name says that it is bold, italic and pictorial."""
    return tuple(bool(pattern.search(font.decode("latin-1"))) for pattern in (_BOLD, _ITALIC, _PICTORIAL))


def _words(chars: Chars, spaced: NDArray[np.bool_]) -> tuple[Text, ...]:
    """`spaced` tells for each character whether the file has a space before it."""
    if not chars:
        return ()
    left, top, right, bottom = chars.boxes.T
    sizes = np.array([look[0] for look in chars.looks])
    size, gap = np.maximum(sizes[1:], sizes[:-1]), left[1:] - right[:-1]
    apart = np.maximum(top[1:] - bottom[:-1], top[:-1] - bottom[1:])
    follows = (-size < gap) & (gap < WORD_GAP * size) & (apart < LINE_GAP * size) & ~spaced[1:]
    starts = [0, *(np.flatnonzero(~follows) + 1).tolist()]
    boxes = np.hstack(
        [np.minimum.reduceat(chars.boxes[:, :2], starts), np.maximum.reduceat(chars.boxes[:, 2:], starts)]
    )
    return tuple(
        Text(
            unicodedata.normalize("NFKC", "".join(chars.letters[start:end])),
            Box(*box),
            *chars.looks[(start + end) // 2],
        )
        for (start, end), box in zip(pairwise([*starts, len(chars)]), boxes.tolist(), strict=True)
    )
