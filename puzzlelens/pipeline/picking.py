"""Picks puzzles by their printed numbers."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable

from puzzles.errors import InputError, shown
from puzzles.limits import MAX_LABEL_CHARACTERS

_LONGEST_RANGE = 200
_RANGE = re.compile(r"(.*?)([0-9]{1,4})-(?:\1)?([0-9]{1,4})")


def plain_label(label: str) -> str:
    """As labels are compared: "Puzzle B.01." is "b.1"."""
    text = re.sub(r"\s*[-‐‑‒–—−]+\s*", "-", unicodedata.normalize("NFKC", label).casefold().strip())
    text = re.sub(r"^(?:puzzle|problem|no\b\.?|nr\b\.?|q(?=[\s.]*\d))?[\s#.]*|[\s.:)]+$", "", text)
    return re.sub(r"(?<![0-9])0+(?=[0-9])", "", re.sub(r"^([a-z])(?=[0-9]+\.)", r"\1.", text))


def labels_meant(texts: Iterable[str]) -> frozenset[str]:
    """The plain labels that a user names, each alone, in a list or in a range: "3", "3,5", "B.1.4-6"."""
    labels = set()
    for text in texts:
        if len(text) > MAX_LABEL_CHARACTERS or not plain_label(text):
            raise InputError(f"{shown(text)} is not a puzzle's label: give its printed number, such as 7 or B.1.4")
        for label in map(plain_label, [text, *filter(str.strip, text.split(","))]):
            labels.add(label)
            if (span := _RANGE.fullmatch(label)) and int(span[3]) - int(span[2]) < _LONGEST_RANGE:
                labels.update(f"{span[1]}{number}" for number in range(int(span[2]), int(span[3]) + 1))
    return frozenset(labels)


def is_picked(wanted: frozenset[str] | None, label: str | None, place: int) -> bool:
    """A puzzle with no label goes by its place, from 1, on its page or in its file."""
    return wanted is None or plain_label(label or str(place)) in wanted
