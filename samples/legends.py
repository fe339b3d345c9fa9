"""Pictures that a booklet prints beside some examples, and that are not puzzles."""

from __future__ import annotations

from puzzlelens.output.drawing import figures
from puzzlelens.output.drawing.canvas import THIN
from puzzlelens.output.drawing.legend import LegendItem, in_rows, piece
from puzzlelens.output.drawing.scene import Area, Lettering, Scene, ScenePart, Shape, Tone
from puzzles import clues, solutions
from puzzles.genre import Genre
from puzzles.shapes import PENTOMINOES, TETROMINOES


def legend(genre: Genre) -> Scene | None:
    if genre.solution is solutions.PENTOMINOES:
        return _letters_of(PENTOMINOES, width=9.5)
    if genre.key == "tetromino-letters":
        return _letters_of({letter: TETROMINOES[letter] for letter in "LITS"}, width=4.5)
    return _skyline() if genre.outside is clues.VIEWS and not genre.parents else None


def _letters_of(shapes: dict[str, tuple[str, ...]], width: float) -> Scene:
    items = in_rows(
        [LegendItem(piece("/".join(rows).replace("#", letter, 1).split("/"), THIN)) for letter, rows in shapes.items()],
        width,
        0.4,
    )
    return Scene({ScenePart.LISTS: tuple(shape for item in items for shape in item.shapes)})


def _skyline() -> Scene:
    """Four buildings from the side, with the number that is seen from each end."""
    shapes: list[Shape] = [
        Lettering((2, -0.5), "Skyscraper Clue Examples", 0.42),
        figures.box(Area(0, 0, 4, 3.4), stroke=Tone.INK, width=THIN),
        Lettering((-0.5, 1.7), "2", 0.56, face="bold"),
        Lettering((4.5, 1.7), "3", 0.56, face="bold"),
    ]
    for index, height in enumerate((2, 4, 3, 1)):
        building = Area(index + 0.22, 2.5 - 0.55 * height, index + 0.78, 2.5)
        shapes += [figures.box(building, Tone.PALE, Tone.INK, THIN), Lettering((index + 0.5, 2.95), str(height), 0.5)]
    return Scene({ScenePart.LISTS: tuple(shapes)})
