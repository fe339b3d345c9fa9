"""A bank of shapes, each with its letter for the answer."""

from __future__ import annotations

from typing import Any, ClassVar

from puzzles import expect, limits, shapes
from puzzles.addresses import fault
from puzzles.clues.kind import Layer
from puzzles.errors import shown
from puzzles.formats import values
from puzzles.formats.text import lines
from puzzles.formats.text.typed import Typed
from puzzles.forms import Form
from puzzles.genre import Genre
from puzzles.grid import Grid
from puzzles.marks import Legend
from puzzles.puzzle import Address, Puzzle

_NAMED = {"tetrominoes": shapes.TETROMINOES, "pentominoes": shapes.PENTOMINOES}


def canonical_shape(rows: tuple[str, ...]) -> tuple[str, ...]:
    return shapes.to_rows(shapes.canonical(shapes.from_rows(rows)))


def _shape(value: Any, at: Address) -> tuple[str, ...]:
    return tuple(values.text(row, at) for row in values.items(value, at, "a list of rows"))


def _lettered(puzzle: Puzzle) -> list[tuple[tuple[str, ...], str]]:
    return list(zip(puzzle.shapes, (*puzzle.shape_letters, *[""] * len(puzzle.shapes)), strict=False))


class Shapes(Layer):
    readers: ClassVar = {"shapes": values.each(_shape), "shape_letters": values.each(values.word)}
    items: ClassVar = {"shapes": "shape", "shape_letters": "the letter of shape"}
    forms: ClassVar = {
        "shapes": Form("Shapes", hint="tetrominoes, pentominoes, or such as I=#### L=#./#./##", long=True)
    }
    one_clue = True

    @property
    def needed_keys(self) -> tuple[str, ...]:
        return ("shapes",)

    def from_text(self, typed: Typed, genre: Genre) -> None:
        typed.take_list("shape_letters", typed.items("shape_letters"))
        if "shapes" not in typed.fields:
            return
        bank: list[tuple[str, list[str]]] = []
        for item in typed.items("shapes", "="):
            typed.places["shapes", len(bank)] = item
            if item.text.lower() in _NAMED:
                bank += [(letter, list(rows)) for letter, rows in _NAMED[item.text.lower()].items()]
            elif len(bank) <= limits.MAX_SHAPES:
                what = "a shape such as L=#./#./##, or tetrominoes or pentominoes"
                letter, picture = item.match(r"(?:(\w) ?= ?)?([#./]+)", what).groups()
                width = max(map(len, picture.split("/")))
                bank.append((letter or "", [row.ljust(width, ".") for row in picture.split("/")]))
        typed.keys["shapes"] = [rows for _, rows in bank]
        if letters := [letter for letter, _ in bank if letter]:
            typed.keys.setdefault("shape_letters", letters)
            typed.places.setdefault(("shape_letters",), typed.fields["shapes"].name)

    def to_text(self, puzzle: Puzzle) -> list[str]:
        return lines.listed(
            "shapes", (f"{letter}=" * bool(letter) + "/".join(rows) for rows, letter in _lettered(puzzle))
        )

    def validate(self, puzzle: Puzzle) -> None:
        expect.at_most(puzzle.shapes, limits.MAX_SHAPES, ("shapes",), "shapes")
        side = limits.MAX_SHAPE_SIDE
        for i, rows in enumerate(puzzle.shapes):
            at = ("shapes", i)
            if set("".join(rows)) - {"."} != {"#"} or len(set(map(len, rows))) != 1:
                raise fault(at, "expected rows of # and . of one length, with at least one #")
            expect.at_most(rows, side, at, "rows")
            expect.at_most(rows[0], side, at, "columns")
            expect.connected(Grid(side, side), shapes.from_rows(rows), at)
        if puzzle.shape_letters:
            expect.length(puzzle.shape_letters, len(puzzle.shapes), ("shape_letters",), "letters, one for each shape")
        for i, letter in enumerate(puzzle.shape_letters):
            if len(letter) != 1 or not letter.isalnum() or letter != letter.upper():
                raise fault(("shape_letters", i), f"{shown(letter)} is not one capital letter")

    def canonical(self, puzzle: Puzzle) -> dict[str, Any]:
        bank = sorted((canonical_shape(rows), letter) for rows, letter in _lettered(puzzle))
        return {"shapes": tuple(rows for rows, _ in bank), "shape_letters": tuple(each for _, each in bank if each)}

    def legend(self, puzzle: Puzzle) -> Legend:
        pictures = ("/".join(rows).replace("#", letter or "#", 1) for rows, letter in _lettered(puzzle))
        return Legend(shapes=tuple(tuple(picture.split("/")) for picture in pictures))
