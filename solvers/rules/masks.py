"""Sets of cells as the bits of one integer, so that a flood moves its whole front in a few operations."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from puzzles.grid import Cell, Grid

Mask = int


class Masks:
    """The layout for one grid. A spare column keeps the rows apart."""

    def __init__(self, grid: Grid) -> None:
        self.stride = grid.cols + 1

    def of(self, cells: Iterable[Cell]) -> Mask:
        mask = 0
        for r, c in cells:
            mask |= 1 << (r * self.stride + c)
        return mask

    def cells(self, mask: Mask) -> list[Cell]:
        return [divmod(place, self.stride) for place in places(mask)]

    def grow(self, mask: Mask) -> Mask:
        """The cells and their neighbours, with stray bits outside the grid."""
        return mask | mask << 1 | mask >> 1 | mask << self.stride | mask >> self.stride

    def flood(self, seed: Mask, within: Mask) -> Mask:
        """The seed and all that is connected to it through `within`."""
        stride, before = self.stride, 0
        within |= seed
        while seed != before:
            before = seed
            seed = (seed | seed >> 1 | seed << stride | seed >> stride) & within
            seed |= within & ~(within + seed)  # The carry runs to the east end of each stretch at once.
        return seed

    def rings(self, seed: Mask, within: Mask) -> Iterator[Mask]:
        """The seed, then the cells one step away through `within`, then those two steps away, and so on."""
        while seed:
            yield seed
            within &= ~seed
            seed = self.grow(seed) & within

    def groups(self, mask: Mask) -> list[Mask]:
        """The connected groups of some cells."""
        groups = []
        while mask:
            groups.append(group := self.flood(mask & -mask, mask))
            mask ^= group
        return groups


def places(mask: Mask) -> list[int]:
    """The numbers of the bits that are set."""
    found = []
    while mask:
        found.append(place := mask.bit_length() - 1)
        mask ^= 1 << place
    return found[::-1]
