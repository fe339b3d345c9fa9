"""Connection in any graph whose edges are facts: islands and bridges, grid points and diagonals, regions."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Mapping
from typing import TypeVar

from solvers.facts import Fact, as_fact
from solvers.formula import FALSE, TRUE, Lit, Truth
from solvers.model import Model

Node = TypeVar("Node", bound=Hashable)

Edges = Mapping[tuple[Node, Node], Fact | bool]
"""For each pair of nodes that may be joined, the fact that they are."""

Exits = dict[Node, list[tuple[Node, Lit]]]


def one_network(model: Model, nodes: Iterable[Node] | Mapping[Node, Fact], edges: Edges[Node]) -> None:
    """The edges connect all the nodes; or, if each has a fact, all those whose fact holds."""
    facts = nodes if isinstance(nodes, Mapping) else dict.fromkeys(nodes, True)
    present: dict[Node, Lit] = {node: as_fact(fact).literal(model) for node, fact in facts.items()}
    exits = _exits(model, edges)

    def cut(truth: Truth) -> bool:
        left = dict.fromkeys(node for node, lit in present.items() if lit in truth)
        parts: list[dict[Node, tuple[Node, Lit] | None]] = []
        while left:
            parts.append(_tree([next(iter(left))], exits, truth))
            for node in parts[-1]:
                left.pop(node, None)
        if len(parts) < 2:
            return False
        for part, other in zip(parts, parts[1:] + parts[:1], strict=True):
            model.add(-present[next(iter(part))], -present[next(iter(other))], *_ways_out(part, exits))
        return True

    model.lazily(cut)


def no_cycle(model: Model, edges: Edges[Node]) -> None:
    """The edges form no closed loop."""
    exits = _exits(model, edges)

    def cut(truth: Truth) -> bool:
        depth: dict[Node, int] = {}
        cycles = []
        for start in exits:
            if start in depth:
                continue
            tree = _tree([start], exits, truth)
            for node, way in tree.items():
                own = depth[way[0]] + 1 if way else 0
                back = [(o, lit) for o, lit in exits[node] if lit in truth and o in depth and (o, lit) != way]
                depth[node] = own
                cycles += [[lit, *_path(node, other, tree, depth)] for other, lit in back]
        model.add_all([-lit for lit in cycle] for cycle in cycles)
        return bool(cycles)

    model.lazily(cut)


def reached(model: Model, sources: Iterable[Node], edges: Edges[Node], steps: int | None = None) -> dict[Node, Fact]:
    """For each node, whether edges lead to it from one of the sources.

    With `steps`, only the nodes that can be that near take part. A count of them is then right if it is up to `steps`.
    """
    exits = _exits(model, edges)
    sources = list(sources)
    lits = dict.fromkeys(sources, TRUE)
    ring = sources
    for _ in range(len(exits) if steps is None else steps):
        ring = list(dict.fromkeys(other for node in ring for other, _ in exits.get(node, ()) if other not in lits))
        lits.update(zip(ring, model.many(len(ring)), strict=True))
    near = {node: [(other, lit) for other, lit in exits.get(node, ()) if other in lits] for node in lits}

    def cut(truth: Truth) -> bool:
        seen, faulty = _tree(sources, near, truth), False
        for node, lit in lits.items():
            if lit in truth and node not in seen:
                stray = _tree([node], near, truth)
                model.add(-model.implied_by([lits[member] for member in stray]), *_ways_out(stray, near))
                seen, faulty = seen | stray, True
        return faulty

    for node, lit in lits.items():
        model.add_all((-lits[other], -edge, lit) for other, edge in near[node])
        if lit != TRUE:
            model.add(-lit, *[edge for _, edge in near[node]])
            model.add(-lit, *[lits[other] for other, _ in near[node]])
    model.lazily(cut)
    return {node: Fact(lit) for node, lit in lits.items()}


def _exits(model: Model, edges: Edges[Node]) -> Exits[Node]:
    exits: Exits[Node] = {}
    for (a, b), fact in edges.items():
        if (lit := as_fact(fact).literal(model)) != FALSE:
            exits.setdefault(a, []).append((b, lit))
            exits.setdefault(b, []).append((a, lit))
    return exits


def _tree(starts: list[Node], exits: Exits[Node], truth: Truth) -> dict[Node, tuple[Node, Lit] | None]:
    """The nodes that are reached, nearest first, each with the node and the edge before it."""
    tree: dict[Node, tuple[Node, Lit] | None] = dict.fromkeys(starts)
    front = list(starts)
    for node in front:
        for other, lit in exits.get(node, ()):
            if lit in truth and other not in tree:
                tree[other] = node, lit
                front.append(other)
    return tree


def _ways_out(part: Mapping[Node, object], exits: Exits[Node]) -> list[Lit]:
    return [lit for node in part for other, lit in exits.get(node, ()) if other not in part]


def _path(a: Node, b: Node, tree: dict[Node, tuple[Node, Lit] | None], depth: dict[Node, int]) -> list[Lit]:
    """The edges of the tree between two nodes."""
    lits = []
    while a != b:
        if depth[a] < depth[b]:
            a, b = b, a
        way = tree[a]
        assert way
        a = way[0]
        lits.append(way[1])
    return lits
