"""What the request of an "Answer" text measures: the lengths of runs, a count, a position, or each cell."""

from __future__ import annotations

import re

from parsers.booklet.answer_text.clauses import KINDS, AnswerClauses
from parsers.booklet.answer_text.kinds import class_of
from parsers.booklet.answer_text.words import NotUnderstoodError
from puzzles import solutions
from puzzles.genre import Board, Genre
from puzzles.keys import alternatives
from puzzles.keys.facets import WRITTEN

_GLUE = {",", "(", ")", "=", "OF", "FOR", "WITH", "WHERE", "EACH", "AND", "OR", "ROW", "COLUMN", "LINE", "AS"}
_HELD = {"CONTENTS", "LETTER", "NUMBER", "DIGIT"}
_PICKS = {
    "LONGEST": "longest",
    "SHORTEST": "shortest",
    "FIRST": "first",
    "LAST": "last",
    "SUM": "sum",
    "PRODUCT": "product",
}
_ENDS = {
    "LEFTMOST": ("ROW", "first"),
    "RIGHTMOST": ("ROW", "last"),
    "TOPMOST": ("COLUMN", "first"),
    "BOTTOMMOST": ("COLUMN", "last"),
}
_ONE_CELL_THINGS = (solutions.STARS, solutions.MINES, solutions.LAMPS, solutions.TENTS)
_ROUND_THE_LOOP = {"FROM_A", "TO_THE_RIGHT", "ROUND_THE_LOOP", "BACK_TO_A"}
_KIND = "|".join(KINDS)
_ASKS = "(?:CONTENTS|LETTER|NUMBER|DIGIT|LENGTH|SIZE|HOW_MANY|SUM|PRODUCT|POSITION|COLUMN_NUMBER|ROW_NUMBER)"
_CUTS = "(?:SUM|PRODUCT|HOW_MANY|LONGEST|SHORTEST|FIRST|LAST|LEFTMOST|RIGHTMOST|TOPMOST|BOTTOMMOST)"
_TWO_REQUESTS = rf" {_ASKS} .*\b(?:AND|OR|WITH) (?:{_ASKS} OF )?{_CUTS} (?!.*_NUMBER)| {_CUTS} .*\b(?:AND|OR) {_ASKS} "
"""As in "the digits and their sum"."""
_ADRIFT = rf" HOW_MANY (?:ROW|COLUMN|LINE) |(?<!LOOP) NOT (?!(?:(?:OF|WITH|CELL) )*(?:{_KIND}) )"
"""A count of the lines themselves, or a "not" that stands before no class of cell."""
_REWRITES = (
    (r"(?<=EACH CELL , )NUMBER OF LOOP", "NUMBER LOOP"),
    (r"NUMBER OF(?! EACH| LOOP EACH| (?:MARKED |DOTTED )?$)", "HOW_MANY"),
    (r"(UN)?SHADED(?:_THING)? (?:CELL |RUN )?(?:AND|OR) (?(1)|UN)SHADED(?:_THING)?(?: DOT)?", "EITHER_COLOUR"),
    (r"INSIDE (?:AND|OR) OUTSIDE(?: LOOP)?", "EITHER_COLOUR"),
    (r"HORIZONTAL (?:OR |AND |\( )VERTICAL", ""),
    (
        rf"HOW_MANY(?= (?:(?:{_KIND}|EITHER_COLOUR|CONSECUTIVE) )*CELL (?:OF )?(?:\w+ )*?(?:RUN|REGION))",
        "LENGTH IN_CELLS",
    ),
    (r"HOW_MANY(?= CONSECUTIVE (?!.*RUN))", "LENGTH IN_CELLS"),
    (r"\( EITHER_COLOUR \)", "EITHER_COLOUR"),
    (r"(?<=LETTER OF )RUN", "SHAPE"),
    (r"HOW_MANY HOW_MANY", "HOW_MANY"),
    (r"EACH (?:OF )?CELL", "PER_CELL"),
)


