"""Nanro."""

from collections.abc import Iterator
from itertools import combinations

from puzzlelens.kit import (
    Cell,
    Fact,
    Filled,
    Genre,
    Matrix,
    Model,
    Puzzle,
    Puzzlink,
    Symbols,
    Tiny,
    Violations,
    Wording,
    clues,
    connected,
    every,
    link,
    no_2x2,
    shading,
    solutions,
    symbols_where,
    tiny,
)


def rules(model: Model, puzzle: Puzzle) -> Symbols[int | str]:
    numbered = shading(model, ("numbered cells", "empty cells"))
    connected(numbered)
    no_2x2(numbered)
    options: dict[Cell, dict[int | str, Fact]] = {cell: {".": ~numbered[cell]} for cell in model.cells}
    for region in model.regions:
        size = model.choice(range(1, len(region) + 1))
        model.require(numbered.count(region) == size.amount, rule="each number counts the numbers of its region")
        for cell in region:
            options[cell].update({number: numbered[cell] & (size == number) for number in size.options})
    numbers = symbols_where(model, options)
    for cell, text in model.clues():
        model.require(numbers[cell] == int(text) if text.isdigit() else numbered[cell])
    with model.rule("equal numbers share no edge across a border"):
        for a, b in puzzle.grid.borders:
            if model.region_of[a] is not model.region_of[b]:
                model.require((numbers[a] != n) | (numbers[b] != n) for n in options[a] if n != "." and n in options[b])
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
    for a, b in filled.grid.borders:
        if filled[a] == filled[b] != "." and filled.region_of[a] is not filled.region_of[b]:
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
        "Write numbers in some cells, at least one in every region. Each number equals how many"
        " cells of its region "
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
