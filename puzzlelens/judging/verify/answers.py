"""Judges a competitor's answer key, and says which part is wrong without showing what would be right."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, pairwise, permutations

from puzzlelens.judging.phrases import counted, numbered
from puzzlelens.results import Finding
from puzzles.errors import InputError
from puzzles.formats.json import Warn
from puzzles.keys import AnswerPart, Key, NoAnswerError, answer, has_free_key, key_of, key_parts, spelled, what_it_takes
from puzzles.keys.language import CELL_ITEMS
from puzzles.limits import MAX_ANSWER_CHARACTERS
from puzzles.puzzle import Marker, Puzzle, Solution

_MOST_SUBSTITUTES = 5
_DIVIDERS = frozenset("/|")
_WRAPPERS = frozenset("\"'`“”‘’*✓✔ ")
_NONE_MARKED = """no line is marked, so the key takes them all; mark some with --set 'markers=[{"row": 0}]'"""


def judge_answer(puzzle: Puzzle, solution: Solution, key: str, warn: Warn = lambda message: None) -> list[Finding]:
    """Nothing if the key is right, and otherwise a finding for each wrong part.

    Raises InputError if the puzzle has no key.
    """
    if len(key) > MAX_ANSWER_CHARACTERS:
        raise InputError(f"an answer key may have at most {MAX_ANSWER_CHARACTERS:,} characters")
    try:
        parts = spelled(puzzle, solution)
    except NoAnswerError as error:
        raise InputError(f"this puzzle has no answer key: {error}") from None
    kind, wanted = key_of(puzzle), [part.text.upper() for part in parts]
    assert kind is not None
    typed = _cut(key if has_free_key(puzzle) else _undecorated(key, kind, parts, solution), parts)
    if not typed:
        return [_wrong("the key is empty")]
    if len(typed) != len(wanted):
        if kind.marked and not puzzle.markers and len(wanted) > 1:
            warn(_NONE_MARKED)
        between = ", with commas between" * (len(wanted) > 1)
        return [_wrong(f"the key has {counted(len(typed), 'part')}, but should have {len(wanted)}{between}")]
    if has_free_key(puzzle):
        typed = _in_usual_characters(typed, wanted)
    if typed != wanted and sorted(typed) == sorted(wanted):
        return [_wrong("the key has the right parts in the wrong order")]
    findings = []
    for index, (text, part) in enumerate(zip(typed, parts, strict=True)):
        if text != wanted[index]:
            name = f"part {index + 1} of the key{_lines_name(part.markers, ' ({})')}" if len(parts) > 1 else "the key"
            hint = next(_hints(puzzle, solution, kind, part, text), None)
            at = tuple(("markers", i) for i, marker in enumerate(puzzle.markers) if marker in part.markers)
            findings.append(replace(_wrong(f"{name} is wrong" + (f": {hint}" if hint else "")), at=at))
    return findings


def _wrong(message: str) -> Finding:
    return Finding("answer-mismatch", message)


def _undecorated(typed: str, key: Key, parts: Sequence[AnswerPart], solution: Solution) -> str:
    """Without quotes or a final stop, and with commas for slashes, unless such signs may belong to the key."""
    own = {*"".join(part.text for part in parts), *"".join(symbol for _, symbol in key.symbols), *(key.none or "")}
    own |= {value for row in solution for value in row if value in _DIVIDERS}
    typed = typed.translate({ord(sign): "," for sign in _DIVIDERS - own})
    return typed.strip("".join(_WRAPPERS - own)).rstrip("".join({*_WRAPPERS, "."} - own))


def _cut(key: str, parts: Sequence[AnswerPart]) -> list[str]:
    """The parts of a key. Commas may part them, or all their items; with none, spaces or lengths tell their ends."""
    typed, lengths = key_parts(key), [len(part.text) for part in parts]
    item_lengths = [len(item) for part in parts for item in part.items]
    spelled_out = len(typed) > 1 and (
        list(map(len, typed)) == item_lengths or _all_single(typed, item_lengths, lengths)
    )
    if spelled_out:
        lines = key_parts(re.sub(",", "", key))
        typed = lines if 1 < len(lines) < len(typed) and len(parts) > 1 else ["".join(typed)]
    elif len(typed) == 1 < len(parts) == len(key.split()):
        return key_parts(",".join(key.split()))
    if len(typed) != 1:
        return typed
    ends = [0, *accumulate(lengths)]
    if len(typed[0]) == ends[-1] or (len(set(lengths)) == 1 and len(typed[0]) in ends):
        return [typed[0][start:end] for start, end in pairwise(ends) if start < len(typed[0])]
    return typed


def _all_single(typed: list[str], item_lengths: list[int], lengths: list[int]) -> bool:
    """Whether the key is typed a character at a time, though its parts are longer."""
    if set(map(len, typed)) != {1} or set(item_lengths) != {1} or max(lengths) == 1:
        return False
    return len(typed) > len(lengths) or len(lengths) == 1 or set(lengths) == {len(typed)}


def _in_usual_characters(typed: list[str], wanted: list[str]) -> list[str]:
    """The key with its own characters replaced in the way that makes most of it right."""
    used, usual = sorted(set("".join(typed))), sorted(set("".join(wanted)))
    if max(len(used), len(usual)) > _MOST_SUBSTITUTES:
        return typed
    spare = usual + [character for character in used if character not in usual]
    tables = (str.maketrans("".join(used), "".join(order)) for order in permutations(spare, len(used)))
    versions = [typed, *([part.translate(table) for part in typed] for table in tables)]
    return max(versions, key=lambda version: sum(a == b for a, b in zip(version, wanted, strict=True)))


def _lines_name(markers: Sequence[Marker], form: str = "{}") -> str:
    if not markers:
        return ""
    row, col = markers[0]
    if row is not None and col is not None:
        return form.format("the dotted cells")
    return form.format(numbered("row", [row]) if row is not None else numbered("column", [col or 0]))


def _hints(puzzle: Puzzle, solution: Solution, key: Key, part: AnswerPart, typed: str) -> Iterator[str]:
    """What may have gone wrong, the most telling first."""
    right = part.text.upper()
    if key.marked and len(part.markers) == 1 and None in part.markers[0]:
        for other in _lookalikes(puzzle, part.markers[0]):
            if answer(replace(puzzle, markers=(other,)), solution) == typed:
                yield f"it is the key of {_lines_name([other])}"
    if key.whole and key.pick and len(right) == len(typed) == len(part.markers):
        wrong = [marker for marker, a, b in zip(part.markers, typed, right, strict=True) if a != b]
        noun = "row" if key.places == ("rows",) else "column"
        yield f"check {numbered(noun, (marker.row or marker.col or 0 for marker in wrong))}"
    # The length of a list of runs is part of the solution. A character for each cell or row is not.
    steady = key.pick or (key.items in CELL_ITEMS and key.none is None)
    if len(typed) != len(right) and steady and ("all-digits" not in key.flags or not key.pick):
        yield f"it has {counted(len(typed), 'character')}, not {len(right)}"
    if right.isalpha() != typed.isalpha():
        yield f"it should be {what_it_takes(key)}"


def _lookalikes(puzzle: Puzzle, marker: Marker) -> list[Marker]:
    """The lines that are easily taken for a marked one: its neighbours, and the crossing line of its number."""
    row, col = marker
    steps = [Marker(row if row is None else row + step, col if col is None else col + step) for step in (-1, 1)]
    return [other for other in [*steps, Marker(col, row)] if (other.row or 0, other.col or 0) in puzzle.grid]
