"""Facts that stand in a circle."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from solvers.facts import Fact
from solvers.formula import FALSE, TRUE
from solvers.model import Model


def no_run_around(model: Model, ring: Sequence[Fact], lengths: Iterable[int]) -> None:
    """Going round, no run of facts that hold has one of these lengths. A whole ring is no run."""
    lits = [fact.literal(model) for fact in ring] * 3
    broken = [-lit for lit in lits]
    clauses = (
        [lits[start], *broken[start + 1 : start + 1 + length], lits[start + 1 + length]]
        for length in lengths
        for start in range(len(ring))
    )
    model.add_all([lit for lit in clause if lit != FALSE] for clause in clauses if TRUE not in clause)
