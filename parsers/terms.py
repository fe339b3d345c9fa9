"""Fill in the Blanks: a row of terms, with no grid."""

from __future__ import annotations

import re
from collections.abc import Sequence

import numpy as np

from puzzles import clues
from puzzles.catalogue import CATALOGUE
from puzzles.puzzle import Puzzle
from puzzles.reading import Option, Picks, Reading
from puzzles.sight.chances import as_digits, legible
from puzzles.sight.choices import Chooser
from vision.detectors.outside.sequences import Row, find_rows
from vision.ocr.reader import GlyphReader
from vision.page import Box, Page, Text

BLANK = "?"
LEGIBLE_SHARE = 0.75
SURE = 0.8
"""A rule can be found for many a misread row, so a term that is less sure than this is a problem."""


def read_terms(page: Page, lines: Sequence[Text], box: Box, reader: GlyphReader, picks: Picks) -> list[Reading]:
    """Every row of terms with a blank that stands in a box of the page, from the top down."""
    readings = (_reading(row, number, picks) for number, row in enumerate(find_rows(page, lines, box, reader)))
    return [reading for reading in readings if reading]


def _term(text: str) -> str | None:
    text = text.strip(",;")
    if re.fullmatch(r"\?+\.?|_+", text):
        return BLANK
    return text.upper() if re.fullmatch("[0-9A-Za-z]{1,30}", text) else _number(text)


def _number(text: str) -> str | None:
    text = text.strip(",;.")
    if re.fullmatch(r"\?+|_+", text):
        return BLANK
    digits = as_digits(text)
    return digits if re.fullmatch("-?[0-9]{1,30}", digits) else None


def _reading(row: Row, number: int, picks: Picks) -> Reading | None:
    first, second = (label.text for label in row.labels[:2])
    if re.fullmatch(r"\(?\w+[.):]", first) and not second.endswith("."):
        row = row._replace(labels=row.labels[1:])  # the puzzle's number
    numeric = sum(label.text.lstrip("-−").isdigit() for label in row.labels) * 2 >= len(row.labels)
    terms: list[list[Option]] = [
        (legible(label.mark, _number) if numeric else []) or legible(label.mark, _term) for label in row.labels
    ]
    while terms and not terms[-1] and set(row.labels[len(terms) - 1].text) <= set(".…"):
        terms.pop()
    if sum(map(bool, terms)) < LEGIBLE_SHARE * len(terms) or all(not one or one[0].value != BLANK for one in terms):
        return None
    chooser = Chooser(picks)
    values = []
    for i, options in enumerate(terms):
        if options:
            values.append(chooser.choose(("terms", i), options, key=("terms", number, i)))
        if not options or options[0].chance < SURE:
            chooser.problems.append(f"""term {i + 1} is unclear: pass --set 'terms=["1", "2", "?"]'""")
    genre = next(genre for genre in CATALOGUE.values() if clues.TERMS in genre.needs)
    puzzle = Puzzle(genre.slug, 1, max(values.count(BLANK), 1), terms=tuple(values))
    x, y = np.meshgrid(np.linspace(row.box.left, row.box.right, puzzle.cols + 1), (row.box.top, row.box.bottom))
    return Reading(puzzle, tuple(chooser.choices), np.dstack([x, y]).astype(np.float32), tuple(chooser.problems))
