"""Settling what nothing states, the genre and the number of stars, by the marks that are there and by uniqueness."""

from __future__ import annotations

import json
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from puzzlelens.resolving.candidates import Candidate, Fit, fitting, is_strained, keys_for, with_guesses
from puzzlelens.resolving.hidden import despite_hidden
from puzzlelens.resolving.repair import FULL, NO_REPAIR, RepairLimits, repair
from puzzlelens.resolving.verdict import Verdict, judge
from puzzles.catalogue import CATALOGUE, Catalogue
from puzzles.genre import Genre
from puzzles.marks import Marks
from puzzles.puzzle import Puzzle
from puzzles.reading import MisfitError, Sight
from puzzles.reading.reading import refuse_shown

GUESS_EFFORT, MORE_EFFORT = 1_000, 4
"""The solver's effort for each of several candidates, and its factor for each further round of the undecided."""
HOPELESS_EFFORT = 700
"""For each cell. While no genre has one solution, the puzzle may be of none, so none gets more than this."""
BEYOND_ACCIDENT = 100
"""The cells from which a grid seldom has just one solution by accident. Rival genres that are hard to decide are
then named in a caveat, where on a smaller grid they must be decided."""
SMALL, MANY_ALIKE = 49, 5
"""The cells below which a grid is small, and the genres that fit it from which they are many."""
GUESS_REPAIR = RepairLimits(readings=60, least_chance=0.02, effort=5_000)
"""Repair is tighter for a guessed genre: every further trial is a chance of a unique solution by accident."""
REPAIRED_GUESSES = 2
"""How many of the best-fitting candidates are repaired when none has one solution as it stands."""

Trial = tuple[Candidate, Verdict]


def settle(
    marks: Marks,
    genre: Genre | None,
    given: Mapping[str, Any],
    deadline: float,
    hint: Genre | None = None,
    *,
    catalogue: Catalogue = CATALOGUE,
    variants: tuple[str, ...] = (),
) -> Trial:
    """The best verdict on some marks, or MisfitError.

    A hint, from a title nearby, is tried first. `variants` are those that a genre must have if it is inferred.
    """
    sight, hinted = Sight(marks), None
    if hint:
        with suppress(MisfitError):
            hinted = _stated(Candidate(sight, hint, keys_for(hint, given), catalogue), deadline)
    if hinted and (hinted[1].outcome or hinted[1].contested):
        return hinted
    if genre:
        return _stated(Candidate(sight, genre, given, catalogue), deadline)
    try:
        trial = _guessed(fitting(sight, given, catalogue, variants), deadline)
    except MisfitError:
        if not hinted:
            raise
        return hinted
    return hinted if hinted and trial[1].status != "solved" else trial


def _stated(candidate: Candidate, deadline: float) -> Trial:
    return _best(with_guesses(candidate, candidate.read({})), deadline, guessed=False)


def _guessed(fits: list[Fit], deadline: float) -> Trial:
    """The genres that would draw the marks otherwise get their turn only if no other has one solution."""
    usual, strained = ([fit for fit in fits if is_strained(fit) == wanted] for wanted in (False, True))
    trial = _best(usual or strained, deadline, guessed=True)
    if usual and strained and trial[1].status != "solved" and not trial[1].contested:
        other = _best(strained, deadline, guessed=True)
        return other if other[1].status == "solved" or other[1].contested else trial
    return trial


def _best(candidates: list[Fit], deadline: float, guessed: bool) -> Trial:
    trials = _decided(candidates, deadline)
    undecided = [trial for trial in trials if trial[1].status == "timeout"]
    if solved := _solved(trials):
        trials = [(each, repair(verdict, each.read, deadline, NO_REPAIR)) for each, verdict in solved]
    elif undecided:
        return _undecided(undecided[0], undecided) if len(trials) > 1 else trials[0]
    else:
        best, limits = (trials[:REPAIRED_GUESSES], GUESS_REPAIR) if guessed else (trials, FULL)
        trials = [(each, repair(verdict, each.read, deadline, limits)) for each, verdict in best]
    if contested := [trial for trial in trials if trial[1].contested]:
        return contested[0]
    if not (solved := _solved(trials)):
        return _nearest(trials[0]) if guessed else next((t for t in trials if t[1].status != "no-solution"), trials[0])
    candidate, verdict = _agreed(solved)
    if undecided and verdict.status == "solved":
        if not _is_beyond_accident(candidate, undecided):
            return _undecided((candidate, verdict), [(candidate, verdict), *undecided])
        rivals = ", ".join(dict.fromkeys(each.genre.name for each, _ in undecided))
        caveat = f"The genre was inferred, and it was not decided whether this also has one solution as: {rivals}."
        verdict = replace(verdict, caveats=(*verdict.caveats, caveat))
    puzzle = verdict.reading.puzzle
    if (
        guessed
        and verdict.status == "solved"
        and _may_be_accident(puzzle, len({each.genre.slug for each, _ in candidates}))
    ):
        cure = _ways_to_choose([(candidate, verdict)])[1]
        message = f"it has one solution as {candidate.genre.name}, but that may be an accident: {cure} if it is one"
        return candidate, Verdict("unreadable", verdict.reading, message=message, contested=True)
    if verdict.status == "solved":
        refuse_shown(candidate.sight, verdict.reading.puzzle, verdict.claim[0])
    return candidate, despite_hidden(verdict)


