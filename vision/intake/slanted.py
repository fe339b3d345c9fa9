"""Italics among the coloured words of a list, which mark them as ornaments.

PDFium tells italics only by a font's name, flags or negative angle. pdfplumber gives each word's font with its whole
descriptor, but takes ten times as long, so it is asked only about a page whose coloured words are still in doubt.
"""

from __future__ import annotations

import io
import logging
from dataclasses import replace
from pathlib import Path
from typing import Any

from vision.page import Page, Text

CYAN = 90
"""Green and blue exceed red by this much, and blue exceeds green by less."""
MARGIN = 0.1
"""The share of the page, at the top and at the bottom, where running heads stand."""
LEAST_LETTERS = 3
LEAST_ANGLE = 4
"""In degrees, either way."""


def with_slanted_words(page: Page, file: Path | bytes, password: str | None) -> Page:
    """The page with such words, and their characters, marked as italic."""
    doubtful = [word for word in page.words if _is_doubtful(word, page.image.shape[0])]
    slanted = _slanted_words(file, password, page.number) if doubtful else set()
    boxes = [word.box for word in doubtful if word.text in slanted]
    if not boxes:
        return page
    words = tuple(
        replace(word, italic=True) if any(box.holds(*word.box.centre) for box in boxes) else word for word in page.words
    )
    looks = list(page.chars.looks)
    for index in (index for box in boxes for index in page.chars.within(box)):
        size, bold, _, colour = looks[index]
        looks[index] = size, bold, True, colour
    return replace(page, chars=replace(page.chars, looks=looks), words=words)


def _is_doubtful(word: Text, height: int) -> bool:
    red, green, blue = word.colour
    is_cyan = min(green, blue) - red > CYAN > blue - green
    is_listed = word.text.isupper() and len(word.text) >= LEAST_LETTERS and MARGIN < word.box.top / height < 1 - MARGIN
    return is_cyan and is_listed and not word.italic


def _slanted_words(file: Path | bytes, password: str | None, number: int) -> set[str]:
    import pdfplumber
    from pdfplumber.utils.pdfinternals import resolve_all

    logging.getLogger("pdfminer").setLevel(logging.CRITICAL)
    try:
        with pdfplumber.open(
            file if isinstance(file, Path) else io.BytesIO(file), pages=[number], password=password
        ) as pdf:
            pdf_page = pdf.pages[0]
            fonts = resolve_all(pdf_page.page_obj.resources.get("Font", {})).values()
            names = {name for font in fonts if (name := _slanted_name(font))}
            words = pdf_page.extract_words(extra_attrs=["fontname"]) if names else []
    except Exception:  # pdfminer fails in many ways on files that PDFium reads, and PDFium's word then stands.
        return set()
    return {word["text"] for word in words if word["fontname"] in names}


def _slanted_name(font: dict[str, Any]) -> str | None:
    descriptor = font.get("DescendantFonts", [font])[0].get("FontDescriptor", {})
    return str(descriptor["FontName"].name) if abs(descriptor.get("ItalicAngle", 0)) >= LEAST_ANGLE else None
