"""Makes a key of the clauses of an "Answer" text, and of the request that they leave."""

from __future__ import annotations

import re
from dataclasses import replace

from parsers.booklet.answer_text.clauses import KINDS, SLANTS, AnswerClauses
from parsers.booklet.answer_text.kinds import class_of, ways_of
from parsers.booklet.answer_text.measures import measured
from parsers.booklet.answer_text.words import NotUnderstoodError
from puzzles import clues, solutions
from puzzles.genre import Board, Genre
from puzzles.keys import Key, alternatives, parse_key
from puzzles.keys.facets import WRITTEN
from puzzles.keys.language import CELL_ITEMS, CLASSES

_TWINS = str.maketrans("0l1|!Tox", "OIIIIIOX")
"""Symbols that recognition takes for one another."""
_DIAGONALS = {
    **dict.fromkeys(("NW_SE", "FROM_NW"), "diagonal"),
    **dict.fromkeys(("SE_NW", "FROM_SE"), "diagonal bottom-to-top"),
    **dict.fromkeys(("NE_SW", "FROM_NE"), "antidiagonal"),
    **dict.fromkeys(("SW_NE", "FROM_SW"), "antidiagonal bottom-to-top"),
}


def key_requested(clauses: AnswerClauses, genre: Genre, recognised: bool) -> Key:
    """Raises NotUnderstoodError unless the text asks for exactly one thing that a key can give."""
    head = parse_key(measured(clauses, genre))
    words = [*_skips(clauses, head, genre), *_symbols(clauses, head, genre), *_where(clauses, head, genre)]
    totals = head.pick in ("sum", "product") and "LAST_DIGIT" not in clauses.forms
    words += ["all-digits"] * ("ALL_DIGITS" in clauses.forms or totals or genre.board is Board.ROW)
    words += ["any-symbols"] * ("ANY_SYMBOLS" in clauses.forms and not genre.free_key)
    if {"ALL_DIGITS", "LAST_DIGIT"} <= clauses.forms or (genre.board is Board.ROW and "LAST_DIGIT" in clauses.forms):
        raise NotUnderstoodError
    key = parse_key(" ".join([str(head), *words]))
    usual = alternatives(genre.key)[0]
    of_a_value = key.items == "positions" and not set(key.only) <= set(CLASSES) and not key.marked
    if ("JOINED" in clauses.forms or of_a_value) and not key.whole and genre.board is not Board.ROW:
        key = key.flagged("joined")
    if key.only == ("missing",) and usual.only == key.only and key.places == ("rows",):
        key = replace(key, skip=usual.skip).flagged("joined")
    if key.skip and key.skip == usual.skip and key.none is None:
        key = replace(key, none=usual.none)
    if key.items in CELL_ITEMS and not key.pick:
        _check_every_cell_is_named(key, clauses, genre)
    default = {"sizes": ("unshaded", "0"), "paths": ("unused", "X")}.get(key.items, ("blank", "X"))
    key = replace(key, symbols=tuple(pair for pair in key.symbols if pair != default))
    twins = [[(kind, symbol.translate(_TWINS)) for kind, symbol in each.symbols] for each in (key, usual)]
    if recognised and twins[0] == twins[1]:
        key = replace(key, symbols=usual.symbols)
    if "ANY_SYMBOLS" in clauses.forms and key != usual:
        key = key.flagged("any-symbols")
    return key


def _check_every_cell_is_named(key: Key, clauses: AnswerClauses, genre: Genre) -> None:
    """The text must say what to write for a cell that holds nothing. Our own choice might not be the booklet's."""
    named = {*key.skip, *(kind for kind, _ in key.symbols)}
    usual, kind = alternatives(genre.key)[0], genre.solution
    if key.items == "shapes":
        wanted = {"unshaded"}
    elif key.items == "paths":
        wanted = set() if genre.stricter else {"unused"}
    elif key.items == "cells" and not set(kind.facets).isdisjoint(WRITTEN):
        has_blanks = clues.BLANK in genre.cells or kind is solutions.NUMBERS_OR_BLANK
        has_blanks |= "signs" in kind.facets and kind is not solutions.DIAGONALS
        wanted = {"blank"} if has_blanks or ("blank" in usual.skip and not usual.only) else set()
        wanted |= {"shaded"} if "shading" in kind.facets else set()
    else:
        wanted = set()
    if wanted - named and "other" not in named and not key.only:
        raise NotUnderstoodError


