"""Rules that are printed under one of our genres' names but plainly differ from ours."""

from __future__ import annotations

import re
from typing import NamedTuple

from parsers.booklet.prose import sentences
from puzzles.catalogue import Catalogue
from puzzles.genre import Genre

_ORDINALS = ("first", "second", "third", "fourth")
_SCOPE = re.compile(rf"\b(?:in|for) the ({'|'.join(_ORDINALS)}) (?:puzzle|grid)")
_DENIED = re.compile(r"ignor|disregard|regardless|without|instead of|rather than|\bnot?\b|n['’]t")

_EVERY_GENRE = (
    ("the grid wraps around", r"wraps? around|toroidal|\btorus\b"),
    (
        "some clues are false",
        r"(?:clues?|numbers?) (?:\w+ ){0,4}(?:is|are) (?:false|wrong|lying|incorrect|a lie)|off by (?:one|1)",
    ),
    (
        "the clues are in cipher",
        r"(?:digits|numbers|clues) (?:have been|are) (?:replaced (?:by|with) letters|encrypted|encoded)",
    ),
)
_NO_REPEATS = (
    "digits may not repeat in a cage",
    r"(?:not|never|cannot) (?:be )?repeat\w* (?:with)?in (?:a|any|each|the same) (?:cage|region)",
)
_BY_GENRE = {
    "arithmetic-square": (("operators take precedence", r"order of operations|precedence|multiplication.* before"),),
    "sudoku": (
        ("the diagonals count too", r"(?:main|marked|both|two|long) diagonals"),
        ("there are further constraints", r"knight|consecutive|\bcages?\b|thermometer|diagonally"),
    ),
    "skyscrapers": (
        (
            "the clues are sums or products",
            r"(?:sum|product) of (?:the )?(?:\w+ ){0,2}(?:heights|skyscrapers|buildings)",
        ),
        ("some cells stay empty", r"(?:remain|stay|left|leave)s? (?:\w+ ){0,2}(?:empty|blank)|\bparks?\b"),
    ),
    "futoshiki": (("neighbours may not be consecutive", r"consecutive"),),
    "tomtom": (_NO_REPEATS,),
    "masyu": (
        (
            "the loop visits every cell",
            r"(?:through|visits?) (?:all|every) (?:of )?(?:the )?(?:cells?|squares?)(?! (?:with|that|contain))",
        ),
    ),
    "minesweeper": (("a cell may hold several mines", r"(?:up to|one or|at most) (?:two|2|three|3) mines"),),
    "snake": (("the snake may touch itself at corners", r"(?:may|can) touch itself (?:only )?(?:diagonally|at)"),),
    "star-battleships": (
        ("regions do not hold two pieces each", r"region must contain exactly (?:one|three|four|[134]) "),
    ),
    "pentominous": (("each shape is used once", r"each (?:pentomino|shape) (?:\w+ ){1,3}(?:exactly|at most) once"),),
}
_DENIABLE = ("operators take precedence", "the loop visits every cell")


class Departure(NamedTuple):
    reason: str
    puzzle: int | None
    """The one diagram of the section that it is said of, from 0, or None for all."""


def departures(genre: Genre, rules: str) -> list[Departure]:
    """Each difference, as the first sentence that speaks of it has it."""
    found = []
    for reason, wording in (*_EVERY_GENRE, *_BY_GENRE.get(genre.slug, ())):
        for sentence in map(str.lower, sentences(rules)):
            if re.search(wording, sentence):
                if not (reason in _DENIABLE and _DENIED.search(sentence)):
                    scope = _SCOPE.search(sentence)
                    found.append(Departure(reason, _ORDINALS.index(scope[1]) if scope else None))
                break
    return found


class Comparison(NamedTuple):
    refusal: str | None = None
    variants: tuple[str, ...] = ()
    strict: bool | None = None
    doubts: tuple[str, ...] = ()


def compare_rules(genre: Genre, rules: str, catalogue: Catalogue, diagram: int | None, recognised: bool) -> Comparison:
    found = [] if genre.variants else departures(genre, rules)
    return Comparison(next((reason for reason, puzzle in found if puzzle in (None, diagram)), None))
