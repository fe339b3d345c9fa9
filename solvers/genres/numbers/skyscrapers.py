"""Skyscrapers."""

from itertools import accumulate

from puzzlelens.kit import *


def rules(model: Model, puzzle: Puzzle) -> Numbers:
    heights = latin_square(model, options=_options(model) if model.is_sure else None)
    views(model, heights)
    return heights


def _options(model: Model) -> dict[Cell, set[int]]:
    """Too few would be seen if a high one stood near the front."""
    side, highest = model.grid.rows, dict[Cell, int]()
    for line, seen in model.outside():
        for height, cell in enumerate(line[: seen - 1] if seen else (), side - seen + 1):
            highest[cell] = min(height, highest.get(cell, side))
    tallest = {line[0]: {side} for line, seen in model.outside() if seen == 1}
    return {cell: set(range(1, height + 1)) for cell, height in highest.items()} | tallest


def views(model: Model, heights: Numbers) -> None:
    for line, seen in model.outside("a number beside the grid counts the skyscrapers that are seen from there"):
        skyline(heights, line, seen)


def check(filled: Filled) -> Violations:
    yield from filled.latin_square()
    yield from check_views(filled)


def check_views(filled: Filled) -> Violations:
    for line, clue in filled.outside():
        seen = len(set(accumulate(filled.values(line), max)))
        yield from filled.counted(seen, clue, "the number of skyscrapers that a clue sees", line)


GENRE = Genre(
    "skyscrapers",
    "Skyscrapers",
    solutions.NUMBERS,
    "contents",
    aliases=("Skyscraper", "Towers", "Skyline", "Hochhäuser"),
    cells=(clues.DIGIT,),
    outside=clues.VIEWS,
    square=True,
    latin=True,
    counts=True,
    wording=Wording(
        "Fill the grid with the numbers from 1 to its width, so that no number repeats in a row or a column. The "
        "numbers are the heights of buildings. A clue beside the grid counts the buildings that are visible from "
        "there, where a taller one hides all lower ones behind it.",
        phrases=("Each tower or skyscraper of the city has so many floors or storeys, and blocks the view.",),
    ),
    rules=rules,
    widespread=True,
    check=check,
    tiny=Tiny([(4, 4)], "1,2,3,4", (1, 2, 3, 4, 5), clues=5),
    puzzlink=Puzzlink("skyscrapers", link.VIEWS, link.GIVEN_NUMBERS, aliases=("skyscraper", "building")),
    penpa_tag="skyscrapers",
)
