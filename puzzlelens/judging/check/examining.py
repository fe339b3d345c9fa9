"""What can be checked of a puzzle on its own page."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from parsers.booklet import Booklet, PlacedGrid
from parsers.booklet.titles import parse_title
from puzzlelens.judging.check.answers import answer_judgement
from puzzlelens.judging.check.evidence import (
    Audited,
    Contents,
    Judgement,
    Listed,
    LooseGrid,
    SectionHeading,
    Whereabouts,
)
from puzzlelens.judging.check.printed_solutions import loose_grid, solution_judgement
from puzzlelens.judging.verify import diagnose
from puzzlelens.options import Options
from puzzlelens.pipeline.exhibits import Exhibit
from puzzlelens.pipeline.solving import examine
from puzzlelens.results import Checks, Note, Result
from puzzles.grid import Grid
from solvers.solve import solve
from vision.diagram import Diagram

FRAME_CELLS = 2
"""By how many rows or columns a print may be smaller than its puzzle: one of points, or a ring of boxes."""


def check_exhibit(exhibit: Exhibit, options: Options) -> Iterator[Whereabouts | Result | Note]:
    """The puzzle's whereabouts, and its result with all checks but that of its points."""
    result, _ = examine(exhibit, options)
    solved = isinstance(result, Result) and result.status == "solved"
    section, diagram = exhibit.headed_section, exhibit.diagram
    whereabouts = Whereabouts(
        exhibit.page.number,
        SectionHeading(section.identity, section.page, section.name, section.numbers, section.points)
        if section
        else None,
        exhibit.caption,
        exhibit.caption_points,
        exhibit.page.origin == "picture",
        exhibit.is_illustration,
        exhibit.printed_solution is not None,
        loose_grid(exhibit.file, diagram, options) if diagram and _may_be_solution(exhibit, result) else None,
    )
    yield whereabouts
    if isinstance(result, Note):
        yield result
        return
    item = Audited(whereabouts, replace(result, checks=Checks()))
    if result.puzzle and result.status in ("multiple", "no-solution"):
        outcome = solve(result.puzzle, options.timeout)
        item.result = replace(result, checks=Checks(), rivals=outcome.solutions if len(outcome.solutions) > 1 else ())
        item.record("unique", Judgement("failed", tuple(diagnose(result.puzzle, options.timeout, outcome))))
    else:
        item.record(
            "unique", Judgement("passed") if solved else Judgement("unchecked", (), f"not checked: {result.message}")
        )
    item.record("answer", answer_judgement(result, exhibit))
    item.record("solution", _solution_beside(result, exhibit, options))
    assert item.result
    yield item.result


def _may_be_solution(exhibit: Exhibit, result: Result | Note) -> bool:
    if isinstance(result, Note):
        return True
    return not exhibit.printed_solution and (result.status != "solved" or "genre" in result.inferred)


def _solution_beside(result: Result, exhibit: Exhibit, options: Options) -> Judgement:
    if exhibit.printed_solution is None:
        return Judgement("unchecked" if result.role == "example" and exhibit.diagram else "absent")
    if result.puzzle and result.solution:
        return solution_judgement(result.puzzle, result.solution, exhibit.printed_solution, options)
    if result.status in ("multiple", "no-solution"):
        return Judgement(
            "unchecked", (), "its printed answer and solution were not checked, as it has no single solution"
        )
    return Judgement("unchecked")


def spare_grid(file: str, placement: PlacedGrid, diagram: Diagram, options: Options) -> Iterator[LooseGrid | Note]:
    """A grid of the booklet that is neither a puzzle nor the solution beside one."""
    if placement.role == "solution":
        yield loose_grid(file, diagram, options, "a printed solution was not checked: it is that of no solved puzzle")
    else:
        why = "it runs out of the picture" if diagram.view.lattice.cut_off else "it is a single row of cells"
        yield Note(file, diagram.view.page.number, f"a grid was passed over: {why}")


def solution_grid(
    file: str, placement: PlacedGrid, diagram: Diagram, options: Options, sizes: Sequence[Grid]
) -> Iterator[LooseGrid]:
    """A grid of a solutions booklet. It is read only if it could hold a puzzle of one of the sizes."""
    grid = diagram.view.grid
    if any(_could_hold(grid, size) for size in sizes):
        yield loose_grid(file, diagram, options)
    else:
        yield LooseGrid(file, diagram.view.page.number, b"")


def _could_hold(printed: Grid, size: Grid) -> bool:
    return printed.rows >= size.rows - FRAME_CELLS and printed.cols >= size.cols - FRAME_CELLS


def contents_of(file: str, booklet: Booklet) -> Iterator[Contents]:
    table = (
        Listed(entry.label, parse_title(entry.label).numbers or (entry.label,), *entry[1:]) for entry in booklet.table
    )
    yield Contents(file, booklet.title, tuple(table), booklet.total)
