"""From a picture of a puzzle that someone has written on to its grade."""

from __future__ import annotations

import time
from collections.abc import Iterator, Sequence
from dataclasses import replace

from puzzlelens.judging.grade import grade_marks, graded, is_written_on, not_graded
from puzzlelens.options import Options
from puzzlelens.pipeline.exhibits import Exhibit
from puzzlelens.pipeline.solving import examine
from puzzlelens.results import Grade, Note, Result
from puzzles.drawn import marks_of
from puzzles.puzzle import Puzzle, Solution
from puzzles.reading import Reading
from puzzles.solutions import Division
from puzzles.solutions.inside import Inside
from vision.diagram import Diagram
from vision.handwriting import (
    SeenSheet,
    look,
    print_of,
    unlikeness,
    with_pen_told_by_tint,
    without_remnants,
    written_marks,
)
from vision.lattice import Lattice
from vision.view import View, view_of

ALIKE, UNLIKE = 0.1, 0.35
"""Shares of a puzzle's clues that a photo shows otherwise. Up to the first it is that puzzle; from the second, not."""
FEW_SLIPS, SLIP_SHARE = 2, 0.06
"""How many cells, or what share of them, may differ from the solution of a puzzle that needed a repair."""
BURIED = "if the pencil has buried a clue, give the booklet or a transcription with --against"


def grade_exhibit(
    exhibit: Exhibit, options: Options, reveal: bool, known: Sequence[Result] | None
) -> Iterator[Result | Note]:
    started = time.monotonic()
    if exhibit.diagram is None:
        result = _without_grid(exhibit, options) if known is None else None
    elif known is None:
        result = _by_its_print(exhibit, exhibit.diagram, options)
    else:
        result = _by_its_source(exhibit, exhibit.diagram, options, known)
    if isinstance(result, Result):
        yield replace(graded(result, result.grade, reveal), seconds=time.monotonic() - started)
    elif result:
        yield result


def _without_grid(exhibit: Exhibit, options: Options) -> Result | Note:
    result, _ = examine(exhibit, options)
    if isinstance(result, Note) or result.status != "solved":
        return result
    return replace(result, grade=not_graded("handwriting is read only in grids: type the values as `entries`"))


def _by_its_print(exhibit: Exhibit, diagram: Diagram, options: Options) -> Result | Note:
    lattice = diagram.view.lattice
    sight = look(view_of(exhibit.page, lattice))
    marks = written_marks(sight)
    if is_written_on(marks):
        result, reading, sight = _solved_beneath(exhibit, diagram, sight, options)
    else:
        result, reading = examine(exhibit, options)
    if isinstance(result, Note):
        return result
    if not (result.puzzle and result.solution and reading):
        if result.status == "unsupported" or not is_written_on(marks):
            return result
        return replace(result, grade=not_graded(BURIED))
    if reading.mesh is not None and result.puzzle.grid != lattice.grid:
        sight = look(view_of(exhibit.page, Lattice(reading.mesh)))
    return _unless_misread(result, _grade(result.puzzle, result.solution, sight))


def _unless_misread(result: Result, grade: Grade) -> Result:
    """Under handwriting, a repair of the print is too easily wrong to be believed against much of that handwriting."""
    assert result.puzzle
    if not (result.repairs and grade.mistakes):
        return replace(result, grade=grade)
    if len(grade.mistakes) + len(grade.unclear) <= max(FEW_SLIPS, SLIP_SHARE * len(result.puzzle.grid.cells)):
        return replace(result, grade=replace(grade, remark=grade.remark or f"a clue was hard to read: {BURIED}"))
    message = "a clue was hard to read, and the handwriting does not bear out its likeliest reading"
    unsolved = replace(result, status="unreadable", message=message, solution=None, answer=None, found={}, caveats=())
    return replace(unsolved, grade=not_graded(BURIED))


def _solved_beneath(
    exhibit: Exhibit, diagram: Diagram, sight: SeenSheet, options: Options
) -> tuple[Result | Note, Reading | None, SeenSheet]:
    """By the first way of parting print from handwriting that gives one solution, or else by the first of all."""
    trials = []
    for seen, borders in _ways_to_part(sight, _may_draw_borders(exhibit, options)):
        result, reading = _examined(exhibit, print_of(diagram, seen, borders), seen, options)
        trials.append((result, reading, seen))
        if isinstance(result, Result) and result.status in ("solved", "unsupported", "timeout"):
            return trials[-1 if result.status == "solved" else 0]
    return trials[0]


def _examined(
    exhibit: Exhibit, beneath: Diagram, sight: SeenSheet, options: Options
) -> tuple[Result | Note, Reading | None]:
    """What the painting out has left of a stroke may look like a foreign mark. With the genre known, it is ignored."""
    first = result, reading = examine(replace(exhibit, diagram=beneath), options)
    if isinstance(result, Note) or result.status == "solved" or not (result.genre and reading) or reading.frame:
        return first
    unknown = {each.point for each in reading.unknown}
    foreign = {*reading.unexplained, *(place for place in beneath.marks.table if place.point in unknown)}
    if cleaned := without_remnants(beneath, sight, foreign):
        second = examine(replace(exhibit, diagram=cleaned), options)
        if isinstance(second[0], Result) and second[0].status == "solved":
            return second
    return first


def _ways_to_part(sight: SeenSheet, borders: bool) -> Iterator[tuple[SeenSheet, bool]]:
    """Each with whether strokes along the grid's lines are erased: one may have passed for a border."""
    yield sight, borders
    if tinted := with_pen_told_by_tint(sight):
        yield tinted, borders
    if not borders:
        yield sight, True


def _grade(puzzle: Puzzle, solution: Solution, sight: SeenSheet) -> Grade:
    return grade_marks(puzzle, solution, written_marks(sight, marks_of(puzzle)))


def _may_draw_borders(exhibit: Exhibit, options: Options) -> bool:
    slug = exhibit.headed_section.genre if exhibit.headed_section else options.genre
    return slug is None or isinstance(options.catalogue[slug].solution, Division | Inside)


def _by_its_source(exhibit: Exhibit, diagram: Diagram, options: Options, known: Sequence[Result]) -> Result:
    upright = diagram.view.lattice
    matches: list[tuple[float, Result, SeenSheet]] = []
    for quarters in range(4):
        lattice = upright.turned(quarters)
        fitting = [(result, result.puzzle) for result in known if result.puzzle and result.puzzle.grid == lattice.grid]
        if fitting and not any(share <= ALIKE for share, _, _ in matches):
            sight = look(View(exhibit.page, lattice))
            matches += [(unlikeness(sight, marks_of(puzzle)), result, sight) for result, puzzle in fitting]
    if not matches or min(share for share, _, _ in matches) >= UNLIKE:
        cause = "is like this one" if matches else f"has {upright.grid.rows} rows and {upright.grid.cols} columns"
        message = f"no solved puzzle of {known[0].file} {cause}"
        return Result(exhibit.file, exhibit.page.number, "unreadable", exhibit.label, message=message)
    _, source, sight = min(matches, key=lambda match: match[0])
    assert source.puzzle and source.solution
    puzzle = replace(source.puzzle, entries=())
    grade = _grade(puzzle, source.solution, sight)
    result = replace(source, file=exhibit.file, page=exhibit.page.number, puzzle=puzzle, grade=grade)
    if options.trace:
        from puzzlelens.pipeline.tracing import trace_of

        result = replace(result, trace=trace_of(exhibit, Reading(puzzle, (), sight.view.lattice.mesh)))
    return result
