"""What a diagram shows, in a few words and with no genre in mind."""

from __future__ import annotations

from collections import Counter

from parsers.inside.notes import noted
from parsers.inside.spots import Spot, spots
from vision.diagram import Diagram

_KINDS = {"lines": "grid", "dots": "grid of dots", "boxes": "grid of boxes", "letters": "block"}
MOST_NAMED = 5


def mark_name(spot: Spot) -> str | None:
    """The name of the main mark in a cell."""
    if spot.circle and spot.circle.chance > 0.5 and (spot.ringed or spot.text != "0"):
        return "grey dot" if spot.key_dot else "black circle" if spot.circle.solid > 0.5 else "white circle"
    if spot.symbol and (spot.symbol.solid or not (spot.text or spot.by_hand)):
        return spot.symbol.shape.partition(" pointing")[0]
    if set(spot.text) & set("←↑→↓"):
        return "arrow clue"
    if spot.text:
        return "number" if spot.text.isdigit() else "letter" if spot.text.isalpha() else "label"
    return None if spot.shade == "white" else f"{spot.shade} cell"


@noted
def describe(diagram: Diagram) -> str:
    """As "a 9x9 grid with heavy borders and 28 numbers"."""
    counts = Counter(name for spot in spots(diagram).values() if (name := mark_name(spot)))
    counts["circle"] = sum(circle.chance > 0.5 and not circle.centred for circle in diagram.circles)
    counts["inequality sign"] = sum(sign.chance > 0.5 for sign in diagram.signs.values())
    parts = ["heavy borders"] if diagram.borders.plain else []
    for name, count in (+counts).most_common(MOST_NAMED):
        parts.append(f"{count} {name}{'' if count == 1 else 'es' if name.endswith('s') else 's'}")
    listed = " and ".join(filter(None, (", ".join(parts[:-1]), *parts[-1:]))) or "nothing in it"
    rows, cols = diagram.grid.rows, diagram.grid.cols
    article = "an" if rows in (11, 18) or str(rows).startswith("8") else "a"
    return f"{article} {rows}x{cols} {_KINDS[diagram.view.lattice.kind]} with {listed}"
