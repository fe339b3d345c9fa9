"""A page made ready for reading: upright, with its grids and its lines of text."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from vision.detectors.grid import find_lattices
from vision.intake import Document
from vision.lattice import Lattice
from vision.lines import lines_of
from vision.page import Page, Text


@dataclass(frozen=True, eq=False)
class Survey:
    page: Page
    lattices: tuple[Lattice, ...]
    lines: tuple[Text, ...]
    recognised: bool = False
    """Whether the lines were read from pixels."""
    whole: bool = True
    """Whether this is a whole page, and not a snapshot or screenshot of a puzzle."""
    text_error: Exception | None = None
    """Why text that the page has could not be read."""


def survey(document: Document, number: int, reader: Any, prose: bool = True) -> Survey:
    page = document.page(number)
    return Survey(page, tuple(find_lattices(page)), lines_of(page.words), whole=document.is_pdf)
