"""Turns the fields of a typed puzzle into JSON keys, and remembers where each clue was typed."""

from __future__ import annotations

import difflib
import re
from collections.abc import Callable
from typing import Any

from puzzles import clues
from puzzles.alphabets import plain_signs, tidy_letters
from puzzles.edits import cage_clue, region_matrix
from puzzles.errors import MalformedPuzzleError, shown
from puzzles.formats.json import Warn, check_format
from puzzles.formats.text.matrix import EMPTY, spaced, split_matrix
from puzzles.formats.text.scan import FIELDS, Draft, Field, Token
from puzzles.genre import Board, Genre
from puzzles.grid import SIDES, Cell, Grid
from puzzles.limits import MAX_PUZZLE_CHARACTERS, MAX_SHAPES
from puzzles.puzzle import Address
from puzzles.shapes import PENTOMINOES, TETROMINOES

GIVEN_BLANK = "*"
"""Stands for the clue ".", as a dot is an empty cell."""

_N = "([0-9]{1,4})"
_CELL = f"r{_N}c{_N}"
_BANKS = {"tetrominoes": TETROMINOES, "pentominoes": PENTOMINOES}
_FLAGS = dict.fromkeys(("yes", "true", "y", "1"), True) | dict.fromkeys(("no", "false", "n", "0"), False)
_LETTERS_IN_ALPHABET = 26


