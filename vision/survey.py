"""A page made ready for reading: upright, with its grids and its lines of text."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace

import numpy as np

from puzzles.errors import MissingProgramError, ProgramError
from vision.detectors.grid import find_lattices, imposed_lattices
from vision.framing import UNFRAMED, Framing
from vision.intake import Document
from vision.lattice import Lattice, projected
from vision.lines import lines_of
from vision.ocr.prose import Prose, find_prose, read_prose
from vision.ocr.reader import GlyphReader
from vision.page import Box, Page, Text
from vision.straighten.moves import cropping, rotation
from vision.straighten.upright import Upright, upright

LEAST_PITCH = 24
"""A page whose cells have fewer pixels is loaded again, finer."""
SURE_PITCH = 18
"""From so many, the grids of a page that draws itself need not be sought again."""
GOOD_PITCH = 36
MOST_ZOOM = 3.0
LEAST_SIDE = 4
"""In cells. A smaller grid is an illustration, and no reason for a finer page."""
LAYER_WORDS = 12
"""With fewer words in its text layer, a page may have others that are outlined or part of a picture."""


@dataclass(frozen=True, eq=False)
class Survey:
    page: Page
    lattices: tuple[Lattice, ...]
    """In reading order."""
    lines: tuple[Text, ...]
    """From the top. A line ends at a gap between columns; `page.words` has its words."""
    recognised: bool = False
    """Whether lines were read from pixels."""
    whole: bool = True
    """Whether this is a whole page, and not a snapshot or screenshot of a puzzle."""
    text_error: MissingProgramError | ProgramError | None = None
    """Why the page's text could not be read."""

    def with_words(self, recognised: tuple[Text, ...]) -> Survey:
        if not recognised:
            return self
        page = replace(self.page, words=self.page.words + recognised)
        return replace(self, page=page, lines=lines_of(page.words), recognised=True)


def survey(
    document: Document, number: int, reader: GlyphReader, prose: bool = True, framing: Framing = UNFRAMED
) -> Survey:
    """With `prose` false, the text around a lone puzzle is left unread. That of a whole page is always read."""
    found, unread = unread_survey(document, number, reader, prose, framing)
    try:
        return found.with_words(read_prose(unread)) if unread else found
    except (MissingProgramError, ProgramError) as error:
        return replace(found, text_error=error)


def unread_survey(
    document: Document, number: int, reader: GlyphReader, prose: bool = True, framing: Framing = UNFRAMED
) -> tuple[Survey, Prose | None]:
    """With the words of the text layer alone, and the prose that is left to be recognised."""
    left, top, right, bottom = framing.crop or (0, 0, 1, 1)
    zoom = 1.0 if document.is_pdf else min(((right - left) * (bottom - top)) ** -0.5, MOST_ZOOM)
    loaded = document.page(number, zoom)
    page, lattices, whole = _framed(loaded, reader, framing, not document.is_pdf)
    pitches = [lattice.pitch for lattice in lattices if min(lattice.mesh.shape[:2]) > LEAST_SIDE]
    if pitches and min(pitches) < LEAST_PITCH:
        finer = document.page(number, min(zoom * GOOD_PITCH / min(pitches), MOST_ZOOM))
        # A block of letters may be what stands in a grid whose lines were too fine.
        is_sure = min(pitches) >= SURE_PITCH and all(lattice.kind != "letters" for lattice in lattices)
        if is_sure and page is loaded and page.origin == "vector":
            scale = finer.image.shape[1] / page.image.shape[1]
            enlarging = np.array([[scale, 0, (scale - 1) / 2], [0, scale, (scale - 1) / 2], [0, 0, 1]])
            page, lattices = finer, [lattice.transformed(enlarging) for lattice in lattices]
        elif finer.image.size > loaded.image.size:
            page, lattices, whole = _framed(finer, reader, framing, not (whole or document.is_pdf))
    whole = whole or document.is_pdf
    unread = find_prose(page, lattices, whole) if (prose or whole) and not _has_text_layer(page) else None
    return Survey(page, tuple(lattices), lines_of(page.words), whole=whole), unread


def _framed(loaded: Page, reader: GlyphReader, framing: Framing, is_photo: bool) -> Upright:
    size = np.array(loaded.image.shape[1::-1])
    crop = cropping(Box(*(np.reshape(framing.crop, (2, 2)) * size).ravel())) if framing.crop else None
    page = crop.page(loaded) if crop else loaded
    if loaded.origin == "vector" and loaded.chars and not framing.turn:
        # The page stays whole, for the sake of its text.
        back = np.linalg.inv(crop.matrix) if crop else np.eye(3)
        page, lattices, whole = loaded, [lattice.transformed(back) for lattice in find_lattices(page)], True
    else:
        turned = rotation(page.image.shape, framing.turn or 0).page(page)
        page, lattices, whole = upright(turned, reader, framing.turn is not None, is_photo)
    if framing.size or framing.corners:
        to_page = np.linalg.inv(page.to_source) @ loaded.to_source
        corners = projected(framing.corners * size, to_page).astype(np.float32) if framing.corners else None
        lattices = imposed_lattices(page, lattices, framing.size, corners)
    return Upright(page, lattices, whole)


def _has_text_layer(page: Page) -> bool:
    words = sum(bool(re.search(r"[^\W\d_]{2}", word.text)) for word in page.words)
    return page.origin == "vector" and words >= LAYER_WORDS
