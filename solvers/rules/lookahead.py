"""Settles the cells whose other colour would, a few forced steps later, cut the shaded cells in two."""

from __future__ import annotations

from functools import cached_property

from solvers.formula import Lit
from solvers.rules.masks import Mask
from solvers.rules.shading import Shading


class Lookahead:
    """Lazy cuts come only from whole assignments. This lets connectivity act while none can be found."""

    def __init__(self, shaded: Shading) -> None:
        self._shaded = shaded
        self._open = list(shaded.lits.values())
        self._on = self._off = 0
        """The cells that are known to be shaded, and known not to be."""

    def run(self) -> bool:
        """Tries both colours of each open cell, until that settles no more. Says whether it settled any."""
        at_first = len(self._open)
        while len(still_open := [lit for lit in self._open if not self._settles(lit)]) < len(self._open):
            self._open = still_open[::-1]  # Consequences travel both ways through the grid.
        return len(self._open) < at_first

    def splits(self, implied: list[Lit]) -> bool:
        """Whether these literals leave no way to connect the shaded cells."""
        bits, on, off = self._bits, self._on, self._off
        for lit in implied:
            if lit in bits:
                on |= bits[lit]
            elif -lit in bits:
                off |= bits[-lit]
        return bool(on & ~self._shaded.masks.flood(on & -on, self._shaded.possible & ~off))

    def _settles(self, lit: Lit) -> bool:
        if self._shaded.model.refutes(lit):
            self._off |= self._bits[lit]
        elif self._shaded.model.refutes(-lit):
            self._on |= self._bits[lit]
        else:
            return False
        return True

    @cached_property
    def _bits(self) -> dict[Lit, Mask]:
        """Of cells that share a literal only one is kept, which loses deductions but makes no false one."""
        return {lit: self._shaded.masks.of([cell]) for cell, lit in self._shaded.lits.items()}
