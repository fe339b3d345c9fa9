"""From a puzzle as printed to its result."""

from __future__ import annotations

import re
import time
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from parsers.booklet import Section
from parsers.parse import located
from puzzlelens.options import Options
from puzzlelens.pipeline.booklet_words import squared_with_words
from puzzlelens.pipeline.exhibits import Exhibit
from puzzlelens.pipeline.picture_doubts import with_picture_doubts
from puzzlelens.pipeline.transcribed import concluded
from puzzlelens.resolving.candidates import keys_for
from puzzlelens.resolving.inference import settle
from puzzlelens.resolving.repair import NAMED_DOUBTS, doubts, repair
from puzzlelens.resolving.verdict import Verdict, judge
from puzzlelens.results import Note, Result
from puzzles.addresses import describe
from puzzles.errors import MalformedPuzzleError
from puzzles.formats.json import with_keys
from puzzles.genre import Genre
from puzzles.keys import key_of
from puzzles.puzzle import Puzzle
from puzzles.reading import MisfitError, Picks, PrintedSolutionError, Reading, UnsupportedError

_MARKED_LINES = re.compile(r"(marked|designated|indicated) (row|column)", re.IGNORECASE)


def solve_exhibit(exhibit: Exhibit, options: Options) -> Iterator[Result | Note]:
    yield examine(exhibit, options)[0]


def examine(exhibit: Exhibit, options: Options) -> tuple[Result | Note, Reading | None]:
    """The result and the reading that it stands on. A printed solution gets only a note."""
    started = time.monotonic()
    section = exhibit.headed_section
    result = Result(exhibit.file, exhibit.page.number, "unreadable", exhibit.label, role=exhibit.role)
    if section:
        printed = section.example_answer if exhibit.role == "example" else None
        result = replace(result, genre=section.genre, name=section.name, printed_answer=printed)
    reading = None
    if section and section.unsupported:
        result = replace(result, status="unsupported", genre=None, message=section.unsupported)
    else:
        try:
            verdict, inferred = _verdict(exhibit, options, started + options.timeout)
        except PrintedSolutionError as error:
            return Note(result.file, result.page, f"a grid was passed over: {error}"), None
        except UnsupportedError as error:
            result = replace(result, status="unsupported", genre=None, message=str(error))
        except MisfitError as error:
            result = replace(result, genre=result.genre or options.genre, message=str(error))
        else:
            verdict = _with_markers_seen(verdict, exhibit)
            reading = verdict.reading
            result = _result(replace(result, inferred=inferred), verdict, options)
            result = squared_with_words(result, exhibit, options)
    if exhibit.is_illustration and result.status != "solved":
        under = f" under {section.name}" if section else ""
        return Note(result.file, result.page, f"a grid{under} was passed over as an illustration of the rules"), None
    result = with_picture_doubts(result, exhibit, options)
    if options.trace:
        from puzzlelens.pipeline.tracing import trace_of

        result = replace(result, trace=trace_of(exhibit, reading))
    return replace(result, seconds=time.monotonic() - started), reading


def given_for(section: Section | None, genre: Genre | None, options: Options) -> Mapping[str, Any]:
    """The keys that the text and the user set."""
    from_text = section.given if section and genre and section.genre == genre.slug else {}
    return {**from_text, **(keys_for(genre, options.given) if genre else options.given)}


def stated_genre(exhibit: Exhibit, options: Options) -> Genre | None:
    """The genre that its heading or the user names, with its variants. Raises MisfitError if those do not suit it."""
    section = exhibit.headed_section
    slug = section.genre if section else options.genre
    return _with_variants(slug, section.variants if section else (), options) if slug else None


def _with_variants(slug: str, variants: tuple[str, ...], options: Options) -> Genre:
    try:
        return options.catalogue.definition(slug, tuple(sorted({*variants, *options.variants})))
    except MalformedPuzzleError as error:
        raise MisfitError(str(error)) from None


def _verdict(exhibit: Exhibit, options: Options, deadline: float) -> tuple[Verdict, tuple[str, ...]]:
    section, diagram = exhibit.section, exhibit.diagram
    genre = stated_genre(exhibit, options)
    if exhibit.terms:
        return _terms_verdict(exhibit, given_for(section, genre, options), deadline), ()
    if diagram is None:
        raise MisfitError(
            "no puzzle was found under this heading" if section else "no row of terms with a blank was found"
        )
    hint = None
    if genre is None and section and section.genre:
        with suppress(MisfitError):
            hint = _with_variants(section.genre, section.variants, options)
    if (sides := diagram.view.lattice.cut_off) and not (genre or hint):
        # No genre can be confirmed on a part of a grid, so none is tried.
        raise MisfitError(
            f"the grid is cut off at the {' and '.join(sides)}: take the picture again with all of it in view"
        )
    given, known = given_for(section, genre, options), options.catalogue
    candidate, verdict = settle(diagram.marks, genre, given, deadline, hint, catalogue=known, variants=options.variants)
    return replace(verdict, reading=located(verdict.reading, diagram.view.lattice)), candidate.inferred


def _terms_verdict(exhibit: Exhibit, given: Mapping[str, Any], deadline: float) -> Verdict:
    def read(picks: Picks) -> Reading:
        assert exhibit.terms
        reading = exhibit.terms(picks)
        if "terms" not in given:
            return reading
        puzzle = with_keys(reading.puzzle, given)
        return Reading(Puzzle(puzzle.genre, 1, puzzle.terms.count("?"), terms=puzzle.terms), (), None)

    return repair(judge(read({}), deadline), read, deadline)


def _with_markers_seen(verdict: Verdict, exhibit: Exhibit) -> Verdict:
    """In a scan or photo whose text asks for marked lines, none means that their arrows were lost."""
    puzzle, section = verdict.reading.puzzle, exhibit.section
    key = key_of(puzzle)
    if verdict.status != "solved" or puzzle.markers or not (key and key.marked) or exhibit.page.origin != "picture":
        return verdict
    if not (section and _MARKED_LINES.search(section.answer_text)):
        return verdict
    message = """the key asks for marked lines, but none is seen: pass --set 'markers=[{"row": 0}]', counting from 0"""
    return Verdict("unreadable", verdict.reading, message=message)


def _result(result: Result, verdict: Verdict, options: Options) -> Result:
    puzzle = verdict.reading.puzzle
    if verdict.outcome is None:
        result = replace(result, status=verdict.status, message=verdict.message)
        if "genre" in result.inferred:  # nothing has confirmed the guess
            return replace(result, inferred=())
        return replace(result, genre=puzzle.genre, name=result.name or puzzle.definition.name, puzzle=puzzle)
    if verdict.status == "solved":
        result = replace(result, caveats=(*result.caveats, *verdict.reading.caveats, *verdict.caveats))
    cure = "compare the picture with `puzzlelens read --to text`, and correct that"
    if unsure := doubts(verdict.reading)[:NAMED_DOUBTS]:
        cure += f" (least sure: {'; '.join(describe(choice.at, puzzle) for choice in unsure)})"
    return concluded(replace(result, repairs=verdict.repairs), puzzle, verdict.outcome, options, cure)
