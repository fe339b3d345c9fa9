"""Judges a competitor's answer key, and says which part is wrong without showing what would be right."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate, pairwise, permutations

from puzzlelens.judging.verify.phrases import counted, listed, numbered
from puzzlelens.results import Finding
from puzzles.errors import InputError
from puzzles.formats.json import Warn
from puzzles.keys import answer, has_free_key, key_kind, key_markers, key_parts, same_answer, spelled_parts
from puzzles.puzzle import Marker, Puzzle, Solution

_MOST_SUBSTITUTES = 5


def judge_answer(puzzle: Puzzle, solution: Solution, key: str, warn: Warn = lambda message: None) -> list[Finding]:
    """Nothing if the key is right, and otherwise a finding for each wrong part.

    Where no row is marked, a key of some rows passes if they are rows of the solution; `warn` is told which.
    Raises InputError if the puzzle has no key.
    """
    right = answer(puzzle, solution)
    if right is None:
        raise InputError(f"this puzzle has no answer key ({key_kind(puzzle).description})")
    if same_answer(puzzle, key, right):
        return []
    parts = [
        (markers, text)
        for markers, text in zip(key_markers(puzzle), spelled_parts(puzzle, solution) or (), strict=True)
        if text
    ]
    wanted = [text for _, text in parts]
    typed = _cut(key, wanted)
    if not typed:
        return [_wrong("the key is empty")]
    if has_free_key(puzzle):
        typed = _in_usual_characters(typed, wanted, some_rows=not puzzle.markers)
    if not puzzle.markers and not key_kind(puzzle).whole and len(typed) < len(wanted):
        return _judge_unmarked(typed, parts, warn)
    if len(typed) != len(wanted):
        return [
            _wrong(f"the key has {counted(len(typed), 'part')}, but should have {len(wanted)}, with commas between")
        ]
    if sorted(typed) == sorted(wanted):
        return [_wrong("the key has the right parts in the wrong order")]
    findings = []
    for index, (text, (markers, part)) in enumerate(zip(typed, parts, strict=True)):
        if text != part:
            name = f"part {index + 1} of the key ({_lines_name(markers)})" if len(parts) > 1 else "the key"
            hint = next(_hints(puzzle, solution, markers, text, part), None)
            at = tuple(("markers", i) for i, marker in enumerate(puzzle.markers) if marker in markers)
            findings.append(replace(_wrong(f"{name} is wrong" + (f": {hint}" if hint else "")), at=at))
    return findings


def _wrong(message: str) -> Finding:
    return Finding("answer-mismatch", message)


def _cut(key: str, wanted: list[str]) -> list[str]:
    """The parts of a key. With no commas, spaces or the right parts' lengths tell where they end."""
    typed = key_parts(key)
    if len(wanted) == 1:
        return ["".join(typed)] if typed else []
    if len(typed) != 1:
        return typed
    if len(key.split()) == len(wanted):
        return key_parts(",".join(key.split()))
    ends = [0, *accumulate(map(len, wanted))]
    if len(typed[0]) == ends[-1] or (len(set(map(len, wanted))) == 1 and len(typed[0]) in ends):
        return [typed[0][start:end] for start, end in pairwise(ends) if start < len(typed[0])]
    return typed


def _in_usual_characters(typed: list[str], wanted: list[str], some_rows: bool) -> list[str]:
    """The key with its own characters replaced in the way that makes most of it right."""
    used, usual = sorted(set("".join(typed))), sorted(set("".join(wanted)))
    if len(used) > _MOST_SUBSTITUTES:
        return typed
    spare = usual + [character for character in used if character not in usual]
    tables = (str.maketrans("".join(used), "".join(order)) for order in permutations(spare, len(used)))
    versions = [typed, *([part.translate(table) for part in typed] for table in tables)]
    if some_rows:
        return max(versions, key=lambda version: sum(part in wanted for part in version))
    return max(versions, key=lambda version: sum(a == b for a, b in zip(version, wanted, strict=False)))


def _judge_unmarked(typed: list[str], parts: list[tuple[list[Marker], str]], warn: Warn) -> list[Finding]:
    rows = [[markers[0].row or 0 for markers, part in parts if part == text] for text in typed]
    findings = [
        _wrong(f"{f'part {index + 1} of ' * (len(typed) > 1)}the key is wrong: it fits no row, and none is marked")
        for index, fitting in enumerate(rows)
        if not fitting
    ]
    if not findings:
        choices = listed(" or ".join(str(row + 1) for row in fitting) for fitting in rows)
        warn(f"no row is marked; the key is right only if it is of row{'s' * (len(rows) > 1)} {choices}")
    return findings


def _lines_name(markers: list[Marker]) -> str:
    row, col = markers[0]
    if row is not None and col is not None:
        return "the dotted cells"
    return numbered("row", [row]) if row is not None else numbered("column", [col or 0])


def _hints(puzzle: Puzzle, solution: Solution, markers: list[Marker], typed: str, right: str) -> Iterator[str]:
    """What may have gone wrong, the most telling first."""
    kind = key_kind(puzzle)
    if not kind.whole and None in markers[0]:
        for other in _lookalikes(puzzle, markers[0]):
            if spelled_parts(replace(puzzle, markers=(other,)), solution) == [typed]:
                yield f"it is the key of {_lines_name([other])}"
    if typed == right[::-1]:
        yield "it is written backwards"
    if kind.whole and len(right) == puzzle.rows == len(typed) and kind.one_for_each_line:
        yield f"check {numbered('row', (r for r in range(puzzle.rows) if typed[r] != right[r]))}"
    # The length of a list of runs is part of the solution. A character for each cell or row is not.
    if len(typed) != len(right) and (kind.spell == "".join or kind.one_for_each_line):
        yield f"it has {counted(len(typed), 'character')}, not {len(right)}"
    if right.isalpha() != typed.isalpha():
        yield f"it should be {kind.description}"


def _lookalikes(puzzle: Puzzle, marker: Marker) -> list[Marker]:
    """The lines that are easily taken for a marked one: its neighbours, and the crossing line of its number."""
    row, col = marker
    steps = [Marker(row if row is None else row + step, col if col is None else col + step) for step in (-1, 1)]
    return [other for other in [*steps, Marker(col, row)] if (other.row or 0, other.col or 0) in puzzle.grid]
