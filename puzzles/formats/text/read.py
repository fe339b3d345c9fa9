"""Turns the fields of a typed puzzle into JSON keys, and remembers where each clue was typed."""

from __future__ import annotations

import difflib
from dataclasses import replace
from typing import Any

from puzzles import clues
from puzzles.alphabets import plain_signs
from puzzles.errors import MalformedPuzzleError, shown
from puzzles.formats.json import Warn, check_format
from puzzles.formats.text.matrix import EMPTY_CELLS, spaced
from puzzles.formats.text.scan import FIELDS, Draft
from puzzles.formats.text.tokens import NUMBER, Token
from puzzles.formats.text.typed import Typed
from puzzles.genre import Board, Genre
from puzzles.grid import SIDES
from puzzles.limits import MAX_PUZZLE_CHARACTERS

GIVEN_BLANK = "*"
"""Stands for the clue ".", as a dot is an empty cell."""
_OWN_WORK = ("solution", "attempt", "progress", "work")


class DraftReader:
    """Reads one draft. `keys()` gives its JSON keys, and `placed()` adds a line and column to a fault in them."""

    def __init__(self, draft: Draft, warn: Warn) -> None:
        self._draft = draft
        self._warn = warn
        fields = dict(draft.fields)
        if "cells" in fields:
            rows = sorted(fields["cells"].lines + draft.tab_rows, key=lambda line: line.line)
            fields["cells"] = replace(fields["cells"], lines=rows)
        self._typed = Typed(fields)

    def placed(self, error: MalformedPuzzleError) -> MalformedPuzzleError:
        if not error.at:
            return error
        places = self._typed.places
        paths = (error.at[:length] for length in range(len(error.at), 0, -1))
        return next((places[path] for path in paths if path in places), Token("", self._draft.line)).error(str(error))

    def check_version(self) -> None:
        if "format" in self._typed.fields:
            check_format(self._typed.value("format").text)

    def variants(self) -> list[str]:
        return [item.text for item in self._typed.items("variants")]

    def keys(self, genre: Genre) -> dict[str, Any]:
        typed = self._typed
        if sum(len(line.text) for field in typed.fields.values() for line in field.lines) > MAX_PUZZLE_CHARACTERS:
            raise MalformedPuzzleError(f"a puzzle may have at most {MAX_PUZZLE_CHARACTERS:,} characters", ("size",))
        for repeat in self._draft.repeated:
            raise repeat.error(f"{shown(repeat.text)} is given twice")
        for name, field in typed.fields.items():
            if name not in FIELDS:
                meant = "entries" if name.endswith(_OWN_WORK) else name
                near = difflib.get_close_matches(meant, sorted(FIELDS), n=1, cutoff=0.7)
                hint = f" (did you mean {near[0]}?)" if near else ""
                self._warn(f"line {field.name.line}: {shown(field.name.text)} is not a field{hint}; it is ignored")
        self._size()
        if "cells" in typed.fields:
            rows = typed.grid("cells", genre, commas_join=bool(genre.kind_of("1 1")))
            typed.keys["cells"] = [[self._clue(token.text, genre) for token in row] for row in rows]
        self.side_keys(genre)
        if "entries" in typed.fields:
            typed.keys["entries"] = [[token.text for token in row] for row in self._entries(genre)]
        self._infer_size(genre)
        return typed.keys

    def side_keys(self, genre: Genre) -> dict[str, Any]:
        """The keys of all but the cells. A draft that has only what stands beside a grid needs no size for this."""
        typed = self._typed
        stacked = bool(genre.outside and genre.outside.stacked)
        for side in SIDES:
            if side in typed.fields:
                typed.take_list(side, spaced(typed.value(side), stacked), lambda item: _outside(item, stacked))
        for layer in clues.layers_for(genre):
            layer.from_text(typed, genre)
        typed.take_one("key")
        typed.take_flag("strict")
        return typed.keys

    def _entries(self, genre: Genre) -> list[list[Token]]:
        """Commas part the cells, unless they stand in clues that were copied along, as in Tapa."""
        try:
            return self._typed.grid("entries", genre)
        except MalformedPuzzleError:
            return self._typed.grid("entries", genre, commas_join=bool(genre.kind_of("1 1")))

    def _size(self) -> None:
        typed = self._typed
        if "size" in typed.fields:
            size = typed.value("size")
            typed.places["rows",] = typed.places["cols",] = size
            pattern = rf"{NUMBER}\s*(rows?|col\w*)?(?:\s*(?:x|\*|by|,|\s)\s*{NUMBER}\s*(?:rows?|col\w*)?)?"
            first, unit, second = size.match(pattern, "a size such as 6x8, rows first").groups()
            sides = (int(first), int(second or first))
            typed.keys["rows"], typed.keys["cols"] = sides[::-1] if (unit or "").startswith("col") else sides
        for name in ("rows", "cols"):
            typed.take_one(name, lambda item: int(item.match(NUMBER, "a number")[1]))

    def _infer_size(self, genre: Genre) -> None:
        keys = self._typed.keys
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

    def _clue(self, text: str, genre: Genre) -> str:
        if genre.kind_of("."):
            sign = plain_signs(text).upper()
            if sign == GIVEN_BLANK or (sign == "X" and "X" not in self._draft.text("letters").upper()):
                return "."
        return "" if text == "." or (text in EMPTY_CELLS and not genre.kind_of(plain_signs(text))) else text


def _outside(item: Token, stacked: bool) -> str | list[str] | None:
    if item.text.strip(",") in EMPTY_CELLS:
        return None
    return item.text.strip(",").split(",") if stacked else item.text
