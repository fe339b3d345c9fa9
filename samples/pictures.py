"""Samples and booklets as pixels."""

from __future__ import annotations

import io
from collections.abc import Sequence

import pypdfium2
from PIL import Image
from reportlab.pdfgen.canvas import Canvas

from puzzlelens.output.drawing import compose
from samples.collection import Sample, as_sample
from samples.layout import cell_size
from samples.pdf import paint
from samples.style import Style

POINTS_PER_INCH = 72
BORDER = 1.0
"""The paper about a single picture, in cells."""


def pages(pdf: bytes, dpi: float = 150) -> list[Image.Image]:
    """Every page of a PDF as an RGB picture."""
    with pypdfium2.PdfDocument(pdf) as document:
        return [page.render(scale=dpi / POINTS_PER_INCH).to_pil().convert("RGB") for page in document]


def picture(sample: Sample | str, style: Style | None = None, *, solved: bool = False, dpi: float = 180) -> Image.Image:
    """One sample alone on white paper, with no heading. Tags show what the rules would say."""
    sample, style = as_sample(sample), style or Style()
    if solved:
        scene = compose(sample.puzzle, sample.solution, answer=sample.answer, found=sample.found, look=style.look)
    else:
        scene = compose(sample.puzzle, look=style.look)
    area, cell, file = scene.area.grown(BORDER), cell_size(sample, style), io.BytesIO()
    canvas = Canvas(file, (area.width * cell, area.height * cell), invariant=True)
    paint(canvas, scene, (-area.left * cell, area.bottom * cell), cell, style)
    canvas.save()
    return pages(file.getvalue(), dpi)[0]


def picture_pdf(images: Sequence[Image.Image], dpi: float = 150) -> bytes:
    """A PDF of nothing but pictures, as a scanner makes."""
    file = io.BytesIO()
    images[0].save(file, "PDF", save_all=True, append_images=images[1:], resolution=dpi, quality=80)
    return file.getvalue()