class _Request:
    """The terms of the request. Each must be used, and whatever is left over was not understood."""

    def __init__(self, clauses: AnswerClauses, genre: Genre) -> None:
        text = f" {' '.join(clauses.request)} "
        for pattern, term in _REWRITES:
            text = re.sub(rf"(?<= )(?:{pattern})(?= )", term, text)
        named = {term for term in text.split() if term in ("ROW", "COLUMN")}
        self.axes = clauses.axes or named or {"ROW"}
        if named - self.axes or (named and not clauses.places and " ROW CONTENTS " not in text):
            raise NotUnderstoodError
        # Several places may be joined by "then", but two requests may not.
        glue = _GLUE | ({"THEN"} if set(text.split()) <= {*_GLUE, *_HELD, "THEN", "CELL"} and clauses.places else set())
        if re.search(_TWO_REQUESTS, text) or re.search(_ADRIFT, text):
            raise NotUnderstoodError
        self.terms = [term for term in text.split() if term not in glue]
        self.clauses, self.genre, self.facets = clauses, genre, genre.solution.facets

    def take(self, *wanted: str) -> list[str]:
        taken = [term for term in self.terms if term in wanted]
        self.terms = [term for term in self.terms if term not in wanted]
        return taken

    def kind(self) -> str:
        return class_of(self.take(*KINDS), self.genre, "CLUES_TOO" in self.clauses.forms) or ""

    def pick(self, *allowed: str) -> str:
        """The one word that cuts the list down, if any."""
        picks = set()
        for term in self.take(*_PICKS, *_ENDS):
            axis, end = _ENDS.get(term, ("", ""))
            turned = {"ROW": {"LEFTWARDS", "COUNTED_LEFTWARDS"}, "COLUMN": {"UPWARDS", "COUNTED_UPWARDS"}}.get(
                axis, set()
            )
            if axis and self.axes != {axis}:
                raise NotUnderstoodError
            backwards = bool(turned & (self.clauses.ways | self.clauses.forms))
            picks.add(_PICKS.get(term) or (_other_end(end) if backwards else end))
        if len(picks) > 1 or not picks <= set(allowed):
            raise NotUnderstoodError
        return picks.pop() if picks else ""


def measured(clauses: AnswerClauses, genre: Genre) -> str:
    """The words of the key that say what is taken from a line."""
    request = _Request(clauses, genre)
    said = set(request.terms)
    totals = request.take("TOTAL") or said & {"SUM", "PRODUCT"}
    several = len(clauses.places) > 1 or set(clauses.places) & {"marked", "rows", "columns"}
    if (totals and not clauses.line_by_line and several) or (
        not clauses.places and genre.board is not Board.ROW and (totals or said & {"HOW_MANY", *_PICKS, *_ENDS})
    ):
        raise NotUnderstoodError
    if said >= _ROUND_THE_LOOP:
        request.take(*_ROUND_THE_LOOP, "LETTER", "CLUE")
        words = "loop-letters"
    elif said & {"COLUMN_NUMBER", "ROW_NUMBER", "POSITION"}:
        words = _positions(request)
    elif said & {"RUN", "CONSECUTIVE"} or ({"LENGTH", "REGION"} <= said and "PER_CELL" not in said):
        words = _runs(request)
    elif said == {"HOW_MANY", "BRIDGE"}:
        request.take(*said)
        words = "bridges"
    elif "HOW_MANY" in said:
        words = _count(request)
    else:
        words = _cells(request)
    if request.terms or ("LETTERED" in clauses.forms and "lettered" not in words):
        raise NotUnderstoodError
    return words + " once" * ("ONCE" in clauses.forms)


def _other_end(pick: str) -> str:
    return {"first": "last", "last": "first"}.get(pick, pick)


def _positions(request: _Request) -> str:
    numbers = set(request.take("COLUMN_NUMBER", "ROW_NUMBER"))
    request.take("POSITION", "CELL", "PER_CELL")
    crossing = {"ROW" if number == "COLUMN_NUMBER" else "COLUMN" for number in numbers}
    if crossing and crossing != request.axes and not (crossing == {"ROW"} and "ROW" in request.axes):
        raise NotUnderstoodError
    pick, kind, ways = request.pick("first", "last", "sum"), request.kind(), request.clauses.ways
    values = [term for term in request.terms if term.startswith("$")]
    if len(values) == 1 and not kind and not set(request.facets).isdisjoint(WRITTEN):
        kind = f"only={request.take(*values)[0][1:]}"
        request.take("DIGIT", "LETTER", "NUMBER")
    against = {"LEFTWARDS" if axis == "ROW" else "UPWARDS" for axis in request.axes} & ways
    if not kind or (against and not numbers):
        raise NotUnderstoodError
    if against and pick:
        # "The first from the right" still has its own column's number.
        ways -= against
        pick = _other_end(pick)
    lettered = request.take("LETTER")
    if bool(lettered) < ("LETTERED" in request.clauses.forms):
        raise NotUnderstoodError
    return f"{pick} positions {kind}" + " lettered" * bool(lettered)


