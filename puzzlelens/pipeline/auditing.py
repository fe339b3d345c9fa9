"""From a booklet, and the booklets of its solutions, to a ledger."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from puzzlelens.judging.check.evidence import Audited, Contents, Judgement, LooseGrid, Match, Target, Whereabouts
from puzzlelens.judging.check.numbering import numbers_of
from puzzlelens.judging.check.points import check_points
from puzzlelens.judging.phrases import counted, listed
from puzzlelens.options import Options
from puzzlelens.pipeline.inputs import Input, only
from puzzlelens.pipeline.messages import DocumentFile, Job
from puzzlelens.pipeline.pool import Pool
from puzzlelens.pipeline.runner import PAGE_PATIENCE, Runner, no_puzzle
from puzzlelens.results import Failure, Finding, Note, Result
from puzzles.errors import InputError, PuzzlelensError
from vision.framing import UNFRAMED

FEW_SOLVED, MANY_FILLED = 0.15, 0.3
"""A booklet is one of solutions if at most the first share of its grids are puzzles, and the second are filled in."""

_EXAMINING = "puzzlelens.judging.check.examining"
_MATCHING = "puzzlelens.judging.check.printed_solutions:matches"
_SOLUTIONS_TITLE = re.compile(r"(?i)\b(?:solutions?|answers|l[öo]e?sungen|oplossingen|soluciones)\b")


@dataclass(eq=False)
class _Booklet:
    file: str
    items: list[Audited] = field(default_factory=list)
    spare: list[LooseGrid] = field(default_factory=list)
    contents: Contents | None = None
    failed: bool = False
    """Whether it, or one of its pages, could not be read."""


def audited(pool: Pool, options: Options, booklet: Input, solutions: Sequence[Input]) -> Iterator[object]:
    """The results come last, as a later page may bear on any of them. Ctrl-C gives those that are finished."""
    booklets: list[_Booklet] = []
    try:
        for source in only(DocumentFile, booklet, "not a PDF or picture: use `verify` for a transcription"):
            if isinstance(source, Failure):
                yield source
                continue
            booklets.append(own := _Booklet(source.name))
            job = Job(
                f"{_EXAMINING}:check_exhibit", booklet=f"{_EXAMINING}:contents_of", spare=f"{_EXAMINING}:spare_grid"
            )
            yield from _gathered(Runner(pool, options, job).run([source]), own)
            if not own.failed and not own.items and not own.spare:
                yield Failure(own.file, None, no_puzzle(options))
            elif _is_of_solutions(own):
                booklets.pop()
                cure = "check the booklet of its puzzles, and give this one with --solutions"
                yield Failure(
                    own.file, None, InputError(f"this is a booklet of solutions, so nothing was checked: {cure}")
                )
            else:
                yield from _with_later_pages(pool, own)
        items = [item for each in booklets for item in each.items]
        if solutions and items:
            yield from _with_solutions(pool, options, items, solutions)
    except KeyboardInterrupt:
        yield from (item.result for each in booklets for item in each.items if item.result)
        raise
    for each in booklets:
        yield from _concluded(each, options)


def _gathered(stream: Iterable[object], booklet: _Booklet) -> Iterator[object]:
    """Files what the audit needs, and passes on the rest."""
    awaited = None
    for each in stream:
        if isinstance(each, Whereabouts):
            booklet.items.append(awaited := Audited(each))
        elif awaited and isinstance(each, Result):
            awaited.result, awaited = each, None
        elif awaited and isinstance(each, Note):
            awaited.remark, awaited = each.message, None
        elif isinstance(each, LooseGrid):
            booklet.spare.append(each)
        elif isinstance(each, Contents):
            booklet.contents = each
        else:
            booklet.failed |= isinstance(each, Failure)
            yield each


def _is_of_solutions(booklet: _Booklet) -> bool:
    """With no heading, a solution may pass for a puzzle of another genre."""
    results = [item.result for item in booklet.items if item.result]
    solved = [result for result in results if result.status == "solved"]
    filled = sum(not (item.result or item.whereabouts.is_illustration) for item in booklet.items) + len(booklet.spare)
    count = len(results) + filled
    guessed = all("genre" in result.inferred for result in solved) and filled >= 2 * len(solved)
    if any(result.role == "example" for result in solved) or not (guessed or len(solved) <= FEW_SOLVED * count):
        return False
    titled = booklet.contents is not None and _SOLUTIONS_TITLE.search(booklet.contents.title or "") is not None
    judged = count - sum(result.status == "unsupported" for result in results)
    return count > 0 and (titled or (filled >= MANY_FILLED * judged and filled > len(solved)))


def _with_later_pages(pool: Pool, booklet: _Booklet) -> Iterator[Note | Failure]:
    """A grid that shows the solution of one of the booklet's puzzles is no puzzle."""
    owners = {item.whereabouts.grid: item for item in booklet.items if item.whereabouts.grid}
    sought = [item for item in booklet.items if _is_sought(item)]
    grids, used = [*owners, *booklet.spare], set[LooseGrid]()
    try:
        found = _matched(pool, grids, sought, False)
    except PuzzlelensError as error:
        yield Failure(booklet.file, None, error)
        return
    for grid, item, match in found:
        if match.shows_solution or grid not in owners or not owners[grid].result:
            item.record("solution", match.judgement)
            item.is_matched = True
            used.add(grid)
    booklet.items = [item for item in booklet.items if item.whereabouts.grid not in used]
    yield from (Note(grid.file, grid.page, grid.remark or "") for grid in booklet.spare if grid not in used)
    # Where some puzzles have their solutions on later pages, those of the others are probably there too.
    last = max((grid.page for grid in (*used, *booklet.spare)), default=0)
    later = bool(booklet.spare) or any(
        item.is_matched and item.result and item.result.role == "puzzle" for item in sought
    )
    for item in booklet.items if later else ():
        if item.result and item.result.checks and item.result.checks.solution == "absent" and item.result.page <= last:
            item.record("solution", Judgement("unchecked"))