def _skips(clauses: AnswerClauses, head: Key, genre: Genre) -> list[str]:
    words = []
    for terms in clauses.skipped:
        if set(terms) - {*KINDS, "CELL", "EACH", "OF", "WITH", "WHERE"}:
            raise NotUnderstoodError
        kind = _on_written(class_of(terms, genre), genre)
        is_black = kind == "#" or (kind == "given" and clues.RUN_SUMS in genre.cells)
        if kind is None or (head.items not in CELL_ITEMS and not is_black and not _excludes(head, kind)):
            raise NotUnderstoodError
        if kind == "given" and head.only == ("shaded",) and genre.solution is solutions.SHADED_LOOP:
            continue
        if head.items in CELL_ITEMS and not is_black and not _excludes(head, kind):
            written_as_nothing = (kind, "") in alternatives(genre.key)[0].symbols
            words.append("missing" if kind == "given" else f"{kind}=" if written_as_nothing else f"skip={kind}")
    return words


def _excludes(head: Key, kind: str) -> bool:
    """Whether the request has left such cells out already."""
    return (*head.only, kind) in (("shaded", "unshaded"), ("unshaded", "shaded"), ("missing", "given"))


def _on_written(kind: str | None, genre: Genre) -> str | None:
    """Where the solver shades nothing, a black cell is one that is printed so."""
    if kind == "shaded" and "shading" not in genre.solution.facets:
        return "#"
    return "shaded" if kind == "blank" and genre.solution is solutions.NUMBERS_OR_BLACK else kind


def _symbols(clauses: AnswerClauses, head: Key, genre: Genre) -> list[str]:
    words = []
    symbols: dict[str, str] = {}
    for terms, symbol in clauses.symbols:
        about_line = bool({"ROW", "COLUMN", "NONE"} & set(terms))
        if head.items not in CELL_ITEMS or head.pick or about_line:
            _check_says_none(terms, head, clauses, genre)
            words += [f"none={symbol}"] * (symbol != "0" or (head.items in CELL_ITEMS and not head.pick))
            continue
        if "RUN" in terms or ("LETTER" in terms and "NOT" not in terms):
            raise NotUnderstoodError
        parts = [part.split() for part in re.split(" (?:OR|AND) ", " ".join(terms))]
        if "DOT" in terms and genre.solution is not solutions.DISCS:
            raise NotUnderstoodError
        said = {"LETTER": "FILLED", "SHAPE": "SHADED"}
        clues_too = "CLUES_TOO" in clauses.forms or any("CLUE" in each for each, _ in clauses.symbols)
        kinds = [
            kind
            for part in parts
            for kind in ways_of(part, genre) or [class_of([said.get(term, term) for term in part], genre, clues_too)]
        ]
        if "NOT" in terms and len(set(kinds)) > 1:
            raise NotUnderstoodError
        for kind in kinds:
            kind = "other" if kind is None and "NOT" in terms else _on_written(kind, genre)
            if kind is None or symbols.setdefault(kind, symbol) != symbol:
                raise NotUnderstoodError
    return words + [f"{kind}={symbol}" for kind, symbol in _tidied(symbols, genre).items()]


def _tidied(symbols: dict[str, str], genre: Genre) -> dict[str, str]:
    """The same symbols, with the plainest name for each class."""
    if genre.solution is solutions.ARROWS and symbols.items() <= dict(alternatives(genre.key)[0].symbols).items():
        # The rows that are marked are the top and bottom ones, with no level arrow and no box at the corners.
        return dict(alternatives(genre.key)[0].symbols) if {"NW", "N", "NE"} <= symbols.keys() else symbols
    if "#" in symbols:
        symbols["hole"] = symbols["#"]
    if {"turn", "straight"} <= symbols.keys() and len(symbols) == 3:
        (third,) = symbols.keys() - {"turn", "straight"}
        if third == "other" or (third == "shaded" and "unused cell" in genre.wording.shaded):
            symbols["unused"] = symbols.pop(third)
    if "given" in symbols and symbols["given"] == symbols.get("unshaded") and genre.kind_of("1"):
        del symbols["given"]
    if "other" in symbols and len(symbols) == 2 and (one := symbols.keys() & {"shaded", "unshaded"}):
        symbols["unshaded" if "shaded" in one else "shaded"] = symbols.pop("other")
    elif "other" in symbols and len(symbols) == 1:
        raise NotUnderstoodError
    return symbols