def _runs(request: _Request) -> str:
    counted, lengths = request.take("HOW_MANY"), request.take("LENGTH", "SIZE")
    regions, in_cells = request.take("REGION", "DIVIDED"), request.take("IN_CELLS")
    cells = request.take("CELL")
    request.take("RUN", "CONSECUTIVE")
    pick = request.pick("longest", "shortest", "first", "last", "sum", "product")
    if (
        len(counted) > 1
        or (counted and (lengths or pick))
        or not (counted or lengths or pick in ("longest", "shortest"))
    ):
        raise NotUnderstoodError
    if (
        in_cells
        and not (pick or regions)
        and not {"EACH", "CONSECUTIVE", "LENGTH", "SIZE"} & set(request.clauses.request)
    ):
        # "The number of cells in the segments" may be one total.
        raise NotUnderstoodError
    pick = "count" if counted else pick
    if request.take("EITHER_COLOUR"):
        return f"{pick} runs by-shading"
    along = {"HORIZONTAL" if axis == "ROW" else "VERTICAL" for axis in request.axes}
    lined = {"LOOP", "STRAIGHT", *along}
    if "loop" in request.facets and set(request.terms) <= lined and not cells and not regions:
        if in_cells or (counted and not along & set(request.terms)):
            raise NotUnderstoodError
        request.take(*lined)
        return f"{pick} segments"
    request.take(*along) if "loop" not in request.facets else None
    if kind := request.kind():
        request.take("DOT") if request.genre.solution is solutions.DISCS else None
        if regions or kind in ("horizontal", "vertical") or (in_cells and kind in ("loop", "straight")):
            raise NotUnderstoodError
        return f"{pick} runs {kind}"
    if "regions" not in request.facets:
        raise NotUnderstoodError
    request.take("SHAPE")
    return f"{pick} runs by-region"


def _count(request: _Request) -> str:
    things = {"SHADED_THING", "UNSHADED_THING"} & set(request.terms)
    cells = request.take("CELL") or any(noun.endswith("cell") for noun in request.genre.wording.shaded)
    if len(request.take("HOW_MANY")) > 1 or (things and not cells and request.genre.solution not in _ONE_CELL_THINGS):
        raise NotUnderstoodError
    if request.take("DIGIT", "NUMBER", "LETTER") and not set(request.terms) & set(KINDS):
        return "count filled"
    request.take("DOT") if request.genre.solution is solutions.DISCS else None
    kind = request.kind()
    if kind in ("", "other") or (kind in ("loop", "straight", "horizontal", "vertical") and not cells):
        raise NotUnderstoodError
    return f"count {kind}"


def _cells(request: _Request) -> str:
    genre, clauses = request.genre, request.clauses
    written = not set(request.facets).isdisjoint(WRITTEN)
    held, each_cell = set(request.take(*_HELD)), request.take("PER_CELL")
    cells = request.take("CELL")
    if genre.board is Board.ROW:
        request.take("REPLACEMENT", "MISSING")
        return "cells"
    pick = request.pick("first", "last", "sum", "product", "longest", "shortest")
    usual = alternatives(genre.key)[0].items
    once = "ONCE" in clauses.forms
    if request.take("SIZE", "LENGTH", "AREA") and (each_cell or once):
        if not request.take("REGION", "SHAPE", "SHADED_THING"):
            raise NotUnderstoodError
        return f"{pick} cells" if genre.solution is solutions.SIZES else f"{pick} sizes"
    if {"SIZE", "LENGTH", "AREA"} & set(clauses.request):
        raise NotUnderstoodError
    if "LETTER" in held and usual == "dot-letters" and (each_cell or cells or once):
        request.take("INSIDE", "DOT", "REGION", "SHAPE", "IF", "SHADED")
        return f"{pick} dot-letters"
    if usual in ("sources", "paths") and held and request.take("LOOP"):
        request.take("CLUE")
        return f"{pick} {usual}"
    if "LETTER" in held and request.take("SHAPE", "SHADED_THING"):
        # "The letters of the pentominoes in the row" may give one for each piece, or one for each cell.
        if not (each_cell or cells or once or clauses.symbols):
            raise NotUnderstoodError
        if not written:
            return f"{pick} shapes" + " skip=unshaded" * bool(request.take("SHADED") or once)
    if written and not held and not each_cell and not cells and "LAST_DIGIT" in clauses.forms and clauses.line_by_line:
        # "For each row, enter the last digit" asks for a cell, or else for nothing.
        raise NotUnderstoodError
    if not (held or each_cell or cells or clauses.places) or not (written or clauses.symbols):
        raise NotUnderstoodError
    if (
        written
        and not request.take("INSIDE")
        and "LETTER" in held
        and "letters" not in request.facets
        and not clauses.symbols
    ):
        raise NotUnderstoodError
    kind = request.kind()
    if kind and not written:
        raise NotUnderstoodError
    filled = pick in ("first", "last") and held - {"CONTENTS"} and not kind
    return f"{pick} cells {'filled' if filled else '' if kind == 'unshaded' else kind}"
