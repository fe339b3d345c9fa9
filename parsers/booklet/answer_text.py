"""The kind of answer string that a section's "Answer" text asks for."""

from __future__ import annotations

import re
from typing import NamedTuple

from parsers.booklet.parameters import sentences
from puzzles.genre import Genre
from puzzles.keys import suited_names

_LIGHT = r"(?:un-?shaded|white|unpainted|non-?shaded|empty|cave|island|outside the loop)"
_DARK = r"(?<!un)(?<!un-)(?:shaded|black|painted|wall|coral|snake|inside the loop|outside the cave)"
_LENGTHS = r"(?:lengths?|sizes?|number of (?:consecutive|continuous|contiguous|connected))\b"
_LOOP_PART = r"(?:loop|line|path|horizontal) (?:line )?(?:segments?|parts?)|segments? of the loop"
_MARKED = r"(?:marked|designated|indicated)"
_FIRST = r"(?:first|left-? ?most)"

_WORDINGS = (
    ("missing-letters", r"missing letters"),
    ("marked-first-shaded", rf"{_MARKED} (?:row|column).*(?:column|position).*{_FIRST}"),
    ("first-shaded", rf"column.*{_FIRST}|{_FIRST} column|{_FIRST}.*column (?:number|position)"),
    ("longest-loop-segment", rf"longest.*(?:{_LOOP_PART})"),
    ("longest-shaded-run", rf"(?:longest|largest)(?!.*{_LIGHT})"),
    (None, r"longest|largest|\b(?:sum|product) of"),
    ("turn-count", r"number of (?:\w+ )?(?:turns|bends|corners)|how many (?:turns|times the loop turns)"),
    ("loop-segments", rf"{_LENGTHS}.*(?:{_LOOP_PART})"),
    ("region-runs", rf"{_LENGTHS}.*(?:segments|groups|blocks|runs|parts)|number of cells.*(?:regions?|galax)"),
    ("all-runs", rf"{_LENGTHS}.*(?:{_DARK} and {_LIGHT}|{_LIGHT} and {_DARK})"),
    ("shaded-runs", rf"{_LENGTHS}.*outside the cave"),
    ("unshaded-runs", rf"{_LENGTHS}(?:(?!{_DARK}).)*{_LIGHT}"),
    ("shaded-runs", rf"{_LENGTHS}.*{_DARK}"),
    (
        "shaded-count",
        rf"(?:number of|how many) (?:mines|stars|ship|{_DARK}|cells (?:\w+ )*?{_DARK})",
    ),
)
_CELL_BY_CELL = re.compile(r"contents?|letters?\b|digits?|numbers?\b(?! of)|size of|area of|replaces|values?")
_BY_CELL_KEYS = ("contents", "letters", "values", "sources", "loop-turns", "shaded-o", "shaded-x", "letters-only")
_SIGN = re.compile(r"\b([ox])\b\W*(?:for|if|when) ((?:(?!\b[ox]\b)[^.;])*)")
_NEGATED = re.compile(rf"\bnot\b|n't|\bno\b|\boutside\b|unoccupied|unused|\bsea\b|water|blank|{_LIGHT}")


class Asked(NamedTuple):
    key: str | None
    obscure: str = ""
    """The first sentence that was not understood."""


def key_asked(genre: Genre, text: str, recognised: bool = False) -> Asked:
    return Asked(_named_key(genre, text), sentences(text)[0])


def _named_key(genre: Genre, text: str) -> str | None:
    """A name in KEYS that suits the genre, or None if the wording asks for no kind that is known."""
    suited = suited_names(genre)
    request = " ".join(sentences(text)[:1]).lower()
    for name, wording in _WORDINGS:
        if (name is None or name in suited) and re.search(wording, request):
            return name
    whole = text.lower().replace("’", "'").replace("‘", "'")
    if "loop-turns" in suited and re.search("straight", whole) and re.search("turn", whole):
        return "loop-turns"
    if genre.key.endswith("-letters") and re.search(r"letters? (?:of|for|corresponding)", whole):
        return genre.key
    if "shaded-o" in suited and (sign := _SIGN.search(re.sub(r"'0'(?= (?:for|if))", "'o'", whole))):
        return "shaded-o" if (sign[1] == "o") != bool(_NEGATED.search(sign[2])) else "shaded-x"
    if genre.key.endswith(_BY_CELL_KEYS) and _CELL_BY_CELL.search(request):
        return genre.key
    return None