class DraftReader:
    """Reads one draft. `keys()` gives its JSON keys, and `placed()` adds a line and column to a fault in them."""

    def __init__(self, draft: Draft, warn: Warn) -> None:
        self._draft = draft
        self._fields = draft.fields
        self._warn = warn
        self._keys: dict[str, Any] = {}
        self._places: dict[Address, Token] = {(name,): field.name for name, field in draft.fields.items()}

    def placed(self, error: MalformedPuzzleError) -> MalformedPuzzleError:
        if not error.at:
            return error
        paths = (error.at[:length] for length in range(len(error.at), 0, -1))
        place = next((self._places[path] for path in paths if path in self._places), Token("", self._draft.line))
        return place.error(str(error))

    def check_version(self) -> None:
        if "format" in self._fields:
            check_format(self._value("format").text)

    def keys(self, genre: Genre) -> dict[str, Any]:
        if sum(len(line.text) for field in self._fields.values() for line in field.lines) > MAX_PUZZLE_CHARACTERS:
            raise MalformedPuzzleError(f"a puzzle may have at most {MAX_PUZZLE_CHARACTERS:,} characters", ("size",))
        for repeat in self._draft.repeated:
            raise repeat.error(f"{shown(repeat.text)} is given twice")
        for name, field in self._fields.items():
            if name not in FIELDS:
                near = difflib.get_close_matches(name, sorted(FIELDS), n=1, cutoff=0.7)
                hint = f" (did you mean {near[0]}?)" if near else ""
                self._warn(f"line {field.name.line}: {shown(field.name.text)} is not a field{hint}; it is ignored")
        self._size()
        for name in ("cells", "regions", "cages"):
            if name in self._fields:
                self._matrix(name, genre)
        if "clues" in self._fields and "cages" not in self._fields:
            raise self._fields["clues"].name.error("there are no cages for these clues")
        self._lists(genre)
        self._infer_size(genre)
        return self._keys

    def side_keys(self, genre: Genre) -> dict[str, Any]:
        """The keys of a draft that has no grid: only what stands beside one."""
        self._lists(genre)
        return self._keys

    def _value(self, name: str) -> Token:
        field = self._fields[name]
        if not field.filled:
            raise field.name.error(f"{field.name.text} has no value")
        self._places[name,] = field.filled[0]
        return field.filled[0]

    def _size(self) -> None:
        if "size" in self._fields:
            size = self._value("size")
            self._places["rows",] = self._places["cols",] = size
            pattern = rf"{_N}\s*(rows?|col\w*)?(?:\s*(?:x|\*|by|,|\s)\s*{_N}\s*(?:rows?|col\w*)?)?"
            first, unit, second = _match(pattern, size, "a size such as 6x8, rows first").groups()
            sides = (int(first), int(second or first))
            self._keys["rows"], self._keys["cols"] = sides[::-1] if (unit or "").startswith("col") else sides
        for name in ("rows", "cols"):
            if name in self._fields:
                self._keys[name] = int(_match(_N, self._value(name), "a number")[1])

    def _infer_size(self, genre: Genre) -> None:
        keys = self._keys
        if genre.board is Board.ROW:
            keys.setdefault("rows", 1)
            keys.setdefault("cols", max(1, keys.get("terms", []).count("?") or len(keys.get("letters", ""))))
        for side, layers in (("rows", ("left", "right", "across")), ("cols", ("top", "bottom", "down"))):
            for layer in layers:
                if layer in keys:
                    keys.setdefault(side, len(keys[layer]))
        for side, other in (("rows", "cols"), ("cols", "rows")):
            if side not in keys and genre.square and other in keys:
                keys[side] = keys[other]
            elif side not in keys:
                raise MalformedPuzzleError("there is no grid; type one, or give its size as in `size: 6x8`", ("size",))

    def _matrix(self, name: str, genre: Genre) -> None:
        keys = self._keys
        size = (keys["rows"], keys["cols"]) if "rows" in keys and "cols" in keys else None
        field = self._fields[name]
        if name == "cells":
            field = Field(field.name, sorted(field.lines + self._draft.tab_rows, key=lambda line: line.line))
        rows = split_matrix(field, size, genre.square, name == "cells" and clues.RING_RUNS in genre.cells)
        keys["rows"], keys["cols"] = len(rows), len(rows[0])
        tokens = {(r, c): token for r, row in enumerate(rows) for c, token in enumerate(row)}
        self._places |= {(name, r): row[0] for r, row in enumerate(rows) if row and name != "cages"}
        self._places |= {(name, *cell): token for cell, token in tokens.items()}
        if name == "cells":
            keys[name] = [[self._clue(token.text, genre) for token in row] for row in rows]
            return
        # Case tells areas apart only where one alphabet would not be enough.
        fold = str.upper if len({token.text for token in tokens.values()}) <= _LETTERS_IN_ALPHABET else str
        labels = {cell: fold(token.text) for cell, token in tokens.items()}
        if name == "regions":
            grid = Grid(len(rows), len(rows[0]))
            keys[name] = region_matrix(grid, grid.components(labels, lambda a, b: labels[a] == labels[b]))
        else:
            self._cages(labels, tokens)

    def _clue(self, text: str, genre: Genre) -> str:
        if clues.BLANK in genre.cells:
            sign = plain_signs(text).upper()
            if sign == GIVEN_BLANK or (sign == "X" and "X" not in self._draft.text("letters").upper()):
                return "."
        return "" if text in EMPTY else text

    def _cages(self, labels: dict[Cell, str], tokens: dict[Cell, Token]) -> None:
        cages: dict[str, dict[str, Any]] = {}
        for cell, label in labels.items():
            if label not in EMPTY:
                self._places.setdefault(("cages", len(cages) - (label in cages)), tokens[cell])
                cages.setdefault(label, {"cells": []})["cells"].append(cell)
        self._keys["cages"] = list(cages.values())
        for item in self._items("clues", "="):
            parts = re.fullmatch(r"(\w+?)=(.*)|([^\W\d_]+):?(.*)", item.text.replace(" ", ""))
            if not parts:
                raise item.error(f"expected a cage's letter and clue, as in A=12+, not {shown(item.text)}")
            label, clue = (part for part in parts.groups() if part is not None)
            cage = cages.get(label) or cages.get(label.upper()) or cages.get(label.lower())
            if cage is None or "op" in cage:
                raise item.error(f"cage {shown(label)} " + ("has two clues" if cage else "is not in the grid"))
            try:
                cage["value"], cage["op"] = cage_clue(clue, ("cages",))
            except MalformedPuzzleError as error:
                raise item.error(str(error)) from None

    def _items(self, name: str, joiners: str = "") -> list[Token]:
        """The items of a list, parted by spaces, commas or lines. Spaces around a joining sign part nothing."""
        pattern = rf"(?:\s?[{joiners}]\s?|[^\s,;])+" if joiners else r"[^\s,;]+"
        lines = self._fields[name].filled if name in self._fields else []
        return [item.stripped() for line in lines for item in line.find(pattern)]

    def _list(self, name: str, items: list[Token], read: Callable[[Token], Any]) -> None:
        if name in self._fields:
            self._keys[name] = [read(item) for item in items]
            self._places |= {(name, i): item for i, item in enumerate(items)}

    def _lists(self, genre: Genre) -> None:
        runs = genre.outside is clues.LINE_RUNS
        for side in SIDES:
            if side in self._fields:
                self._list(side, spaced(self._value(side), runs), lambda item: _outside(item, runs))
        for name in ("fleet", "numbers", "terms", "shape_letters"):
            self._list(name, self._items(name), lambda item: item.text)
        for name in ("across", "down"):
            lines = self._fields[name].filled if name in self._fields else []
            self._list(name, [item.stripped() for line in lines for item in line.find("[^,;]+")], _equation)
        self._list("walls", self._items("walls", "|"), _wall)
        self._list("less", self._items("less", "<>"), _sign)
        self._list("dots", self._items("dots", "="), _dot)
        self._list("starts", self._items("starts"), lambda item: _cells(_CELL, item, "a cell such as r2c5")[0])
        self._list("markers", self._items("markers"), _marker)
        self._list("sums", self._items("sums", "="), _sum)
        if "words" in self._fields:
            self._list("words", _words(self._fields["words"].filled), lambda item: item.text)
        if "shapes" in self._fields:
            self._shapes()
        for name in ("stars", "total", "key"):
            if name in self._fields:
                self._keys[name] = self._value(name).text
        if "letters" in self._fields:
            self._keys["letters"] = tidy_letters(self._value("letters").text)
        if "all_given" in self._fields:
            self._keys["all_given"] = _FLAGS[_match("|".join(_FLAGS), self._value("all_given"), "yes or no")[0]]

    def _shapes(self) -> None:
        bank: list[tuple[str, list[str]]] = []
        for item in self._items("shapes", "="):
            self._places["shapes", len(bank)] = item
            if item.text.lower() in _BANKS:
                bank += [(letter, list(rows)) for letter, rows in _BANKS[item.text.lower()].items()]
            elif len(bank) <= MAX_SHAPES:
                what = "a shape such as L=#./#./##, or tetrominoes or pentominoes"
                letter, picture = _match(r"(?:(\w) ?= ?)?([#./]+)", item, what).groups()
                width = max(map(len, picture.split("/")))
                bank.append((letter or "", [row.ljust(width, ".") for row in picture.split("/")]))
        self._keys["shapes"] = [rows for _, rows in bank]
        if letters := [letter for letter, _ in bank if letter]:
            self._keys.setdefault("shape_letters", letters)
            self._places.setdefault(("shape_letters",), self._fields["shapes"].name)


