"""The fleet and the bank of shapes."""

from __future__ import annotations

from typing import Any

from parsers.outside import options as read
from parsers.reading import Chooser, Option
from puzzles import clues
from puzzles.genre import Genre
from puzzles.shapes import from_rows, letter_of
from vision.around import Around
from vision.detectors.outside.banks import Bank

OTHER_LETTER = 0.97
"""How sure the reading of a shape's letter must be, to count against the shape's usual one."""


def read_fleet(around: Around, genre: Genre, chooser: Chooser) -> dict[str, Any]:
    cure = "pass --set fleet=[4,3,3,...] with the length of each ship"
    if not around.fleets:
        chooser.problems.append(f"no fleet in the picture: {cure}")
        return {}
    if around.is_cut_off(around.fleets[0].box):
        chooser.problems.append(f"the fleet is cut off by the edge of the picture: show all of it, or {cure}")
    elif not around.fleets[0].whole:
        chooser.problems.append(f"part of the fleet cannot be made out: {cure}")
    options = read.distinct(Option(list(fleet.lengths), fleet.chance) for fleet in around.fleets)
    return {"fleet": tuple(chooser.choose(("fleet",), options))}


def read_shapes(around: Around, genre: Genre, chooser: Chooser) -> dict[str, Any]:
    cure = """pass --set 'shapes=[["###", ".#."], ...]'"""
    if not around.banks:
        if clues.SHAPES in genre.needs:
            chooser.problems.append(f"no bank of shapes in the picture: {cure}")
        return {}
    options = read.distinct(Option(_listed(bank), bank.chance) for bank in around.banks)
    taken = chooser.choose(("shapes",), options)
    bank = next(bank for bank in around.banks if _listed(bank) == taken)
    if around.is_cut_off(bank.box):
        chooser.problems.append(f"the bank of shapes is cut off by the edge of the picture: show all of it, or {cure}")
    elif not bank.whole:
        chooser.problems.append(f"part of the bank of shapes cannot be made out: {cure}")
    return {"shapes": bank.forms, "shape_letters": _letters(bank, chooser)}


def _listed(bank: Bank) -> list[list[str]]:
    return [list(form) for form in bank.forms]


def _letters(bank: Bank, chooser: Chooser) -> tuple[str, ...]:
    """The printed letters. Where these are by and large the shapes' usual ones, blurred ones are too."""
    usual = [letter_of(from_rows(form)) for form in bank.forms]
    seen = [read.options_of(label, read.letter) for label in bank.letters]
    clear = [options[0].value if options and options[0].chance >= OTHER_LETTER else None for options in seen]
    others = sum(letter not in (None, name) for letter, name in zip(clear, usual, strict=True))
    agreeing = sum(bool(options) and options[0].value == name for options, name in zip(seen, usual, strict=True))
    if others * 3 <= len(usual) or agreeing > others:
        letters = [
            letter if letter and (not name or options[0].chance == 1) else name
            for letter, name, options in zip(clear, usual, seen, strict=True)
        ]
    else:
        letters = clear
    if None in letters and any(clear):
        chooser.problems.append("""a shape's letter cannot be read: pass --set 'shape_letters=["I", "L", ...]'""")
    return () if None in letters else tuple(map(str, letters))