def _check_says_none(terms: list[str], head: Key, clauses: AnswerClauses, genre: Genre) -> None:
    """A symbol for a whole line must be that for a line with nothing of what is asked for."""
    denied = {"NONE", "NOT"} & set(terms)
    kinds = [term for term in terms if term in KINDS and term != "NOT"]
    if kinds == ["EMPTY"] and not denied:
        return
    if kinds and head.items == "segments" and set(kinds) <= {"LOOP", "HORIZONTAL", "VERTICAL"} and denied:
        return
    kind = class_of(kinds, genre)
    if not (denied and kind in (None, *head.only)) and not ("EACH" in terms and kind and _excludes(head, kind)):
        raise NotUnderstoodError


def _where(clauses: AnswerClauses, head: Key, genre: Genre) -> list[str]:
    places, ways, axes = clauses.places, set(clauses.ways), clauses.axes
    if not places and head.only == ("missing",):
        places, axes = ["rows"], {"ROW"}
    if head.items == "positions" and ways & {"LEFTWARDS", "UPWARDS", "BACKWARDS"} and not head.pick:
        raise NotUnderstoodError
    if any("diagonal" in place for place in places):
        return _diagonal(places, ways)
    if places == ["corners"]:
        if ways - {"FROM_NW", "CLOCKWISE", "IN_READING_ORDER", "RIGHTWARDS", "DOWNWARDS"}:
            raise NotUnderstoodError
        if (head.pick is None and ("CLOCKWISE" in ways) != ("FROM_NW" in ways)) or (head.pick is None and not ways):
            raise NotUnderstoodError
        return ["corners", *["clockwise"] * ("CLOCKWISE" in ways)]
    if ways & {*SLANTS, "CLOCKWISE"} or (len(places) > 1 and {"marked", "dotted", "corners"} & set(places)):
        raise NotUnderstoodError
    if {"RIGHTWARDS", "LEFTWARDS"} <= ways or {"DOWNWARDS", "UPWARDS"} <= ways:
        raise NotUnderstoodError
    if len(places) > 1 and ways & {"LEFTWARDS", "UPWARDS", "BACKWARDS"}:
        raise NotUnderstoodError
    if places == ["dotted"] and (ways - {"RIGHTWARDS", "LEFTWARDS"} or head.pick not in (None, "sum", "product")):
        raise NotUnderstoodError
    if places == ["marked"] and axes == {"COLUMN"}:
        places = ["marked-columns"]
    if not places and alternatives(genre.key)[0].places == ("dotted",):
        places = ["dotted"]
    if genre.board is Board.ROW and places == ["rows"]:
        places = []
    directions = _directions(ways, axes or {"ROW"}, head, clauses.forms)
    if "last-line-first" in directions and places not in ([], ["marked"], ["marked-columns"], ["rows"], ["columns"]):
        raise NotUnderstoodError
    if places in ([], ["marked"]) and len(axes) < 2 and "right-to-left" in directions:
        # A text that speaks only of rows may still have a column marked.
        directions.append("bottom-to-top")
    return [*places, *directions]


def _directions(ways: set[str], axes: set[str], head: Key, forms: set[str]) -> list[str]:
    """A way along the lines turns each of them round. One across them turns their order."""
    words = []
    if "BACKWARDS" in ways:
        if ways - {"BACKWARDS"} - {"DOWNWARDS" if axes == {"ROW"} else ""} or head.pick:
            raise NotUnderstoodError
        ways = {"LEFTWARDS" if axis == "ROW" else "UPWARDS" for axis in axes}
    for way, axis, word in (("LEFTWARDS", "ROW", "right-to-left"), ("UPWARDS", "COLUMN", "bottom-to-top")):
        if f"COUNTED_{way}" in forms and axis not in axes:
            raise NotUnderstoodError
        if f"COUNTED_{way}" in forms or (way in ways and axis in axes):
            words.append(word)
        elif way in ways:
            words.append("last-line-first")
    return words


def _diagonal(places: list[str], ways: set[str]) -> list[str]:
    slants = [_DIAGONALS[way] for way in ways if way in _DIAGONALS]
    if len(places) > 1 or len(ways) > 1 or (places == ["diagonal"] and not slants):
        raise NotUnderstoodError
    if slants and places == ["antidiagonal"] and not slants[0].startswith("anti"):
        raise NotUnderstoodError
    if slants:
        return slants
    main = places == ["main diagonal"]
    upwards = {"UPWARDS", "LEFTWARDS" if main else "RIGHTWARDS", *["BACKWARDS"] * main}
    downwards = {"DOWNWARDS", "RIGHTWARDS" if main else "LEFTWARDS"}
    if ways - upwards - downwards or not (ways or main):
        raise NotUnderstoodError
    return ["diagonal" if main else "antidiagonal", *["bottom-to-top"] * bool(ways & upwards)]
