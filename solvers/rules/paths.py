"""Paths that join pairs of equal clues."""

from __future__ import annotations

from solvers.formula import FALSE, Lit
from solvers.model import Model
from solvers.rules.graphs import no_cycle
from solvers.rules.layout import blocks
from solvers.rules.lines import VISITED, Lines
from solvers.rules.shading import Shading
from solvers.rules.symbols import Symbols, givens

MOST_TAUT = 6
"""With more taut solutions than this, they are not worth listing."""


def paths_between(model: Model) -> Lines:
    """Each clue is an end of one path, whose other end is an equal clue. Paths neither branch nor meet."""
    paths = Lines(model, model.cells)
    names = list(dict.fromkeys(model.printed.values()))
    lits = {cell: dict(zip(names, model.many(len(names)), strict=True)) for cell in model.cells}
    paths.on = Shading(model, {cell: model.one_of([*own.values()]) for cell, own in lits.items()}, VISITED)
    with model.rule("a path ends at two clues, and never branches or meets another"):
        for cell, ways in paths.ways.items():
            links, on = [link for _, link in ways], paths.on.lit(cell)
            model.add_all((-link, on) for link in links)
            if cell in model.printed:
                model.exactly(links, 1)
            else:
                model.at_most(links, 2)
                model.add_all((-on, *[other for other in links if other != link]) for link in (*links, FALSE))
        for a, b, c, d in blocks(model.grid):
            model.add(*[-paths.link(*pair).lit for pair in ((a, b), (a, c), (b, d), (c, d))])
        no_cycle(model, paths.links)
    with model.rule("a path joins two equal clues"):
        givens(Symbols(model, lits))
        for (a, b), link in paths.lits.items():
            model.add_all((-link, -lits[x][name], lits[y][name]) for x, y in ((a, b), (b, a)) for name in names)
    if not (model.selective or model.escapes):
        _along_taut_paths(paths, [(link, lits[a], lits[b]) for (a, b), link in paths.lits.items()])
    return paths


def _along_taut_paths(paths: Lines, links: list[tuple[Lit, dict[str, Lit], dict[str, Lit]]]) -> None:
    """Any solution can be pulled taut, so that no path runs beside itself, and its paths then only lose cells.

    Taut solutions are few and quick to find, and each solution contains one of them. Without that, the proof that
    there is no second solution has to go through every detour.
    """
    model = paths.model
    taut, unlisted = model.many(2)
    model.add_all((-taut, -first[name], -second[name], link) for link, first, second in links for name in first)
    labels = dict.fromkeys(lit for _, first, second in links for lit in (*first.values(), *second.values()))
    found: list[Lit] = []
    while len(found) <= MOST_TAUT:
        truth = model.search([taut, unlisted])
        if truth is None:
            model.add(*found)
            return
        found.append(model.conjunction([lit for lit in labels if lit in truth]))
        model.add(-unlisted, -found[-1])
