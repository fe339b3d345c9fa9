"""Tells the pictures that explain the rules from puzzles. They have no caption and no solution beside them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from parsers.booklet import Booklet, PlacedGrid

SMALL, NARROW = 25, 3
"""The most cells of a small grid, and the shorter side of a narrow one."""


def illustrations_among(placements: Sequence[PlacedGrid], solutions: Mapping[int, int], booklet: Booklet) -> set[int]:
    """Indices into a page's placements. `solutions` pairs those of examples with those of their solutions."""
    sections: dict[object, list[int]] = {}
    for index, each in enumerate(placements):
        if each.lattice and each.section and each.section.headed and index not in solutions.values():
            sections.setdefault(each.section.identity, []).append(index)
    return {index for indices in sections.values() for index in _in_section(placements, indices, solutions, booklet)}


def _in_section(
    placements: Sequence[PlacedGrid], indices: list[int], solutions: Mapping[int, int], booklet: Booklet
) -> list[int]:
    section = placements[indices[0]].section
    assert section
    grids = {index: lattice.grid for index in indices if (lattice := placements[index].lattice)}
    sizes = {index: grid.rows * grid.cols for index, grid in grids.items()}
    examples = [index for index in indices if index in solutions or placements[index].role == "example"]
    bare = [index for index in indices if placements[index].role is None and index not in examples]
    spots = (spot for page in booklet.spots.values() for spot in page if spot.section and spot.role == "puzzle")
    unclaimed = len(section.numbers) - sum(
        bool(spot.section and spot.section.identity == section.identity) for spot in spots
    )
    if section.numbers and examples and unclaimed <= 0:
        # A caption between an example and the larger puzzle beneath it may have gone to the example.
        captioned = [index for index in examples if placements[index].role == "puzzle"]
        return [index for index in bare if not any(index > each and sizes[index] > sizes[each] for each in captioned)]
    announced = section.example_answer is not None and not examples
    surplus = bool(section.numbers) and len(bare) - announced > unclaimed

    def illustrates(index: int) -> bool:
        if sizes[index] > SMALL or sizes[index] == max(sizes.values()):
            return False
        narrow = min(grids[index].rows, grids[index].cols) <= NARROW and 2 * sizes[index] <= max(sizes.values())
        below_examples = bool(examples) and all(sizes[index] < sizes[other] for other in examples)
        return narrow or below_examples or (surplus and sizes[index] == min(sizes[other] for other in bare))

    return list(filter(illustrates, bare))
