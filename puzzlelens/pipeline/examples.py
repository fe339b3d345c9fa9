"""A printed Example Answer tests how its section's key was understood."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from puzzlelens.pipeline.messages import NextExhibit
from puzzlelens.results import Progress, Result


def with_examples_tested(items: Iterable[Any]) -> Iterator[Any]:
    """One document's items. Where an example's answer is not the printed one, the section's puzzles get a caveat."""
    exhibit = NextExhibit(None)
    held: list[tuple[Any, bool]] = []
    for item in items:
        if isinstance(item, NextExhibit):
            if item.tested_section != exhibit.tested_section:
                yield from _released(held)
                held = []
            exhibit = item
        elif exhibit.tested_section is None or isinstance(item, Progress):
            yield item
        else:
            held.append((item, exhibit.picked))
    yield from _released(held)


def _released(held: list[tuple[Any, bool]]) -> Iterator[Any]:
    failed = next((item for item, _ in held if isinstance(item, Result) and item.example_differs), None)
    for item, picked in held:
        if failed and isinstance(item, Result) and item.status == "solved" and not item.example_differs:
            caveat = (
                f"the example gives {failed.answer} where the booklet prints {failed.printed_answer}, "
                "so the key or the rules may not have been understood"
            )
            item = replace(item, caveats=(*item.caveats, caveat), example_differs=True)
        if picked:
            yield item
