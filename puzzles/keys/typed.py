"""Answer strings as people type them."""

from __future__ import annotations

import re
import unicodedata

from puzzles.keys.spelling import key_of
from puzzles.puzzle import Puzzle


def key_parts(key: str) -> list[str]:
    """The parts of a typed key, without case and spaces."""
    parts = re.split(r"[,;\n]", unicodedata.normalize("NFKC", key).upper().replace("−", "-"))
    return [text for part in parts if (text := "".join(part.split()))]


def same_answer(puzzle: Puzzle, a: str, b: str) -> bool:
    """Whether two keys say the same, but for case, spaces, commas left out and the substitutes that the rules allow."""
    first, second = key_parts(a), key_parts(b)
    spelled_out = any(all(len(part) == 1 for part in parts) for parts in (first, second))
    if len(first) > 1 and len(second) > 1 and list(map(len, first)) != list(map(len, second)):
        key = key_of(puzzle)
        # Commas may stand between all the cells. But where a part's length depends on the solution, they matter.
        if not (spelled_out and key and key.items == "cells" and not key.only and not key.skip):
            return False
    one, other = "".join(first), "".join(second)
    if one == other or len(one) != len(other) or not has_free_key(puzzle):
        return one == other
    return len(set(zip(one, other, strict=True))) == len(set(one)) == len(set(other))


def has_free_key(puzzle: Puzzle) -> bool:
    """Whether any distinct characters may stand for the usual ones."""
    genre, key = puzzle.definition, key_of(puzzle)
    return (genre.free_key and puzzle.key in (None, genre.key)) or (key is not None and "any-symbols" in key.flags)
