"""From the text of a booklet's pages to its sections, and from those to each grid's genre, label and parameters."""

from parsers.booklet.model import Booklet, PageText, PlacedGrid, PointsEntry, Section
from parsers.booklet.outline import has_heading, outline, page_text, with_recognised
from parsers.booklet.placing import place
from parsers.booklet.understanding import understood

__all__ = [
    "Booklet",
    "PageText",
    "PlacedGrid",
    "PointsEntry",
    "Section",
    "has_heading",
    "outline",
    "page_text",
    "place",
    "understood",
    "with_recognised",
]
