"""Whether the colours of cells go by region, and so are neither shading nor holes."""

from __future__ import annotations

import numpy as np

from parsers.inside.notes import noted
from puzzles.grid import Border
from vision.detectors.fills import OTHER_COLOUR
from vision.diagram import Diagram

FEWEST_COLOURS = 3
STRAY_SHARE = 0.1
"""The share of changes of colour that may lie off the heavy borders, or of heavy borders off the changes."""


@noted
def coloured_by_region(diagram: Diagram) -> bool:
    """Whether the cells are in several flat colours, each patch of two cells or more as a rule."""
    steps = diagram.fills.colour_steps
    if sum(chance > 0.5 for chance in steps.values()) < diagram.grid.rows:
        return False
    patches = diagram.grid.components(diagram.grid.cells, lambda a, b: steps[a, b] < 0.5)
    palette: list[np.ndarray] = []
    for patch in patches:
        colour = diagram.fills.colours[patch[0]]
        if len(patch) > 1 and all(np.linalg.norm(colour - other) > OTHER_COLOUR for other in palette):
            palette.append(colour)
    tinted = sum(np.hypot(colour[1], colour[2]) > OTHER_COLOUR for colour in palette)
    return len(palette) >= FEWEST_COLOURS and tinted >= FEWEST_COLOURS - 1


def partings(diagram: Diagram) -> dict[Border, float]:
    """For each border that can be seen, the chance that it parts two regions."""
    return diagram.fills.colour_steps if _by_colour_alone(diagram) else diagram.borders.heavy


@noted
def _by_colour_alone(diagram: Diagram) -> bool:
    """Whether it is colour that parts the regions, with no heavy border along its changes."""
    if not coloured_by_region(diagram):
        return False
    changes = [border for border, chance in diagram.fills.colour_steps.items() if chance > 0.5]
    bare = sum(diagram.borders.heavy.get(border, 0.0) < 0.5 for border in changes)
    return bare > STRAY_SHARE * len(changes)
