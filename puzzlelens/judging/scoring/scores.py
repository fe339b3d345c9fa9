"""Gives each puzzle of a round its verdict and its points."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from puzzlelens.judging.grade import graded
from puzzlelens.judging.scoring.answer_sheet import SheetLine
from puzzlelens.judging.verify import judge_answer
from puzzlelens.pipeline.picking import plain_label
from puzzlelens.results import Grade, GradeVerdict, Note, Result
from puzzles.errors import InputError, shown

_ROUNDED = re.compile(r"\d(?:[.,] ?\d+)?E\+\d+", re.IGNORECASE)
_WORDS_BEFORE = re.compile(r"[^:]{0,60}?[a-z]{3}[^:]{0,60}:\s*")
_AS_TEXT = "format the column as text, and type it again"


def scored(
    results: Sequence[Result],
    table: Mapping[str, int],
    lines: Sequence[SheetLine],
    sheet: str,
    *,
    reveal: bool,
    whole: bool,
) -> Iterator[Result | Note]:
    """`table` has the booklet's points by label. `whole` is whether the results are all its puzzles."""
    labels = [plain_label(result.label or str(place)) for place, result in enumerate(results, 1)]
    given: dict[str, list[tuple[int, str]]] = defaultdict(list)
    for line in lines:
        reading = next((each for each in line.readings if plain_label(each[0]) in labels), None)
        if reading:
            given[plain_label(reading[0])].append((line.number, reading[1]))
        elif not line.readings:
            yield Note(sheet, line.number, "passed over, as it does not start with a puzzle's number")
        elif whole:
            yield Note(sheet, line.number, f"passed over, as no puzzle has the number {shown(line.readings[0][0])}")
    for place, (label, result) in enumerate(zip(labels, results, strict=True)):
        keys = given[label]
        if len(keys) == labels.count(label):
            keys = [keys[labels[:place].count(label)]]
        verdict, remark = _verdict(result, keys, shared=len(given[label]) != labels.count(label) > 1)
        worth = table.get(result.label or "", result.points)
        points = worth if verdict == "correct" else None if verdict == "unclear" else 0
        yield graded(result, Grade(verdict, remark=remark, points=points, worth=worth, of_key=True), reveal)


def _verdict(result: Result, keys: list[tuple[int, str]], shared: bool) -> tuple[GradeVerdict, str | None]:
    typed = {_without_name(key, result): line for line, key in keys if key}
    typed.pop("", None)
    if not typed:
        return "unfinished", None
    if shared:
        return "unclear", "several puzzles have this number: give it once for each of them, in their order"
    if len(typed) > 1:
        return "unclear", f"lines {' and '.join(map(str, typed.values()))} of the sheet give different keys for it"
    if result.puzzle is None or result.solution is None or result.answer is None:
        return "unclear", "the key was not judged, as the puzzle has no proven answer"
    (key,) = typed
    warnings: list[str] = []
    try:
        findings = judge_answer(result.puzzle, result.solution, key, warnings.append)
    except InputError as error:
        return "unclear", str(error)
    if not findings:
        return "correct", None
    if _ROUNDED.fullmatch(key):
        return "unclear", f"a spreadsheet has rounded the key to {key}: {_AS_TEXT}"
    if key.isdigit() and result.answer.isdigit() and key == result.answer.lstrip("0"):
        return "unclear", f"a spreadsheet may have dropped zeros from the start of the key: {_AS_TEXT}"
    if warnings or result.caveats:
        return "unclear", warnings[0] if warnings else "the key is not ours, but ours has a caveat"
    return "mistakes", "; ".join(finding.message for finding in findings)


def _without_name(key: str, result: Result) -> str:
    """A key may have the puzzle's name or other words before it: "Tapa 212, 231", "Tapa (37 points): 212, 231"."""
    if words := _WORDS_BEFORE.match(key):
        return key[words.end() :].strip("\"' ")
    names = {result.name or "", *([result.puzzle.definition.name] if result.puzzle else [])} - {""}
    for name in sorted(names, key=len, reverse=True):
        if match := re.match(rf"(?i)\(?{re.escape(name)}\)?(?:\s*[:,=]\s*|\s+(?:[-–—]\s+)?|$)", key):
            return key[match.end() :].strip("\"' ")
    return key
