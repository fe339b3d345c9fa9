"""The parameters that a tag beside the grid gives: stars, the range of letters, the number of mines."""

from __future__ import annotations

import re
from collections.abc import Callable, Hashable
from string import ascii_uppercase
from typing import Any

from parsers.booklet.parameters import parameters
from parsers.outside import options as read
from parsers.reading import Chooser, Option
from puzzles.alphabets import plain_signs
from puzzles.genre import Genre
from vision.around import Around

TAG_CHANCE = 0.3
"""A tag counts when it is at least this likely to say what is looked for."""


def read_stars(around: Around, genre: Genre, chooser: Chooser) -> dict[str, Any]:
    return _tag(around, "stars", _stars, chooser)


def read_total(around: Around, genre: Genre, chooser: Chooser) -> dict[str, Any]:
    return _tag(around, "total", _total, chooser)


def read_letters(around: Around, genre: Genre, chooser: Chooser) -> dict[str, Any]:
    found = _tag(around, "letters", _letters, chooser)
    if not found:
        chooser.problems.append("""no range of letters in the picture: pass --set 'letters="ABC"'""")
    return found


def read_all_given(around: Around, genre: Genre, chooser: Chooser) -> dict[str, Any]:
    return {"all_given": True} if any(parameters(genre, note).get("all_given") for note in around.notes) else {}


def _tag(around: Around, key: str, convert: Callable[[str], Hashable | None], chooser: Chooser) -> dict[str, Any]:
    for label in around.tags:
        options: list[Option] = read.options_of(label, convert)
        if options and options[0].chance >= TAG_CHANCE:
            return {key: chooser.choose((key,), options)}
    return {}


def _stars(text: str) -> int | None:
    text = re.sub("[☆*✩✭⭐]|STARS?", "★", text.upper()).strip("()")
    if re.fullmatch("★{2,6}", text):
        return None  # as often a grade of difficulty
    match = re.fullmatch(r"([1-9I])[-×X]?★|★[×X:=]?([1-9])|N=([1-9])", text)
    return read.count(match[1] or match[2] or match[3]) if match else None


def _total(text: str) -> int | None:
    match = re.fullmatch(
        r"\(?(?:(\d+)(?:M[I1]NES|×\W?)|(?:M[I1]NES|T[O0]TAL|[●•✱💣]?[×X])[:=]?(\d+))\)?|\((\d+)\)", text.upper()
    )
    return int(match[1] or match[2] or match[3]) if match else None


def _letters(text: str) -> str | None:
    text = plain_signs(text).upper().strip("()[]{}")
    if match := re.fullmatch(r"([A-Z])(?:[-~〜∼…]|\.\.\.?|TO)([A-Z])", text):
        first, last = (ascii_uppercase.index(letter) for letter in match.groups())
        return ascii_uppercase[first : last + 1] if first < last else None
    letters = text.replace(",", "")
    listed = re.fullmatch(r"[A-Z](,[A-Z])+", text) and len(set(letters)) == len(letters)
    return letters if listed or (len(text) > 2 and ascii_uppercase.startswith(text)) else None
