"""Nanro."""

from collections.abc import Iterator
from itertools import combinations

from puzzlelens.kit import *


def rules(model: Model, puzzle: Puzzle) -> Symbols[int | str]:
    sizes: list[Value[int | str]] = []
    options: dict[Cell, list[int | str]] = {}
    for region in model.regions:
        given = [int(text) for cell in region if (text := model.certain.get(cell, "")).isdigit()]
        sizes.append(model.choice(n for n in given[:1] or range(1, len(region) + 1) if 0 < n <= len(region)))
        options |= dict.fromkeys(region, [".", *sizes[-1].options])  # noqa: RUF024
    numbers = symbols(model, options)
    numbered = ~numbers.cells_with(".", ("empty cells", "numbered cells"))
    connected(numbered)
    no_2x2(numbered)
    for region, size in zip(model.regions, sizes, strict=True):
        all_equal(numbers, region, size)
        model.require(numbered.count(region) == size.amount, rule="each number counts the numbers of its region")
    for cell, text in model.clues():
        model.require(numbers[cell] == int(text) if text.isdigit() else numbered[cell])
    with model.rule("equal numbers share no edge across a border"):
        never_alike(numbers, model.region_borders, but=(".",))
    return numbers


def check(filled: Filled) -> Violations:
    numbered = set(filled.cells) - filled.having(".")
    for region in filled.regions:
        found = filled.values(region)
        if set(found) != {len(numbered.intersection(region))}:
            yield filled.broken("the numbers of a region do not say how many they are", region)
    yield from filled.givens_kept()
    yield from filled.flagged("a given is changed", filled.printed.keys() - numbered)
    yield from filled.no_2x2(numbered, "all numbers")
    yield from filled.connected(numbered, "the numbers")
    for a, b in filled.pairs(numbered):
        if filled.texts[a] == filled.texts[b] and filled.region_of[a] is not filled.region_of[b]:
            yield filled.broken("equal numbers share an edge across a border", [a, b])


def numberings(puzzle: Puzzle) -> Iterator[Matrix]:
    parts = (
        [dict.fromkeys(cells, str(n)) for n in range(len(region) + 1) for cells in combinations(region, n)]
        for region in every.regions(puzzle)
    )
    return every.merged(puzzle, parts)


GENRE = Genre(
    "nanro",
    "Nanro",
    solutions.NUMBERS_OR_BLANK,
    cells=(clues.NUMBER, clues.UNKNOWN),
    needs=(clues.REGIONS,),
    wording=Wording(
        "Write numbers in some cells, at least one in every region. Each number equals how many cells of its region "
        "have a number. All numbered cells are connected, and no 2x2 block is entirely numbered. Equal numbers never "
        "share an edge across a region border.",
        phrases=("Every region has at least one numbered cell.", "A labelled cell is one with a number."),
    ),
    rules=rules,
    check=check,
    tiny=Tiny(cells="1,2,3,?", start=tiny.rooms(2, 3), candidates=numberings),
    puzzlink=Puzzlink("nanro", link.ROOMS, link.NUMBERS),
    penpa_tag="nanro",
)
