"""The rules that are made of other rules: about the steps between terms, and about interleaved strands."""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction
from itertools import islice, product

from solvers.budget import Budget
from solvers.sequences.basic import MAX_TERM, Fit, Known, Number, proposals

DEPTH = 2
"""How many times a rule may be about the steps or strands of another."""

SURCHARGE = 0.5
"""The cost of one level of that."""

STEP_PATTERNS = (("+",), ("*",), ("+", "*"), ("*", "+"))
"""How terms lead to the next: by differences, by ratios, or by each in turn."""

STEP_NAMES = {"+": "differences", "*": "ratios"}


def fits(known: Known, length: int, budget: Budget, depth: int = DEPTH) -> list[Fit]:
    """The rules that give every known term, and at least one more than it takes to fix them. Simplest first."""
    if len(known) < 2:
        return []
    budget.spend(length)
    offers = list(proposals(known, length))
    if depth:
        offers += _by_steps(known, length, budget, depth - 1)
        offers += _by_strands(known, length, budget, depth - 1)
    good = [
        fit
        for fit in offers
        if fit.choices < len(known)
        and all(fit.values[place] == value for place, value in known.items())
        and all(abs(value.numerator) < MAX_TERM for value in fit.values)
    ]
    return sorted(good, key=lambda fit: fit.cost)


def _strands(parts: list[Known], length: int, budget: Budget, depth: int) -> Iterator[tuple[list[Fit], list[Number]]]:
    """The simplest rules of each of some interleaved strands, and their values merged."""
    options = []
    for first, part in enumerate(parts):
        found = fits(part, len(range(first, length, len(parts))), budget, depth)
        simplest = {tuple(fit.values): fit for fit in reversed(found) if fit.cost == found[0].cost}
        if not simplest:
            return
        options.append(list(simplest.values()))
    for chosen in islice(product(*options), 8):
        yield list(chosen), [chosen[n % len(parts)].values[n // len(parts)] for n in range(length)]


def _split(known: Known, count: int) -> list[Known]:
    return [{n // count: value for n, value in known.items() if n % count == first} for first in range(count)]


def _by_strands(known: Known, length: int, budget: Budget, depth: int) -> Iterator[Fit]:
    for count in (2, 3):
        for chosen, values in _strands(_split(known, count), length, budget, depth):
            rules = "; ".join(f"in strand {i}, {fit.rule}" for i, fit in enumerate(chosen, 1))
            cost = sum(fit.cost for fit in chosen) + SURCHARGE
            yield Fit(f"{count} strands take turns: {rules}", sum(fit.choices for fit in chosen), cost, values)


def _by_steps(known: Known, length: int, budget: Budget, depth: int) -> Iterator[Fit]:
    for pattern in STEP_PATTERNS:
        if "*" in pattern and not all(known.values()):
            continue
        ops = [pattern[n % len(pattern)] for n in range(length - 1)]
        steps = {
            n: known[n + 1] - value if ops[n] == "+" else Fraction(known[n + 1], value)
            for n, value in known.items()
            if n + 1 in known
        }
        for chosen, all_steps in _strands(_split(steps, len(pattern)), length - 1, budget, depth):
            if all(step or op == "+" for op, step in zip(ops, all_steps, strict=True)):
                rules = "; ".join(
                    f"in the {STEP_NAMES[op]}, {fit.rule}" for op, fit in zip(pattern, chosen, strict=True)
                )
                rule = rules if len(pattern) == 1 else f"differences and ratios take turns: {rules}"
                cost = sum(fit.cost for fit in chosen) + 1 + SURCHARGE
                yield Fit(rule, sum(fit.choices for fit in chosen) + 1, cost, _walked(known, ops, all_steps))


def _walked(known: Known, ops: list[str], steps: list[Number]) -> list[Number]:
    """The terms that the steps lead to, both ways from the first known one."""
    start = min(known)
    values = [known[start]]
    for n in reversed(range(start)):
        values.insert(0, values[0] - steps[n] if ops[n] == "+" else Fraction(values[0], steps[n]))
    for n in range(start, len(steps)):
        values.append(values[-1] + steps[n] if ops[n] == "+" else values[-1] * steps[n])
    return values