def _with_solutions(pool: Pool, options: Options, items: list[Audited], files: Sequence[Input]) -> Iterator[object]:
    for item in items:
        if (
            item.result
            and item.result.checks
            and item.result.checks.solution == "absent"
            and item.result.role == "puzzle"
        ):
            item.record("solution", Judgement("unchecked"))
    sought, grids = [item for item in items if _is_sought(item)], []
    sizes = list({item.result.puzzle.grid for item in sought if item.result and item.result.puzzle})
    job = Job(exhibit=None, spare=f"{_EXAMINING}:solution_grid", args=(sizes,))
    everything = replace(options, pages=None, puzzles=None, genre=None, given={}, framing=UNFRAMED, debug=None)
    sources = [source for file in files for source in only(DocumentFile, file, "solutions must be a PDF or a picture")]
    for each in Runner(pool, everything, job).run(sources):
        if isinstance(each, LooseGrid):
            grids.append(each)
        else:
            yield each
    try:
        found = _matched(pool, grids, sought, True)
    except PuzzlelensError as error:
        yield Failure(grids[0].file, None, error)
        return
    for grid, item, match in found:
        item.record("solution", match.judgement)
        item.is_matched = True
        grids.remove(grid)
    for file in dict.fromkeys(grid.file for grid in grids):
        pages = [grid.page for grid in grids if grid.file == file]
        where = f"on page{'s' * (len(set(pages)) > 1)} {listed(dict.fromkeys(pages), most=40)}"
        yield Note(file, None, f"no solved puzzle of the booklet goes with {counted(len(pages), 'grid')}, {where}")


def _is_sought(item: Audited) -> bool:
    """Whether it is solved, and no printed solution has been compared with it."""
    checks = item.result and item.result.solution and item.result.checks
    return bool(checks and checks.solution in ("absent", "unchecked") and not item.has_print)


def _matched(
    pool: Pool, grids: list[LooseGrid], items: list[Audited], named: bool
) -> list[tuple[LooseGrid, Audited, Match]]:
    """Each grid goes with one puzzle at most, and the best fits come first."""
    results = [(key, item.result) for key, item in enumerate(items) if item.result]
    targets = [Target(key, each.puzzle, each.solution) for key, each in results if each.puzzle and each.solution]
    streams = {
        at: pool.submit(_MATCHING, grid, targets, _where(grid, named), patience=PAGE_PATIENCE)
        for at, grid in enumerate(grids)
        if grid.data and targets
    }
    fits: list[tuple[int, Match]] = [(at, match) for at, stream in streams.items() for match in stream]
    taken: dict[int, Match] = {}
    for at, match in sorted(fits, key=lambda fit: -fit[1].fit):
        if at not in taken and all(match.target != other.target for other in taken.values()):
            taken[at] = match
    return [(grids[at], items[match.target], match) for at, match in taken.items()]


def _where(grid: LooseGrid, named: bool) -> str:
    return f"on page {grid.page}" + f" of {os.path.basename(grid.file)}" * named


def _concluded(booklet: _Booklet, options: Options) -> Iterator[object]:
    contents = booklet.contents or Contents(booklet.file, None, (), None)
    whole = not booklet.failed and options.pages is None and options.puzzles is None
    numbers = numbers_of(booklet.items, contents.table, options.catalogue, whole)
    remarks: list[object] = []
    for number in numbers:
        whereabouts, fault = number.item.whereabouts, number.fault
        if fault and whereabouts.recognised:
            remarks.append(Note(booklet.file, whereabouts.page, f"{number.name}: {fault}, unless that is misread"))
        elif fault and number.item.result:
            number.item.fault(Finding("numbering", fault))
        elif fault:
            remarks.append(Finding("numbering", fault, page=whereabouts.page, label=number.printed))
    remarks += check_points(contents, numbers, whole) if booklet.items else ()
    for item in booklet.items:
        if _is_sought(item) and item.result and item.result.checks and item.result.checks.solution == "unchecked":
            item.record("solution", Judgement("unchecked", (), "its printed solution was not checked: none was found"))
        if item.result and item.result.checks:
            yield item.result
            name = " ".join(filter(None, (item.result.label, item.result.name))) or "a grid"
            yield from (
                Note(booklet.file, item.whereabouts.page, f"{name}: {why}") for why in item.result.checks.reasons
            )
        elif item.remark:
            yield Note(booklet.file, item.whereabouts.page, item.remark)
    yield from remarks
