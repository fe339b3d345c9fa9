"""Fill in the Blanks: the simplest rule that the shown terms confirm. Nothing here is a proof."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import product
from string import ascii_uppercase
from typing import NamedTuple

from puzzles.puzzle import Puzzle
from solvers.budget import Budget, OutOfBudgetError
from solvers.outcome import Outcome
from solvers.sequences.compound import fits

SPARE_TERMS = 2
"""A rule is confirmed when it fits this many terms more than it took to choose it."""

LETTER_LISTS = {
    "the initials of the numbers one, two, three and so on": "OTTFFSSENTETTFFSSENT",
    "the initials of the days of the week": "MTWTFSS" * 3,
    "the initials of the months": "JFMAMJJASOND" * 2,
    "the vowels": "AEIOU",
    "the consonants": "BCDFGHJKLMNPQRSTVWXYZ",
}
LETTER_LIST_COST = 3


class Continuation(NamedTuple):
    cost: float
    rule: str
    spare: int
    terms: tuple[str, ...]


def fill_blanks(puzzle: Puzzle, budget: Budget) -> Outcome:
    try:
        guesses = _simplest(puzzle.terms, budget)
    except OutOfBudgetError:
        return Outcome("timeout")
    if not guesses:
        return Outcome("no-solution", note="no known rule fits the terms")
    blanks = [i for i, term in enumerate(puzzle.terms) if term == "?"]
    rows = [tuple(guess.terms[i] for i in blanks) for guess in guesses]
    offers = [f"{', '.join(row)} ({guess.rule})" for row, guess in zip(rows, guesses, strict=True)]
    if len(guesses) > 1:
        return Outcome("multiple", ((rows[0],), (rows[1],)), f"equally simple rules give {' and '.join(offers)}")
    if guesses[0].spare < SPARE_TERMS:
        return Outcome("no-solution", note=f"too few terms confirm a rule; the simplest gives {offers[0]}")
    return Outcome("solved", ((rows[0],),), guesses[0].rule)


def _simplest(terms: Sequence[str], budget: Budget) -> list[Continuation]:
    """The simplest guess, and one that is as simple and disagrees, if there is one."""
    guesses = sorted(_guesses(terms, budget), key=lambda guess: (guess.cost, -guess.spare))
    rivals = [guess for guess in guesses if guess.cost == guesses[0].cost and guess.terms != guesses[0].terms]
    return guesses[:1] + rivals[:1]


def _guesses(terms: Sequence[str], budget: Budget) -> Iterator[Continuation]:
    shown = {i: term for i, term in enumerate(terms) if term != "?"}
    if all(re.fullmatch(r"0|-?[1-9][0-9]*", term) for term in shown.values()):
        for fit in fits({i: int(term) for i, term in shown.items()}, len(terms), budget):
            if all(value.denominator == 1 for value in fit.values):
                yield Continuation(fit.cost, fit.rule, len(shown) - fit.choices, tuple(map(str, fit.values)))
    elif all(re.fullmatch("[A-Z]", term) for term in shown.values()):
        yield from _letter_guesses(shown, len(terms), budget)
    else:
        yield from _part_by_part(terms, budget)


def _letter_guesses(shown: dict[int, str], length: int, budget: Budget) -> Iterator[Continuation]:
    for fit in fits({i: ascii_uppercase.index(letter) + 1 for i, letter in shown.items()}, length, budget):
        if all(value.denominator == 1 and 1 <= value <= len(ascii_uppercase) for value in fit.values):
            letters = tuple(ascii_uppercase[int(value) - 1] for value in fit.values)
            yield Continuation(fit.cost, f"by place in the alphabet, {fit.rule}", len(shown) - fit.choices, letters)
    for rule, listed in LETTER_LISTS.items():
        for start in range(len(listed) - length + 1):
            if all(listed[start + i] == letter for i, letter in shown.items()):
                yield Continuation(LETTER_LIST_COST, rule, len(shown) - 2, tuple(listed[start : start + length]))


def _part_by_part(terms: Sequence[str], budget: Budget) -> Iterator[Continuation]:
    """Terms such as "B12", in which each letter and each number follows a rule of its own."""
    parts = {term: re.findall(r"[A-Z]|[0-9]+", term) for term in terms if term != "?"}
    counts = {len(found) for found in parts.values()}
    if len(counts) > 1 or counts == {1}:
        return
    columns = [[parts[term][i] if term in parts else "?" for term in terms] for i in range(counts.pop())]
    for _, chosen in zip(range(2), product(*[_simplest(column, budget) for column in columns]), strict=False):
        rule = "; ".join(f"in part {i}, {guess.rule}" for i, guess in enumerate(chosen, 1))
        joined = tuple(map("".join, zip(*[guess.terms for guess in chosen], strict=True)))
        if not any("-" in term for term in joined):
            yield Continuation(sum(guess.cost for guess in chosen), rule, min(guess.spare for guess in chosen), joined)
