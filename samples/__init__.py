"""Our own puzzles in every genre, and the means to print, scan and photograph them. See docs/samples.md."""

from samples.camera import jpeg, photograph, scan
from samples.collection import EXAMPLES, SAMPLES, Sample
from samples.layout import booklet, contents
from samples.pictures import pages, picture, picture_pdf
from samples.style import Style

__all__ = [
    "EXAMPLES",
    "SAMPLES",
    "Sample",
    "Style",
    "booklet",
    "contents",
    "jpeg",
    "pages",
    "photograph",
    "picture",
    "picture_pdf",
    "scan",
]
