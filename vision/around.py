"""What is drawn around a grid, found when it is first asked for."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from itertools import pairwise

from vision.detectors.outside.answer_rings import ringed_columns
from vision.detectors.outside.bands import band_signs
from vision.detectors.outside.banks import Bank, find_banks, is_bank_part
from vision.detectors.outside.blobs import Blob
from vision.detectors.outside.dominoes import Domino, find_dominoes
from vision.detectors.outside.equations import SeenEquations, find_equations
from vision.detectors.outside.fleets import SeenFleet, find_fleets
from vision.detectors.outside.margins import MarginLabel, Margins, clue_labels, margin_labels
from vision.detectors.outside.marker_letters import letter_in
from vision.detectors.outside.markers import SURE, SeenPointer, find_pointers
from vision.detectors.outside.owners import Claim, claims
from vision.detectors.outside.phrases import apart_from_prose, phrases_of
from vision.detectors.outside.sequences import terms_under
from vision.detectors.outside.surroundings import Surroundings
from vision.detectors.outside.tags import find_notes, find_tags
from vision.detectors.outside.words import ListItem, blocks_of, completed, in_capitals, is_list, items_of
from vision.detectors.outside.writing import TextReader
from vision.evidence import Label
from vision.lattice import Lattice
from vision.ocr.reader import GlyphReader
from vision.page import Box
from vision.view import View

NEAR = (4.0, 3.0)
"""Cells beside and above a grid in which its clues, markers and tags stand."""
NEAR_CELL_PIXELS = 40
FAR = 15.0
"""Cells beyond a grid, or beyond its solution, in which its lists and banks stand."""
FAR_CELL_PIXELS = 64
LARGEST_SHAPE = 12
"""Cells in the box around one shape of a bank."""
FINE_LETTERS = 0.8
NEXT_ITEM = 0.8
"""Cells within which a further word, ship or shape follows the last."""
CROWDED = 1.6
"""Where clues come within so many cells of the end of the near surroundings, there may be more beyond."""
FRAME = 0.1
"""Cells beyond another grid that belong to its frame."""


class Around:
    """Places are in cells, with the grid's top left corner at (0, 0)."""

    def __init__(self, view: View, reader: GlyphReader, others: Sequence[Lattice] = ()) -> None:
        self._view = view
        self._reader = reader
        self._close = Surroundings(view, NEAR, NEAR_CELL_PIXELS, drops_clue_lines=True)
        self._others = [other for other in others if other is not view.lattice]

    @cached_property
    def margins(self) -> Margins:
        """The labels that may be clues, by side and line, from the grid outwards."""
        return clue_labels(self.labels, self._view.grid)

    @cached_property
    def labels(self) -> list[MarginLabel]:
        """The labels that stand in line with the rows and columns, coordinates too."""
        return self._beside[1]

    @cached_property
    def pointers(self) -> list[SeenPointer]:
        """The arrows that point at rows and columns."""
        return self._beside[2]

    @cached_property
    def ringed_columns(self) -> set[int]:
        """The columns with a ring for the answer under them."""
        return ringed_columns(self._close)

    @cached_property
    def near(self) -> TextReader:
        """The surroundings as far as clues and markers go."""
        return self._beside[0]

    @cached_property
    def tags(self) -> list[Label]:
        return find_tags(self.near, self.free(self.near), self.neighbours)

    @cached_property
    def notes(self) -> list[str]:
        return find_notes(self.far, self.free(self.far), self.neighbours)

    @cached_property
    def fleets(self) -> list[SeenFleet]:
        return find_fleets(self.far, _outside(self.far, self._true_grids), self._true_grids)

    @cached_property
    def banks(self) -> list[Bank]:
        return find_banks(self.far, _outside(self.far, self._true_grids), self._true_grids)

    @cached_property
    def dominoes(self) -> list[Claim[Domino]]:
        grids = self._placed([other for other in self._others if other.kind == self._view.lattice.kind])
        return find_dominoes(self.far, _outside(self.far, grids), grids)

    @cached_property
    def band_signs(self) -> dict[str, tuple[str, ...]]:
        """The "+" or "-" at the end of each band of outside numbers, by side, from the grid outwards."""
        return band_signs(self.labels, self.free(self.near), self._close.grid_box)

    @cached_property
    def lists(self) -> list[Claim[ListItem]]:
        """The readings of the grid's list of words or sums, likeliest first. One in capitals goes before any other."""
        # Evenly spaced words pass for a block of letters, but for a finer one than the puzzle's.
        least = FINE_LETTERS * self._view.lattice.pitch
        grids = self._placed([other for other in self._others if other.kind != "letters" or other.pitch > least])
        blobs = _outside(self.far, grids)
        blocks = blocks_of(apart_from_prose(phrases_of(blobs)))
        grid = self.far.surroundings.grid_box
        found = claims(list(filter(in_capitals, blocks)), grid, grids, is_list)
        found = found or claims([block for block in blocks if len(block) > 2], grid, grids, is_list)
        return [Claim(items_of(self.far, completed(runs, blobs)), chance) for runs, chance in found]

    @cached_property
    def equations(self) -> SeenEquations:
        """What is written in, between and after the cells of a grid of separate boxes."""
        return find_equations(self._view, self._reader)

    @cached_property
    def underneath(self) -> list[Label]:
        """The terms of the line of text that stands right under the grid."""
        return self.near.read(terms_under(self.near.surroundings.grid_box, self.free(self.near)))

    @cached_property
    def far(self) -> TextReader:
        """The surroundings as far as lists and banks go."""
        reach = (FAR + self._view.grid.cols + 3, FAR)
        return TextReader(Surroundings(self._view, reach, FAR_CELL_PIXELS), self._reader)

    @cached_property
    def neighbours(self) -> list[Box]:
        """The other grids of the page."""
        return self._placed(self._others)

    def is_cut_off(self, box: Box) -> bool:
        """Whether the list, fleet or bank in a box may go on beyond the edge of the picture."""
        reach = box.grown(NEXT_ITEM)
        # What is larger than the whole list is the edge of the paper, a shadow or a frame.
        items = [blob for blob in self.free(self.far) if reach.holds(*blob.box.centre)]
        fitting = [blob for blob in items if blob.box.width <= reach.width and blob.box.height <= reach.height]
        return self.far.surroundings.runs_off(fitting)

    def _placed(self, lattices: Sequence[Lattice]) -> list[Box]:
        surroundings = self._close
        boxes = [surroundings.extent(lattice) for lattice in lattices]
        return [
            box for box in boxes if box.width > 0 and box.height > 0 and not surroundings.grid_box.holds(*box.centre)
        ]

    def free(self, text_reader: TextReader) -> list[Blob]:
        """The blobs of the surroundings that are in no other grid."""
        return _outside(text_reader, self.neighbours)

    @cached_property
    def _true_grids(self) -> list[Box]:
        """The neighbours, without the ruled shapes and ships that pass for small grids."""
        large = self._placed([other for other in self._others if len(other.grid.cells) > LARGEST_SHAPE])
        return [box for box in large if not is_bank_part(self.far.surroundings, box)]

    @cached_property
    def _beside(self) -> tuple[TextReader, list[MarginLabel], list[SeenPointer]]:
        near = self._look(self._close)
        deepest = [mark.slot for last, mark in pairwise(near[1]) if last.slot[:2] == mark.slot[:2]]
        if any(slot.depth > NEAR[slot.side in ("top", "bottom")] - CROWDED for slot in deepest):
            grid = self._view.grid
            return self._look(replace(self._close, reach=(grid.cols / 2 + NEAR[0], grid.rows / 2 + NEAR[1])))
        return near

    def _look(self, surroundings: Surroundings) -> tuple[TextReader, list[MarginLabel], list[SeenPointer]]:
        text_reader = TextReader(surroundings, self._reader)
        blobs = self.free(text_reader)
        pointers = find_pointers(text_reader, blobs, self.neighbours)
        arrows = [pointer.with_caption for pointer in pointers if pointer.chance >= SURE]
        rest = [blob for blob in blobs if not any(arrow.holds(*blob.box.centre) for arrow in arrows)]
        pointers = [one if one.is_hidden else replace(one, letter=letter_in(text_reader, one.blob)) for one in pointers]
        return text_reader, margin_labels(text_reader, rest, self.neighbours), pointers


def _outside(text_reader: TextReader, grids: Sequence[Box]) -> list[Blob]:
    blobs = text_reader.surroundings.blobs
    for box in grids:
        if box.overlap(text_reader.surroundings.box):
            grown = box.grown(FRAME)
            blobs = [blob for blob in blobs if not grown.holds(*blob.box.centre)]
    return blobs
