"""PDF files, rendered with PDFium."""

from __future__ import annotations

import math
import os
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import numpy as np
import pypdfium2 as pdfium
import pypdfium2.raw as raw

from puzzles.errors import InputError, PasswordError
from puzzles.limits import MAX_PAGE_INCHES, MAX_PIXELS
from vision.intake.canvas import PdfCanvas
from vision.intake.document import Document
from vision.intake.slanted import with_slanted_words
from vision.intake.text_layer import TextLayer
from vision.page import Page, Pixels

POINTS_AN_INCH = 72
USUAL_SCALE = 2.5
"""Pixels a point: 180 dpi."""
PAGE_PIXELS = (1_500_000, 8_000_000)
"""A very small or large page is rendered finer or coarser, to stay between these sizes."""
MOST_PIXELS = 36_000_000
SCAN_COVER = 0.7
"""A page is a scan when one picture covers this much of it and hardly any text is printed on top."""
SCAN_CHARS = 80
SCAN_PIXELS = 4_500_000
"""A finer scan is rendered at a whole fraction of its own resolution, unless it is zoomed."""


class PdfDocument(Document):
    is_pdf = True

    def __init__(self, file: Path | bytes, password: str | None) -> None:
        self._file, self._password = file, password
        secret = password.encode("utf-8", "surrogateescape") + b"\0" if password else None
        if isinstance(file, Path):
            handle = raw.FPDF_LoadDocument(os.fsencode(file) + b"\0", secret)
        else:
            handle = raw.FPDF_LoadMemDocument64(file, len(file), secret)
        if not handle:
            raise _refusal(raw.FPDF_GetLastError(), password)
        self._pdf = pdfium.PdfDocument(handle)
        if self._pdf.get_formtype() == raw.FORMTYPE_ACRO_FORM:
            self._pdf.init_forms()
            raw.FPDF_RemoveFormFieldHighlight(self._pdf.formenv)
        super().__init__(len(self._pdf))

    def page(self, number: int, zoom: float = 1.0) -> Page:
        with self._loaded(number) as pdf_page, closing(TextLayer(pdf_page)) as layer:
            scan = _scan_scale(pdf_page) if layer.printed < SCAN_CHARS else None
            usual = _scale(pdf_page, scan, 1.0)
            canvas = PdfCanvas(pdf_page, _scale(pdf_page, scan, zoom), layer.turns)
            image = canvas.render()
            chars, words = layer.visible(canvas, image)
            pasted = () if scan else tuple(box for _, box in canvas.pictures)
        back = usual / canvas.scale
        page = Page(number, image, "picture" if scan else "vector", chars, np.diag([back, back, 1.0]), words, pasted)
        return with_slanted_words(page, self._file, self._password)

    def source(self, number: int) -> Pixels:
        return self.page(number).image

    def close(self) -> None:
        self._pdf.close()

    @contextmanager
    def _loaded(self, number: int) -> Iterator[pdfium.PdfPage]:
        try:
            with closing(self._pdf[self._index(number)]) as pdf_page:
                inches = max(pdf_page.get_size()) / POINTS_AN_INCH
                if inches > MAX_PAGE_INCHES:
                    raise InputError(f"page {number} is {inches:.0f} inches long: the limit is {MAX_PAGE_INCHES}")
                yield pdf_page
        except pdfium.PdfiumError:
            raise InputError(f"page {number} of the PDF is damaged: download the file again") from None


def _refusal(code: int, password: str | None) -> InputError:
    if code == raw.FPDF_ERR_PASSWORD:
        return PasswordError("the password is wrong" if password else "the PDF is encrypted: pass --password")
    if code == raw.FPDF_ERR_SECURITY:
        return InputError("the PDF is encrypted by a method that cannot be read: save an open copy")
    return InputError("the PDF is damaged or cut short: download it again")


def _area(pdf_page: pdfium.PdfPage) -> float:
    return max(float(pdf_page.get_width() * pdf_page.get_height()), 1.0)


def _scan_scale(pdf_page: pdfium.PdfPage) -> float | None:
    """The pixels a point of the picture that fills the page, if one does."""
    scales = []
    for picture in pdf_page.get_objects([raw.FPDF_PAGEOBJ_IMAGE], max_depth=1):
        left, bottom, right, top = picture.get_bounds()
        pixels, area = math.prod(picture.get_px_size()), (right - left) * (top - bottom)
        if pixels > MAX_PIXELS:
            raise InputError(f"a picture in the PDF has more pixels than the limit of {MAX_PIXELS // 10**6} million")
        if area >= SCAN_COVER * _area(pdf_page):
            scales.append(math.sqrt(pixels / area))
    return max(scales, default=None)


def _scale(pdf_page: pdfium.PdfPage, scan: float | None, zoom: float) -> float:
    least, most, scanned, utmost = (math.sqrt(n / _area(pdf_page)) for n in (*PAGE_PIXELS, SCAN_PIXELS, MOST_PIXELS))
    if scan and scan > least / 2:
        return min(scan, scanned * zoom, utmost)
    return min(min(max(USUAL_SCALE, least), most) * zoom, utmost)
