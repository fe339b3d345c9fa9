"""Squares a result with the words printed around its puzzle."""

from __future__ import annotations

from dataclasses import replace

from parsers.booklet import Section, understood
from puzzlelens.options import Options
from puzzlelens.pipeline.exhibits import Exhibit
from puzzlelens.results import Result
from puzzles.formats.json import puzzle_to_json
from puzzles.keys import UNKNOWN, answer, key_of, key_parts, why_no_answer
from puzzles.puzzle import Puzzle

_TWINS = str.maketrans("L!|1]0SBZ", "IIIIIO582", ".")
"""Characters that Tesseract takes for one another. A small l comes back as L."""


def squared_with_words(result: Result, exhibit: Exhibit, options: Options) -> Result:
    """The result with the key and the caveats of its section, and tested against its Example Answer."""
    section, puzzle = exhibit.section, result.puzzle
    if section is None or puzzle is None:
        return result
    if "genre" in result.inferred or section.genre != puzzle.genre:
        unconfirmed = (
            "genre" in result.inferred and section.genre != puzzle.genre and (section.genre or not section.rules)
        )
        if unconfirmed and result.status == "solved":
            caveat = f"the text on the page does not say that it is {puzzle.definition.name}: the genre was inferred"
            result = replace(result, caveats=(*result.caveats, caveat))
        section = understood(
            replace(section, variants=puzzle.variants, unsupported=None), puzzle.genre, options.catalogue
        )
        result = _after_inference(result, puzzle, section, options)
    elif missing := set(section.variants) - set(puzzle.variants):
        return _refused(result, f"its rules are those of a variant: pass --variant {min(missing)}")
    if section.caveats and result.status in ("multiple", "no-solution"):
        found = "several solutions" if result.status == "multiple" else "no solution"
        message = f"it has {found} by the usual rules, and {section.caveats[0]}"
        return replace(result, status="unsupported", message=message)
    if result.status != "solved":
        return result
    result = _with_key(replace(result, caveats=(*result.caveats, *section.caveats)), section, options)
    if result.role == "example":
        result = replace(result, printed_answer=section.example_answer)
    if result.printed_answer and "key" in options.given and not _gives_printed(result, exhibit):
        as_asked = _with_key(replace(result, puzzle=replace(puzzle, key=None)), section, replace(options, given={}))
        result = replace(result, rekeyed=_gives_printed(as_asked, exhibit))
    return replace(result, example_differs=result.matches_printed is False and not _gives_printed(result, exhibit))


def _gives_printed(result: Result, exhibit: Exhibit) -> bool:
    if result.answer is None or result.printed_answer is None:
        return False
    misread = exhibit.page.origin == "picture" and look_alike(result.answer, result.printed_answer)
    return bool(result.matches_printed or misread)


def look_alike(answer: str, recognised: str) -> bool:
    """Whether two answer strings differ only as recognition may have made them."""
    first, second = ("".join(key_parts(key)).translate(_TWINS) for key in (answer, recognised))
    return first == second


def _refused(result: Result, message: str) -> Result:
    return replace(result, status="unsupported", solution=None, answer=None, found={}, caveats=(), message=message)


def _after_inference(result: Result, puzzle: Puzzle, section: Section, options: Options) -> Result:
    """The words could not be weighed before the genre was known."""
    refusal = section.unsupported
    if missing := set(section.variants) - set(puzzle.variants):
        refusal = f"its rules are those of a variant, {min(missing)}: pass --genre {puzzle.genre} if that is its genre"
    if refusal:
        return _refused(result, refusal)
    read = puzzle_to_json(puzzle)
    stated = {key: value for key, value in section.given.items() if key != "key" and key not in options.given}
    caveats = [
        f"the text gives {key} as {value}, which was not applied: pass --genre {puzzle.genre}"
        for key, value in stated.items()
        if read.get(key, False) != value
    ]
    return replace(result, caveats=(*result.caveats, *caveats))


def _with_key(result: Result, section: Section, options: Options) -> Result:
    puzzle, solution = result.puzzle, result.solution
    assert puzzle is not None
    assert solution is not None
    if "key" in options.given:
        return result
    caveats = [caveat for caveat in result.caveats if caveat != why_no_answer(puzzle, solution)]
    puzzle = replace(puzzle, key=section.given.get("key", puzzle.key))
    key, text = key_of(puzzle), answer(puzzle, solution)
    if key and text and section.answer_text and not section.says_digits:
        whole = replace(puzzle, key=str(key.flagged("all-digits")))
        if answer(whole, solution) != text:
            puzzle, text = whole, answer(whole, solution)
            caveats.append("the booklet does not say how to write a number above 9, so it has all its digits")
    if text is None:
        caveats.append((puzzle.key == UNKNOWN and section.key_caveat) or why_no_answer(puzzle, solution) or "")
    return replace(result, puzzle=puzzle, answer=text, caveats=tuple(caveats))
