"""The characters and words of a PDF page, as far as a reader can see them."""

from __future__ import annotations

import ctypes
import math
import re
import unicodedata
from collections import Counter
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import pypdfium2 as pdfium
import pypdfium2.raw as raw

from vision.intake.canvas import Canvas
from vision.intake.visibility import seen
from vision.page import Box, Pixels, Text, enclosing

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
        self._chars: list[tuple[str, _TextObject, bool]] = []
        self._corners: list[tuple[float, float, float, float]] = []
        self._runs = self._collect()
        self.printed = len(self._chars)
        votes: Counter[int] = Counter()
        for run in self._runs:
            votes[round(run.angle / (math.pi / 2)) % 4] += sum(self._chars[i][0].isalnum() for i in run.chars)
        own = pdf_page.get_rotation() // 90
        self._direction = max((own, 0, 1, 2, 3), key=lambda direction: votes[direction])
        self.turns = (self._direction - own) % 4
        """The clockwise quarter turns that make most of the text upright."""

    def close(self) -> None:
        self._text.close()

    def visible(self, canvas: Canvas, image: Pixels) -> tuple[tuple[Text, ...], tuple[Text, ...]]:
        """The upright characters that leave ink on the rendering, and the words that they make."""
        if not self._chars:
            return (), ()
        boxes = canvas.boxes(np.array(self._corners))
        shown = seen(canvas, image, boxes, [(run.handle, run.chars) for run in self._runs]).tolist()
        chars: list[Text] = []
        words: list[list[Text]] = []
        for (letter, run, spaced), box, is_shown in zip(self._chars, boxes.tolist(), shown, strict=True):
            if is_shown and abs(math.remainder(run.angle - self._direction * math.pi / 2, math.tau)) < TILT:
                char = Text(letter, Box(*box), run.size * canvas.scale, run.bold, run.italic, run.colour)
                if spaced or not chars or not _follows(chars[-1], char):
                    words.append([])
                chars.append(char)
                words[-1].append(char)
        return tuple(chars), tuple(map(_word, words))

    def _collect(self) -> list[_TextObject]:
        text = self._text.raw
        runs: dict[int, _TextObject] = {}
        left, right, bottom, top = (ctypes.c_double() for _ in range(4))
        spaced = True
        for index in range(min(self._text.count_chars(), MOST_CHARS)):
            code = raw.FPDFText_GetUnicode(text, index)
            letter = "-" if code in _LINE_END_HYPHENS else chr(code) if code < 0x110000 else "\0"
            if letter.isspace() or not (handle := raw.FPDFText_GetTextObject(text, index)):
                spaced = True
                continue
            address = ctypes.addressof(handle.contents)
            run = runs.get(address) or runs.setdefault(address, _styled(text, index, handle))
            if run.legible and letter.isprintable() and raw.FPDFText_GetCharBox(text, index, left, right, bottom, top):
                run.chars.append(len(self._chars))
                self._chars.append((letter, run, spaced))
                self._corners.append((left.value, bottom.value, right.value, top.value))
                spaced = False
        return [run for run in runs.values() if run.chars]


def _styled(text: Any, index: int, handle: Any) -> _TextObject:
    matrix = raw.FS_MATRIX()
    raw.FPDFText_GetMatrix(text, index, matrix)
    along = math.hypot(matrix.a, matrix.b) or 1.0
    height = abs(matrix.a * matrix.d - matrix.b * matrix.c) / along
    slant = abs(matrix.a * matrix.c + matrix.b * matrix.d) / along
    buffer, flags = ctypes.create_string_buffer(128), ctypes.c_int()
    raw.FPDFText_GetFontInfo(text, index, buffer, len(buffer), flags)
    font = buffer.value.decode("latin-1")
    red, green, blue, alpha = (ctypes.c_uint() for _ in range(4))
    raw.FPDFText_GetFillColor(text, index, red, green, blue, alpha)
    mode = raw.FPDFTextObj_GetTextRenderMode(handle)
    size = raw.FPDFText_GetFontSize(text, index)
    return _TextObject(
        handle,
        size=abs(size) * height,
        angle=math.atan2(matrix.b, matrix.a) + (math.pi if size < 0 else 0),
        bold=bool(_BOLD.search(font) or flags.value & _BOLD_FLAG or mode == raw.FPDF_TEXTRENDERMODE_FILL_STROKE),
        italic=bool(_ITALIC.search(font) or flags.value & _ITALIC_FLAG or slant > SLANT * height),
        colour=(red.value, green.value, blue.value),
        legible=mode not in _UNDRAWN
        and not _PICTORIAL.search(font)
        and not raw.FPDFText_HasUnicodeMapError(text, index),
    )


def _follows(last: Text, char: Text) -> bool:
    size = max(last.size, char.size)
    apart = max(char.box.top - last.box.bottom, last.box.top - char.box.bottom)
    return -size < char.box.left - last.box.right < WORD_GAP * size and apart < LINE_GAP * size


def _word(chars: list[Text]) -> Text:
    model = chars[len(chars) // 2]
    text = unicodedata.normalize("NFKC", "".join([char.text for char in chars]))
    return Text(text, enclosing([char.box for char in chars]), model.size, model.bold, model.italic, model.colour)
