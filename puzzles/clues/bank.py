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
from puzzles.marks import BankShape, Legend, Listing
from puzzles.puzzle import Address, Puzzle
from puzzles.sight.chances import as_letter, distinct, legible
from puzzles.sight.choices import Option
from puzzles.sight.parser import Parser

OTHER_LETTER = 0.97
"""How sure the reading of a shape's letter must be, to count against the shape's usual one."""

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
    in_legend = True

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

    def read(self, parser: Parser) -> dict[str, Any]:
        cure, banks = """pass --set 'shapes=[["###", ".#."], ...]'""", parser.legend.banks
        if not banks:
            if self in parser.genre.needs:
                parser.problems.append(f"no bank of shapes in the picture: {cure}")
            return {}
        listed = [[list(shape.rows) for shape in bank.items] for bank in banks]
        options = distinct(Option(forms, bank.chance) for forms, bank in zip(listed, banks, strict=True))
        bank = banks[listed.index(parser.choose(("shapes",), options))]
        parser.check_whole(bank, "the bank of shapes", cure)
        return {"shapes": tuple(shape.rows for shape in bank.items), "shape_letters": _read_letters(bank, parser)}


def _read_letters(bank: Listing[BankShape], parser: Parser) -> tuple[str, ...]:
    """The printed letters. Where these are by and large the shapes' usual ones, blurred ones are too."""
    usual = [shapes.letter_of(shapes.from_rows(shape.rows)) for shape in bank.items]
    seen = [legible(shape.letter, as_letter) for shape in bank.items]
    letters = clear = [options[0].value if options and options[0].chance >= OTHER_LETTER else None for options in seen]
    others = sum(letter not in (None, name) for letter, name in zip(clear, usual, strict=True))
    agreeing = sum(bool(options) and options[0].value == name for options, name in zip(seen, usual, strict=True))
    if others * 3 <= len(usual) or agreeing > others:
        letters = [
            letter if letter and (not name or options[0].chance == 1) else name
            for letter, name, options in zip(clear, usual, seen, strict=True)
        ]
    if None in letters and any(clear) and "shape_letters" not in parser.given:
        parser.problems.append("""a shape's letter cannot be read: pass --set 'shape_letters=["I", "L", ...]'""")
    return () if None in letters else tuple(map(str, letters))
