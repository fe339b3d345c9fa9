"""The editor's own file format, `pzprv3`, which a link may hold with slashes for the ends of its lines."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import cached_property

from puzzles.errors import InputError, shown
from puzzles.formats.puzzlink.codes import Spelling
from puzzles.grid import SIDES, Cell, Grid


class SavedFile:
    """The lines after the size. The cells are one table, with the outside clues around them."""

    def __init__(self, lines: Iterable[str], grid: Grid, margins: Mapping[str, int]) -> None:
        self._lines = list(lines)[::-1]
        self._grid = grid
        self._margins = dict.fromkeys(SIDES, 0) | dict(margins)

    def peek(self, skipped: int = 0) -> str:
        return self._lines[-1 - skipped].strip() if len(self._lines) > skipped else ""

    def line(self) -> str:
        if not self._lines:
            raise InputError("the link is cut short")
        return self._lines.pop().strip()

    def words(self, rows: int, cols: int) -> list[str]:
        """The words of the next few lines, which must all be equally long."""
        words: list[str] = []
        for _ in range(rows):
            line = self.line()
            if len(line.split()) != cols:
                raise InputError(f"the link has a line that does not fit its grid, {shown(line)}")
            words += line.split()
        return words

    def edges(self) -> list[str]:
        """A word for each upright border, and then for each level one."""
        rows, cols = self._grid.rows, self._grid.cols
        return self.words(rows if cols > 1 else 0, cols - 1) + self.words(rows - 1, cols)

    @cached_property
    def table(self) -> dict[Cell, str]:
        """The words in and around the cells. The grid's own first cell is (0, 0)."""
        rows = range(-self._margins["top"], self._grid.rows + self._margins["bottom"])
        cols = range(-self._margins["left"], self._grid.cols + self._margins["right"])
        return dict(zip(((r, c) for r in rows for c in cols), self.words(len(rows), len(cols)), strict=True))

    def cells(self) -> list[str]:
        return [self.table[cell] for cell in self._grid.cells]

    def beside(self, side: str, line: int, distance: int) -> str:
        """The word at the end of a line. The distance is 0 next to the grid."""
        across = {"bottom": self._grid.rows + distance, "right": self._grid.cols + distance}.get(side, -1 - distance)
        return self.table[(across, line) if side in ("top", "bottom") else (line, across)]


def clues_of(words: Iterable[str], meaning: Spelling) -> list[str]:
    """What some words of a file stand for."""
    clues = []
    for word in words:
        try:
            clues.append(meaning(word))
        except (LookupError, ValueError):
            raise InputError(f"the link is damaged at {shown(word)}") from None
    return clues