def _solved(trials: Sequence[Trial]) -> list[Trial]:
    return [trial for trial in trials if trial[1].status == "solved"]


def _decided(candidates: list[Fit], deadline: float) -> list[Trial]:
    """Gives the undecided more and more effort, until none is left, two have a solution each, or the time is up."""
    effort = GUESS_EFFORT if len(candidates) > 1 else None
    trials = [(candidate, judge(reading, deadline, effort)) for candidate, reading in candidates]
    while effort and time.monotonic() < deadline and len({verdict.claim[0] for _, verdict in _solved(trials)}) < 2:
        left = [trial for trial in trials if trial[1].status == "timeout"]
        if not left or any(_is_beyond_accident(each, left) for each, _ in _solved(trials)):
            break
        if "genre" in left[0][0].inferred and not _solved(trials):
            effort *= MORE_EFFORT
            if effort > HOPELESS_EFFORT * max(len(left[0][0].sight.cells), BEYOND_ACCIDENT):
                break
        else:
            effort = effort * MORE_EFFORT if len(left) > 1 else None
        trials = [(each, judge(v.reading, deadline, effort) if v.status == "timeout" else v) for each, v in trials]
    return trials


def _may_be_accident(puzzle: Puzzle, look_alikes: int) -> bool:
    """Among many genres, some rare one is too likely to give a small grid one solution."""
    genre = puzzle.definition
    if len(puzzle.grid.cells) < SMALL and look_alikes >= MANY_ALIKE and not (genre.widespread or genre.variants):
        return True
    return not all(kind.confirms(puzzle) for kind in genre.cells)


def _is_beyond_accident(solved: Candidate, undecided: list[Trial]) -> bool:
    """Another number of stars, or a relative of the genre, is no accident."""
    family = {solved.genre.slug, *solved.genre.parents}
    return len(solved.sight.cells) >= BEYOND_ACCIDENT and all(each.genre.slug not in family for each, _ in undecided)


def _ways_to_choose(trials: list[Trial]) -> tuple[str, str]:
    """What they differ in, and the flags that settle it."""
    names = ([each.genre.slug, *(variant.slug for variant in each.genre.variants)] for each, _ in trials)
    genres, key = dict.fromkeys(map(" --variant ".join, names)), trials[0][0].inferred[-1]
    if len(genres) > 1 or key in ("genre", "variants"):
        return "genres", f"pass --genre {' or '.join(genres)}"
    values = " or ".join(f"'{key}={json.dumps(each.given[key])}'" for each, _ in trials)
    return f"values of {key}", f"pass --set {values}"


def _undecided(shown: Trial, open_ones: list[Trial]) -> Trial:
    what, cure = _ways_to_choose(open_ones)
    message = f"not all the {what} that fit were decided within the limits: {cure}"
    return shown[0], Verdict("timeout", shown[1].reading, message=message, contested=True)


def _agreed(solved: list[Trial]) -> Trial:
    # A hybrid that adds rules to a genre is meant to need them.
    drawn_as = {each.genre.slug: type(each.genre.solution) for each, _ in solved}
    solved = [
        (each, verdict)
        for each, verdict in solved
        if all(drawn_as.get(parent) is not type(each.genre.solution) for parent in each.genre.parents)
    ]
    if len({verdict.claim[0] for _, verdict in solved}) > 1:
        message = "it has one solution for each of several {}: {}".format(*_ways_to_choose(solved))
        return solved[0][0], Verdict("unreadable", solved[0][1].reading, message=message, contested=True)
    # A genre whose further rules change nothing is only its parent.
    candidate, verdict = min(solved, key=lambda trial: len(trial[0].genre.parents) + len(trial[0].genre.variants))
    plainest = [each.genre.name for each, _ in solved if not (each.genre.parents or each.genre.variants)]
    if len(alike := dict.fromkeys(plainest)) > 1:
        verdict = replace(verdict, caveats=(f"The genre is unsure: {' and '.join(alike)} have this one solution.",))
    if "variants" in candidate.inferred:
        names = " and ".join(variant.name for variant in candidate.genre.variants)
        verdict = replace(verdict, caveats=(f"The variant was told from the drawing alone: {names}.",))
    return candidate, verdict


def _nearest(trial: Trial) -> Trial:
    """Where no guessed genre has one solution, the puzzle may be of none that is known."""
    candidate, verdict = trial
    cause = verdict.message or {"multiple": "several solutions", "no-solution": "no solution"}.get(verdict.status)
    message = (
        f"no genre gives one solution for what was seen ({candidate.sight.description}); "
        f"the nearest is {candidate.genre.name}: {cause or 'not decided in time'}"
    ) + ("" if "--genre" in (cause or "") else ". Pass --genre if you know it")
    return candidate, Verdict("unreadable", verdict.reading, message=message)
