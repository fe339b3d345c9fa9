"""A second witness: a place that is printed rightly looks like the others of its grid that hold the same."""

from __future__ import annotations

from collections.abc import Sequence
from statistics import median
from typing import Literal

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from parsers.printed.grid import PITCH, PrintedGrid
from parsers.printed.sightings import CERTAIN, SeenEntry
from puzzles.grid import is_cell
from puzzles.marks import CORNERS, MarkKind

CELL_REACH, SMALL_REACH = round(0.35 * PITCH), round(0.21 * PITCH)
"""How far, in pixels, a cell is looked at from its middle, and an edge, a corner or a small text."""
SLACK = 1
"""The pixels by which two places may be out of register."""
NEARER = 0.6
"""A place is like one set of peers, and not another, if its distance to them is at most this share."""
STRANGE, NOISE = 2.0, 6.0
"""It is unlike its peers if it is this many times as far from them as they are apart, and so many grey levels more."""
MOST_PEERS = 80
SAMPLED = 12

Opinion = Literal["true", "shown", "strange", "none"]
"""What a place looks like: its true value, the one that was read, neither of them, or that cannot be told."""

_Patch = NDArray[np.float32]


class Peers:
    """The places of one aspect that agree."""

    def __init__(self, grid: PrintedGrid, aspect: Sequence[SeenEntry]) -> None:
        self._grid = grid
        self._agreed = [each for each in aspect if each.agrees]

    def opinion(self, sighting: SeenEntry) -> Opinion:
        patch = self._patch(sighting)
        true, shown = (self._patches(sighting, value) for value in (sighting.true, sighting.shown))
        others = {each.true for each in self._agreed} - {sighting.true}
        rest = shown or [one for value in sorted(others) for one in self._patches(sighting, value)[:SAMPLED]]
        if patch is None:
            return "none"
        turns = sighting.place.kind is not MarkKind.TEXT or not (sighting.true + sighting.shown).strip("#.")
        to_true, to_rest = (_distance(patch, peers, turns) for peers in (true, rest))
        usual = STRANGE * _spread(true if len(true) > 1 else rest, turns) + NOISE
        # A mark that was missed is there or not, whatever else lies close by.
        either = bool(shown) and not sighting.shown and len(others) == 1
        if true and to_true <= NEARER * to_rest and (either or to_true <= usual):
            return "none" if sighting.shown and not shown and sighting.sureness >= CERTAIN else "true"
        if shown and to_rest <= (NEARER * to_true if true else usual):
            return "shown"
        return "strange" if len(true) > 1 and to_true > usual else "none"

    def _patches(self, like: SeenEntry, value: str) -> list[_Patch]:
        small = like.place.part in CORNERS
        peers = [each for each in self._agreed if each.true == value and (each.place.part in CORNERS) == small]
        return [patch for each in peers[:MOST_PEERS] if (patch := self._patch(each)) is not None]

    def _patch(self, sighting: SeenEntry) -> _Patch | None:
        """An edge is turned to lie level."""
        (y, x), part = sighting.place.point, sighting.place.part
        if part in CORNERS:
            aside = (y + (0.5 if part[0] == "S" else -0.5), x + (0.5 if part[1] == "E" else -0.5))
            return self._grid.patch(aside, SMALL_REACH + SLACK)
        patch = self._grid.patch((y, x), (CELL_REACH if is_cell((y, x)) else SMALL_REACH) + SLACK)
        return patch.transpose(1, 0, 2) if patch is not None and y % 2 > x % 2 else patch


def _distance(patch: _Patch, peers: Sequence[_Patch], turns: bool) -> float:
    """The root mean square of the difference from the nearest peer."""
    if not peers:
        return float("inf")
    cores = np.stack(peers)[:, SLACK:-SLACK, SLACK:-SLACK]
    looks = [patch, patch[::-1], patch[:, ::-1], patch[::-1, ::-1]] if turns else [patch]
    shifts = np.concatenate([sliding_window_view(look, cores.shape[1:]).reshape(-1, cores[0].size) for look in looks])
    flat = cores.reshape(len(peers), -1)
    squares = (shifts**2).sum(axis=1)[:, None] + (flat**2).sum(axis=1) - 2 * shifts @ flat.T
    return float(np.sqrt(max(squares.min(), 0) / flat.shape[1]))


def _spread(peers: Sequence[_Patch], turns: bool) -> float:
    """How far a peer usually is from the nearest other."""
    if len(peers) < 2:
        return 0.0
    return median(_distance(one, [*peers[:at], *peers[at + 1 :]], turns) for at, one in enumerate(peers[:SAMPLED]))
