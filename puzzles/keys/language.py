"""The language in which a key is written: `longest run shaded`, `cells shaded=M unshaded=- right-to-left`."""

from __future__ import annotations

import difflib
import re
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from puzzles.errors import InputError, shown
from puzzles.limits import MAX_GRID_SIDE, MAX_KEY_CHARACTERS, MAX_KEY_SYMBOL
from puzzles.puzzle import Marker

UNKNOWN = "unknown"
"""The key of a puzzle whose booklet asks for one that was not understood. It gives no answer string."""

CELL_ITEMS = ("cells", "sizes", "shapes", "dot-letters", "sources", "paths", "clues")
"""Each of these takes one item from every cell."""
ITEMS = (*CELL_ITEMS, "runs", "segments", "positions", "bridges")
PICKS = ("count", "first", "last", "longest", "shortest", "sum", "product")
PLACES = (
    *("marked", "marked-columns", "dotted", "rows", "columns"),
    *("diagonal", "antidiagonal", "corners", "around-loop"),
)
CLASSES = (
    *("hole", "given", "missing", "end", "horizontal", "vertical", "turn", "straight", "shaded", "odd", "even"),
    *("loop", "unused", "blank", "unshaded", "filled", "other"),
)
"""Kinds of cell. A cell takes the symbol of the first that fits it."""
BACKWARDS = ("right-to-left", "bottom-to-top")
FLAGS = (*BACKWARDS, "last-line-first", "clockwise", "once", "lettered", "joined", "all-digits", "any-symbols")

RELEASED = {
    "contents": "cells",
    "dotted-contents": "cells dotted",
    "letters-only": "cells skip=blank none=X",
    "missing-letters": "cells missing skip=blank rows joined",
    "whole-values": "cells all-digits",
    "galaxy-letters": "dot-letters",
    "tetromino-letters": "shapes unshaded=X",
    "shape-letters": "shapes unshaded=A",
    "dotted-sources": "sources dotted",
    "first-shaded": "first position shaded rows",
    "marked-first-shaded": "first position shaded",
    "shaded-o": "cells shaded=O unshaded=X",
    "shaded-x": "cells shaded=X unshaded=O",
    "shaded-runs": "runs shaded",
    "unshaded-runs": "runs unshaded",
    "all-runs": "runs by-shading",
    "longest-shaded-run": "longest run shaded",
    "shaded-count": "count shaded",
    "region-runs": "runs by-region",
    "loop-turns": "cells turn=L straight=I unused=X",
    "turn-count": "count turn",
    "loop-segments": "segments",
    "longest-loop-segment": "longest segment",
}
"""The names that a file of format 1 may hold."""
NAMES = RELEASED | {"loop-letters": "clues around-loop"}

_OTHER_WORDS = {item.removesuffix("s"): item for item in ITEMS} | {"largest": "longest", "smallest": "shortest"}
_SPLITS = ("by-shading", "by-region")
_CORNERS = {
    "first-row": Marker(0, None),
    "last-row": Marker(-1, None),
    "first-column": Marker(None, 0),
    "last-column": Marker(None, -1),
    "top-left": Marker(0, 0),
    "top-right": Marker(0, -1),
    "bottom-left": Marker(-1, 0),
    "bottom-right": Marker(-1, -1),
}
_LINE = re.compile(r"(?:r([1-9][0-9]{0,3}))?(?:c([1-9][0-9]{0,3}))?")
_WORDS = (*NAMES, *ITEMS, *PICKS, *PLACES, *CLASSES, *FLAGS, *_SPLITS, *_CORNERS, "backwards", UNKNOWN)


class BadKeyError(InputError):
    """A key that is not in the language, or that does not suit its puzzle."""


@dataclass(frozen=True)
class Key:
    """How an answer string is made: a list of items from each line, perhaps cut down to one, and written out."""

    items: str = "cells"
    pick: str | None = None
    only: tuple[str, ...] = ()
    """The classes or values that a cell must all have, to count."""
    skip: tuple[str, ...] = ()
    split: str | None = None
    """What ends a run where no class is named."""
    places: tuple[str | Marker, ...] = ("marked",)
    """A negative index counts from the far side."""
    symbols: tuple[tuple[str, str], ...] = ()
    """For a class or a value, what is written in its place."""
    none: str | None = None
    """What is written for a line that gives no item."""
    flags: frozenset[str] = frozenset()

    @property
    def whole(self) -> bool:
        """Whether the key is a single part that takes every row or column, whatever is marked."""
        return self.places in (("rows",), ("columns",)) and (self.pick is not None or "joined" in self.flags)

    @property
    def marked(self) -> bool:
        """Whether it takes the lines or cells that the diagram marks."""
        return any(place in ("marked", "marked-columns", "dotted") for place in self.places)

    def flagged(self, flag: str) -> Key:
        return replace(self, flags=self.flags | {flag})

    def __str__(self) -> str:
        """Its name if it has one, and otherwise its words."""
        if name := next((name for name in NAMES if parse_key(name) == self), None):
            return name
        named = {marker: word for word, marker in _CORNERS.items()}
        places = [place if isinstance(place, str) else named.get(place) or place.name for place in self.places]
        words = [self.pick, self.items, *(kind if kind in CLASSES else f"only={kind}" for kind in self.only)]
        words += [self.split, *(f"skip={kind}" for kind in self.skip), *(f"{a}={b}" for a, b in self.symbols)]
        words += [None if self.none is None else f"none={self.none}", *(places if places != ["marked"] else ())]
        flags = " ".join(flag for flag in FLAGS if flag in self.flags).replace(" ".join(BACKWARDS), "backwards")
        return " ".join(filter(None, [*words, flags]))


