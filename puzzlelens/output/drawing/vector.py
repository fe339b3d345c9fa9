"""A scene as SVG."""

from __future__ import annotations

import json
from html import escape

from puzzlelens.output.drawing.look import COLOURS, Palette, colour_of
from puzzlelens.output.drawing.scene import Area, Circle, Lettering, Path, Scene, ScenePart, Shape

UNIT = 40
"""SVG user units to a cell."""
MARGIN = 0.2
FONTS = "'Helvetica Neue', Helvetica, Arial, 'Liberation Sans', sans-serif"
FACES = {"regular": "", "bold": ' font-weight="600"', "italic": ' font-style="italic"'}


def to_svg(
    scene: Scene, *, targets: bool = False, area: Area | None = None, paper: bool = True, palette: Palette = COLOURS
) -> str:
    """One `<svg>` element, fit for a file or for a page, with a `<g>` of class `part-<name>` for each layer.

    With `targets`, each editable spot gets an invisible `<rect class="target">` whose `data-at` is its address in JSON.
    `area` is the stretch to show, by default all. Without `paper` the background is clear.
    """
    spots = scene.targets if targets else {}
    area = area or Area.around([scene.area, *spots.values()]).grown(MARGIN)
    view = " ".join(map(_length, (area.left, area.top, area.width, area.height)))
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view}" width="{_length(area.width)}" '
        f'height="{_length(area.height)}" font-family="{FONTS}" role="{"group" if targets else "img"}" '
        f'aria-label="{_escaped(scene.title)}">'
    ]
    if paper:
        lines.append(f'<rect {_rectangle(area)} fill="#fff"/>')
    for part in ScenePart:
        if shapes := scene.parts.get(part):
            lines += [f'<g class="part-{part}">', *(_element(shape, palette) for shape in shapes), "</g>"]
    for at, spot in spots.items():
        lines.append(f'<rect class="target" data-at="{escape(json.dumps(at))}" {_rectangle(spot)} fill-opacity="0"/>')
    return "\n".join([*lines, "</svg>"])


def _length(cells: float) -> str:
    return f"{round(cells * UNIT, 2) + 0.0:g}"


def _escaped(text: str) -> str:
    """XML has no way to write control characters, so they become replacement marks."""
    return escape("".join(char if char.isprintable() else "\ufffd" for char in text))


def _rectangle(area: Area) -> str:
    x, y, width, height = map(_length, (area.left, area.top, area.width, area.height))
    return f'x="{x}" y="{y}" width="{width}" height="{height}"'


def _element(shape: Shape, palette: Palette) -> str:
    paint = f'fill="{colour_of(shape.fill, palette) if shape.fill else "none"}"'
    if isinstance(shape, Lettering):
        return (
            f'<text x="{_length(shape.at[0])}" y="{_length(shape.baseline)}" font-size="{_length(shape.size)}" '
            f'text-anchor="{shape.anchor}" {paint}{FACES[shape.face]}>{_escaped(shape.text)}</text>'
        )
    if shape.stroke:
        paint += f' stroke="{colour_of(shape.stroke, palette)}" stroke-width="{_length(shape.width)}"'
    if isinstance(shape, Circle):
        return f'<circle cx="{_length(shape.at[0])}" cy="{_length(shape.at[1])}" r="{_length(shape.radius)}" {paint}/>'
    return _path(shape, paint)


def _path(path: Path, paint: str) -> str:
    if path.ends != "butt":
        paint += f' stroke-linecap="{path.ends}"' + (' stroke-linejoin="round"' if path.ends == "round" else "")
    if path.dash:
        paint += f' stroke-dasharray="{" ".join(map(_length, path.dash))}"'
    points = " ".join(f"{_length(x)},{_length(y)}" for x, y in path.points)
    return f'<path d="M{points}{"Z" if path.closed else ""}" {paint}/>'
