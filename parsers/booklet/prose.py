"""Sentences and words as booklets print them."""

from __future__ import annotations

import re
import unicodedata

LONGEST_QUOTE = 240
"""In characters."""
NUMBER_WORDS = (
    "zero",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
)

_PLAIN = str.maketrans("‘’‚`´“”„«»‐‑‒–—−×", "'''''\"\"\"\"\"------x")
_SENTENCE_END = re.compile(
    r"(?=\s)(?:(?:(?<=[.!?])|(?<=[.!?]\)))(?<!e\.g\.)(?<!i\.e\.)(?<!\bvs\.)\s+(?=[(A-Z•])|\s+[•▪●◦]\s*)"
)


def sentences(text: str) -> list[str]:
    return [sentence for sentence in _SENTENCE_END.split(text) if sentence.strip()]


def plain(text: str) -> str:
    """With straight quotes, hyphens for dashes, no ligatures and single spaces."""
    return " ".join(unicodedata.normalize("NFKC", text.translate(_PLAIN)).split())


def quoted(text: str) -> str:
    """Some text, cut short enough for a message."""
    text = " ".join(text.split())
    return text if len(text) <= LONGEST_QUOTE else text[: LONGEST_QUOTE - 3] + "..."


def number_in(word: str) -> int:
    return int(word) if word.isdigit() else NUMBER_WORDS.index(word)


def slips(one: str, other: str) -> int:
    """The fewest letters to add, drop or change."""
    row = list(range(len(other) + 1))
    for i, mine in enumerate(one, 1):
        above, row = row, [i]
        for j, theirs in enumerate(other):
            row.append(min(above[j] + (mine != theirs), above[j + 1] + 1, row[j] + 1))
    return row[-1]
