"""The fields of one typed puzzle on their way to JSON keys. Each kind of clue takes its own from here."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from puzzles.formats.text.matrix import split_matrix
from puzzles.formats.text.tokens import Field, Token
from puzzles.genre import Genre
from puzzles.grid import Cell
from puzzles.puzzle import Address

_FLAGS = dict.fromkeys(("yes", "true", "y", "1"), True) | dict.fromkeys(("no", "false", "n", "0"), False)
_LETTERS_IN_ALPHABET = 26


class Typed:
    def __init__(self, fields: Mapping[str, Field]) -> None:
        self.fields = fields
        self.keys: dict[str, Any] = {}
        self.places: dict[Address, Token] = {(name,): field.name for name, field in fields.items()}
        """Where each clue was typed."""

    def value(self, name: str) -> Token:
        field = self.fields[name]
        if not field.filled:
            raise field.name.error(f"{field.name.text} has no value")
        self.places[name,] = field.filled[0]
        return field.filled[0]

    def lines(self, name: str) -> list[Token]:
        return self.fields[name].filled if name in self.fields else []

    def items(self, name: str, joiners: str = "") -> list[Token]:
        """The items of a list, parted by spaces, commas or lines. Spaces around a joining sign part nothing."""
        pattern = rf"(?:\s?[{joiners}]\s?|[^\s,;])+" if joiners else r"[^\s,;]+"
        return [item.stripped() for line in self.lines(name) for item in line.find(pattern)]

    def take_one(self, name: str, read: Callable[[Token], Any] = lambda item: item.text) -> None:
        if name in self.fields:
            self.keys[name] = read(self.value(name))

    def take_flag(self, name: str) -> None:
        self.take_one(name, lambda item: _FLAGS[item.match("|".join(_FLAGS), "yes or no")[0]])

    def take_list(
        self, name: str, items: Sequence[Token], read: Callable[[Token], Any] = lambda item: item.text
    ) -> None:
        if name in self.fields:
            self.keys[name] = [read(item) for item in items]
            self.places |= {(name, i): item for i, item in enumerate(items)}

    def grid(self, name: str, genre: Genre, commas_join: bool = False) -> list[list[Token]]:
        """The cells of a typed grid, which also gives the puzzle its size."""
        keys = self.keys
        size = (keys["rows"], keys["cols"]) if "rows" in keys and "cols" in keys else None
        rows = split_matrix(self.fields[name], size, genre.square, commas_join)
        keys["rows"], keys["cols"] = len(rows), len(rows[0])
        self.places |= {(name, r): row[0] for r, row in enumerate(rows) if row}
        self.places |= {(name, r, c): token for r, row in enumerate(rows) for c, token in enumerate(row)}
        return rows

    def areas(self, name: str, genre: Genre) -> dict[Cell, str]:
        """Each cell's label in a grid of areas. Case tells them apart only where one alphabet is not enough."""
        labels = {(r, c): token.text for r, row in enumerate(self.grid(name, genre)) for c, token in enumerate(row)}
        fold = str.upper if len(set(labels.values())) <= _LETTERS_IN_ALPHABET else str
        return {cell: fold(label) for cell, label in labels.items()}