def _match(pattern: str, item: Token, what: str) -> re.Match[str]:
    if found := re.fullmatch(pattern, plain_signs(item.text).lower()):
        return found
    raise item.error(f"expected {what}, not {shown(item.text)}")


def _cells(pattern: str, item: Token, what: str) -> list[list[int]]:
    numbers = [int(number) - 1 for number in _match(pattern, item, what).groups()]
    return [numbers[start : start + 2] for start in range(0, len(numbers), 2)]


def _outside(item: Token, runs: bool) -> str | list[str] | None:
    if item.text.strip(",") in EMPTY:
        return None
    return item.text.strip(",").split(",") if runs else item.text


def _wall(item: Token) -> list[list[int]]:
    return _cells(rf"{_CELL} ?[-|/] ?{_CELL}", item, "the two cells of a wall, as in r1c1|r1c2")


def _sign(item: Token) -> list[list[int]]:
    cells = _cells(rf"{_CELL}\s?[<>]\s?{_CELL}", item, "two cells and a sign, as in r1c1<r1c2")
    return cells if "<" in plain_signs(item.text) else cells[::-1]


def _dot(item: Token) -> list[int | str]:
    what = "a dot such as r2c3 (in a cell), r2c3-4 (on an edge) or r1-2c3-4=A (on a corner, with its letter)"
    found = _match(rf"r{_N}(?:-{_N})?c{_N}(?:-{_N})?(?:\s?=\s?(\w+))?", item, what)
    dot: list[int | str] = []
    for first, second in (found.group(1, 2), found.group(3, 4)):
        if second and abs(int(second) - int(first)) != 1:
            raise item.error(f"{first} and {second} are not neighbouring lines")
        dot.append(int(first) + int(second or first) - 1)
    return [*dot, found[5] or ""]


def _marker(item: Token) -> dict[str, Any]:
    row, col = _match(rf"(?=.)(?:r{_N})?(?:c{_N})?", item, "a row, column or cell such as r3, c2 or r3c2").groups()
    if row and col:
        return {"cell": [int(row) - 1, int(col) - 1]}
    return {"row": int(row) - 1} if row else {"col": int(col) - 1}


def _sum(item: Token) -> list[str]:
    return list(_match(r"(\w+)\s?=\s?(-?[0-9]+)", item, "a word and its sum, as in CAB=11").groups())


def _equation(item: Token) -> dict[str, Any]:
    bare = item._replace(text=re.sub(r"[\s_.□☐?]", "", item.text))
    ops, rel, value = _match(r"([-+*/:x]*)([=<>])(-?[0-9]+)", bare, "an equation such as _ + _ x _ = 8").groups()
    return {"ops": list(ops), "rel": rel, "value": value}


def _words(lines: list[Token]) -> list[Token]:
    """Words are parted by commas, or stand one to a line; only failing that are they parted by spaces."""
    listed = any(re.search("[,;]", line.text) for line in lines)
    one_each = 2 * sum(len(line.text.split()) == 1 for line in lines) > len(lines)
    items = [item.stripped() for line in lines for item in line.find(r"[^,;\t]+" if listed or one_each else r"\S+")]
    return [item for item in items if item.text]
