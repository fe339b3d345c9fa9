"""A PDF page laid on pixels at one scale and turn."""

from __future__ import annotations

import ctypes
from functools import cached_property
from typing import Any

import numpy as np
import pypdfium2 as pdfium
import pypdfium2.raw as raw
from numpy.typing import NDArray

from vision.page import Box, Pixels


class PdfCanvas:
    def __init__(self, pdf_page: pdfium.PdfPage, scale: float, turns: int) -> None:
        """`turns` are clockwise quarter turns beyond the page's own rotation."""
        self._pdf_page, self.scale, self._turns = pdf_page, scale, turns
        sides = [max(round(side * scale), 1) for side in pdf_page.get_size()]
        self.width, self.height = sides[::-1] if turns % 2 else sides

    def render(self, window: tuple[int, int, int, int] | None = None) -> Pixels:
        """The whole page, or the pixels within a left, top, right and bottom."""
        left, top, right, bottom = window or (0, 0, self.width, self.height)
        pixels = np.full((bottom - top, right - left, 3), 255, np.uint8)
        start = pixels.ctypes.data_as(ctypes.c_void_p)
        bitmap = raw.FPDFBitmap_CreateEx(right - left, bottom - top, raw.FPDFBitmap_BGR, start, pixels.strides[0])
        placing = bitmap, self._pdf_page, -left, -top, self.width, self.height, self._turns, raw.FPDF_ANNOT
        raw.FPDF_RenderPageBitmap(*placing)
        if self._pdf_page.formenv:
            raw.FPDF_FFLDraw(self._pdf_page.formenv, *placing)
        raw.FPDFBitmap_Destroy(bitmap)
        return pixels

    @cached_property
    def pictures(self) -> list[tuple[Any, Box]]:
        """The object of each picture that is pasted into the page, and where it stands."""
        # A page has thousands of objects, and pypdfium2 would wrap each of them.
        page = self._pdf_page.raw
        handles = (raw.FPDFPage_GetObject(page, index) for index in range(raw.FPDFPage_CountObjects(page)))
        pictures = (handle for handle in handles if raw.FPDFPageObj_GetType(handle) == raw.FPDF_PAGEOBJ_IMAGE)
        found = [pdfium.PdfObject(handle, page=self._pdf_page) for handle in pictures]
        boxes = self.boxes(np.array([picture.get_bounds() for picture in found], np.float64).reshape(-1, 4))
        return [(picture.raw, Box(*box)) for picture, box in zip(found, boxes.tolist(), strict=True)]

    def boxes(self, rectangles: NDArray[np.float64]) -> NDArray[np.float64]:
        """Rows of two opposite corners in the page's own space, as left, top, right and bottom in pixels."""
        origin, across, down = (self._to_page(*at) for at in ((0, 0), (self.width, 0), (0, self.height)))
        steps = np.array([(across - origin) / self.width, (down - origin) / self.height])
        corners = (rectangles.reshape(-1, 2, 2) - origin) @ np.linalg.pinv(steps)
        return np.concatenate([corners.min(axis=1), corners.max(axis=1)], axis=1)

    def _to_page(self, x: int, y: int) -> NDArray[np.float64]:
        page_x, page_y = ctypes.c_double(), ctypes.c_double()
        raw.FPDF_DeviceToPage(self._pdf_page, 0, 0, self.width, self.height, self._turns, x, y, page_x, page_y)
        return np.array([page_x.value, page_y.value])