def tidied(text: str) -> str:
    """A key with single spaces, and in lower case but for its symbols."""
    return " ".join(word if "=" in word else word.lower() for word in text.split())


def alternatives(text: str) -> list[Key]:
    """The keys of `A or B`: the second is for a puzzle that lacks the letters that the first needs."""
    if len(text) > MAX_KEY_CHARACTERS:
        raise BadKeyError(f"a key may have at most {MAX_KEY_CHARACTERS} characters")
    return [parse_key(part) for part in tidied(text).split(" or ")]


@lru_cache(maxsize=512)
def parse_key(text: str) -> Key:
    """Words may come in any order. A name stands for its words, and a later word overrides it."""
    words = [each for word in tidied(text).split() for each in (BACKWARDS if word == "backwards" else [word])]
    if not words:
        raise BadKeyError("the key is empty; try `shaded-runs` or `contents`")
    names = [word for word in words if word in NAMES]
    if len(names) > 1:
        raise BadKeyError(f"{names[0]} and {names[1]} are two keys; give one")
    base = parse_key(NAMES[names[0]]) if names else Key()
    said: dict[str, list[Any]] = {}
    for word in words:
        if word not in NAMES:
            part, value = _meaning(word)
            said.setdefault(part, []).append(value)
    for part in ("items", "pick", "split", "none"):
        if len(choices := list(dict.fromkeys(said.get(part, ())))) > 1:
            raise BadKeyError(f"a key cannot take both {shown(choices[0])} and {shown(choices[1])}")
    key = Key(
        said.get("items", [base.items])[0],
        said.get("pick", [base.pick])[0],
        tuple(sorted({*base.only, *said.get("only", ())})),
        tuple(sorted({*base.skip, *said.get("skip", ())})),
        said.get("split", [base.split])[0],
        tuple(dict.fromkeys(said.get("places", base.places))),
        tuple(sorted(dict([*base.symbols, *said.get("symbols", ())]).items(), key=lambda pair: rank(pair[0]))),
        said.get("none", [base.none])[0],
        base.flags.union(said.get("flags", ())),
    )
    _check(key)
    return key


def rank(kind: str) -> tuple[int, str]:
    """Orders classes and values, the most telling first. Only a hole or a given outranks a value."""
    return (CLASSES.index(kind), "") if kind in CLASSES else (CLASSES.index("given"), kind)


def _meaning(word: str) -> tuple[str, Any]:
    """The field of Key that a word sets, and to what."""
    word = _OTHER_WORDS.get(word, word)
    if "=" in word[1:]:
        return _pair(word[: word.index("=", 1)], word[word.index("=", 1) + 1 :])
    parts = {"items": ITEMS, "pick": PICKS, "places": PLACES, "only": CLASSES[:-1], "flags": FLAGS, "split": _SPLITS}
    if part := next((part for part, words in parts.items() if word in words), None):
        return part, word
    if word in _CORNERS:
        return "places", _CORNERS[word]
    if match := _LINE.fullmatch(word):
        if max(int(number or 0) for number in match.groups()) > MAX_GRID_SIDE:
            raise BadKeyError(f"{word} is outside any grid: a side has at most {MAX_GRID_SIDE} cells")
        return "places", Marker(*(int(number) - 1 if number else None for number in match.groups()))
    near = difflib.get_close_matches(word, _WORDS, n=1)
    hint = f"did you mean {near[0]}?" if near and near[0] != word else "docs/answer-keys.md lists them"
    raise BadKeyError(f"{shown(word)} is not a word of a key; {hint}")


def _pair(left: str, right: str) -> tuple[str, Any]:
    if left.lower() in ("only", "skip"):
        return left.lower(), _kind(right)
    if len(right) > MAX_KEY_SYMBOL or re.search("[,;]", right) or not right.isprintable():
        raise BadKeyError(f"{shown(right)} cannot be a symbol: give up to {MAX_KEY_SYMBOL} characters, and no comma")
    return ("none", right) if left.lower() == "none" else ("symbols", (_kind(left), right))


def _kind(text: str) -> str:
    """A class of cell, or a value of the solution."""
    if text.lower() in CLASSES:
        return text.lower()
    if re.fullmatch(r"[0-9]{1,5}|[NESW]{2}|[A-Z+\-/\\#.]", text.upper()):
        return text.upper()
    raise BadKeyError(f"{shown(text)} is neither a value nor a class of cell; there are {', '.join(CLASSES)}")


def _check(key: Key) -> None:
    if key.symbols and key.items not in CELL_ITEMS:
        raise BadKeyError(f"{key.items} are numbers, and take no symbol for {key.symbols[0][0]}")
    if key.split and (key.items != "runs" or key.only):
        raise BadKeyError(f"{key.split} goes with `runs` alone")
    if (key.only or key.skip) and key.items in ("segments", "bridges"):
        raise BadKeyError(f"{key.items} cannot be limited to some cells")
    if key.items == "positions" and not (key.only or key.skip):
        raise BadKeyError("say of which cells the positions are, as in `first position shaded`")
    if "lettered" in key.flags and (key.items != "positions" or key.pick in ("count", "sum", "product")):
        raise BadKeyError("lettered goes with `positions`")
    if "once" in key.flags and key.items not in CELL_ITEMS:
        raise BadKeyError("once goes with a list of cells, such as `shapes` or `sizes`")
    if "clockwise" in key.flags and not {"corners", "around-loop"} & set(key.places):
        raise BadKeyError("clockwise goes with `corners` or `around-loop`")
