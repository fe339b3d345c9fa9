"""Letter Weights: a row of cells with letters above it, numbers below it, and a list of sums."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from parsers.outside import options as read
from parsers.reading import Chooser, MisfitError, PrintedSolutionError
from puzzles.genre import Genre
from puzzles.puzzle import Marker, Puzzle
from vision.around import Around
from vision.page import Points

if TYPE_CHECKING:
    from vision.diagram import Diagram


def read_sums(diagram: Diagram, genre: Genre, given: Mapping[str, Any], chooser: Chooser) -> tuple[Puzzle, Points]:
    grid, around = diagram.view.grid, diagram.around
    if grid.rows > 2:
        raise MisfitError(f"the grid has {grid.rows} rows, and {genre.name} has one")
    if grid.rows == 2:
        heads = [next(iter(diagram.labels.get((0, c), ())), None) for c in range(grid.cols)]
    else:
        heads = [
            next((mark.label for mark in around.marks if mark.slot[:2] == ("top", c)), None) for c in range(grid.cols)
        ]
    options = [read.options_of(label, read.letter) for label in heads]
    if "letters" not in given and not all(options):
        raise MisfitError("not every cell of the row has a letter above it")
    letters = str(given.get("letters") or chooser.choose(("letters",), read.joined(options, ""))).upper()
    if (
        sum(
            bool(labels) and labels[0].text.isdigit() and labels[0].pen < 0.5
            for (r, _), labels in diagram.labels.items()
            if r == grid.rows - 1
        )
        == grid.cols
    ):
        raise PrintedSolutionError(f"this looks like a printed solution of {genre.name}: every cell is filled in")
    puzzle = Puzzle(
        genre.slug,
        1,
        grid.cols,
        letters=letters,
        numbers=() if "numbers" in given else _numbers(around, chooser),
        sums=() if "sums" in given else _sums(around, letters, chooser),
        markers=(Marker(row=0),) if around.pointers else (),
    )
    return puzzle, diagram.view.lattice.mesh[-2:]


def _numbers(around: Around, chooser: Chooser) -> tuple[int, ...]:
    rows = [read.options_of(label, lambda text: read.integer(text.strip(",(){}"))) for label in around.underneath]
    if not rows or not all(rows):
        chooser.problems.append("the row of allowed numbers under the cells cannot be read: pass --set numbers=[...]")
        return ()
    return tuple(chooser.choose(("numbers", i), options) for i, options in enumerate(rows))


def _sums(around: Around, letters: str, chooser: Chooser) -> tuple[tuple[str, int], ...]:
    def convert(text: str) -> tuple[str, int] | None:
        parts = re.fullmatch(r"([^=:]+)[=:]+([^=:]+)", text) or re.fullmatch(r"(\D+)[-(](\d+)\)?", text)
        if not parts:
            return None
        word, total = read.as_letters(parts[1].replace("+", "")), read.integer(parts[2].rstrip(","))
        return (word, total) if word and set(word) <= set(letters) and total is not None else None

    cure = """pass --set 'sums=[["CAB", 11], ...]'"""
    for entries, _ in around.lists:
        rows = [read.options_of(entry.label, convert) for entry in entries]
        if sum(map(bool, rows)) * 2 <= len(rows):
            continue
        for entry, options in zip(entries, rows, strict=True):
            if not options and re.search("[A-Z].*[=0-9]|=", entry.label.text):
                chooser.problems.append(f"the sum that reads as {entry.label.text} does not fit the letters: {cure}")
        return tuple(chooser.choose(("sums", i), options) for i, options in enumerate(filter(None, rows)))
    chooser.problems.append(f"no list of sums in the picture: {cure}")
    return ()
