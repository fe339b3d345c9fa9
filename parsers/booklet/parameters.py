"""The parameters of a puzzle that its rules state in words."""

from __future__ import annotations

import re
from collections.abc import Callable
from string import ascii_uppercase
from typing import Any

from parsers.booklet.prose import NUMBER_WORDS, number_in, sentences
from puzzles import clues, solutions
from puzzles.clues.kind import Layer
from puzzles.genre import Genre

_COUNT = rf"\b(\d{{1,3}}|{'|'.join(NUMBER_WORDS)})(?: \(\d+\))?"
_SOME_PUZZLES = re.compile(
    r"\b(?:[Tt]he|[Tt]his) (?:example|sample|(?:first|second|last|larger|smaller) (?:puzzle|grid))"
)


def parameters(genre: Genre, text: str) -> dict[str, Any]:
    """As JSON. A value that differs between the section's puzzles is left to be read from each diagram."""
    given = {}
    varies = any(_SOME_PUZZLES.search(part) and re.search(_COUNT, part) for part in sentences(text))
    for layer in genre.layers:
        if layer in _READERS and genre.solution is not solutions.VALUES:
            key, reader = _READERS[layer]
            stated = [value for sentence in sentences(text) for value in reader(sentence)]
            if stated and all(value == stated[0] for value in stated) and (stated[0] is True or not varies):
                given[key] = stated[0]
    return given


def _stars(sentence: str) -> list[int]:
    text = re.sub(
        r"(?:more than|at most|up to) \w+ stars?|\w+ stars? (?:per|in (?:a|each)) (?:cell|square)", "", sentence.lower()
    )
    text = re.sub(r"\b(?:no|any|if) two stars|two stars (?:may|can|must|do|never)\w*|\S+ star battle", "", text)
    counts = re.findall(rf"{_COUNT}(?: or {_COUNT})?[ -]?(?:stars?\b|★)", text)
    return [number_in(count) for pair in counts for count in pair if count]


def _all_given(sentence: str) -> list[bool]:
    text = sentence.lower()
    says = re.search(
        r"\b(?:all|every) (?:the )?(?:instance|cop[iy]|occurrence|appearance).* (?:given|supplied|shown|provided)",
        text,
    )
    return [True] if says and not re.search(r"\bnot\b|\bmay\b|\bmight\b", text) else []


def _letters(sentence: str) -> list[str]:
    ranges = re.findall(r"\bA ?(?:[-–—~]|to|through) ?([B-H])\b", sentence)
    lists = re.findall(r"\bA, B(?:, [C-H])*,? (?:and |or )?([C-H])\b", sentence)
    named = re.findall(r"[Aa]s ABC(?:DE?)?([D-F])\b", sentence)
    return [ascii_uppercase[: ascii_uppercase.index(last) + 1] for last in ranges + lists + named]


def _total(sentence: str) -> list[int]:
    lead = r"(?:place|locate|find|hide|there are|total of|grid (?:contains|has|hides))(?: exactly| the| all)?"
    found = re.findall(rf"{lead} {_COUNT} mines", sentence.lower())
    return [number_in(count) for count in found]


def _fleet(sentence: str) -> list[list[int]]:
    kinds = re.findall(
        rf"{_COUNT} (?:[a-z]+ )?(?:\(|of )?(?:(?:length|size) {_COUNT}|{_COUNT}[ -](?:cell|square|unit|segment))",
        sentence.lower(),
    )
    ships = [number_in(length or cells) for count, length, cells in kinds for _ in range(number_in(count))]
    return [sorted(ships, reverse=True)] if len(kinds) > 1 and ships and all(ships) else []


def _stitches(sentence: str) -> list[int]:
    text = re.sub(r"(?:at most|more than|by a single) \w+ stitch|(?:cell|hole)\b.*? stitch", "", sentence.lower())
    return [number_in(count) for count in re.findall(rf"{_COUNT} stitch", text)]


def _range(sentence: str) -> list[list[int]]:
    found = re.findall(
        r"(?i)(?:numbers?|digits?|range|integers?)(?: from| of| between)? \W?(\d) ?(?:[-–—~]|to|through"
        r"|and) ?(\d\d?)\b",
        sentence,
    )
    return [list(range(int(first), int(last) + 1)) for first, last in found if int(first) < int(last)]


_READERS: dict[Layer, tuple[str, Callable[[str], list[Any]]]] = {
    clues.STARS: ("stars", _stars),
    clues.ALL_GIVEN: ("all_given", _all_given),
    clues.LETTERS: ("letters", _letters),
    clues.TOTAL: ("total", _total),
    clues.FLEET: ("fleet", _fleet),
    clues.STITCHES: ("stitches", _stitches),
    clues.RANGE: ("numbers", _range),
}
