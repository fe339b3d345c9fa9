import random
from dataclasses import fields, replace

import pytest

from puzzlelens.output.drawing import Look, Ring, ScenePart, compose, compose_marks, svg, terminal
from puzzlelens.output.drawing.raster import to_image
from puzzlelens.output.drawing.scene import SOLUTION_PARTS, Area, Lettering, Tone
from puzzles.catalogue import CATALOGUE
from puzzles.edits import clue_addresses, value_at, with_value
from puzzles.grid import SIDES, Grid
from puzzles.marks import SYMBOLS, UNKNOWN, Marks, Ruling, fill, symbol, table_of
from puzzles.puzzle import Cage, Dot, Marker, Puzzle
from samples import EXAMPLES, SAMPLES

every_sample = pytest.mark.parametrize("sample", EXAMPLES.values(), ids=EXAMPLES)


def texts(scene):
    return [shape for shape in scene.shapes if isinstance(shape, Lettering)]


@every_sample
def test_a_solution_has_layers_of_its_own(sample):
    plain, solved = compose(sample.puzzle), compose(sample.puzzle, sample.solution)
    assert not plain.only(*SOLUTION_PARTS).shapes
    assert solved.only(*SOLUTION_PARTS).shapes
    assert plain.parts[ScenePart.BOARD] == solved.parts[ScenePart.BOARD]


@every_sample
def test_every_clue_shows_and_can_be_marked(sample):
    puzzle, whole = sample.puzzle, compose(sample.puzzle).shapes
    for at in {at[0]: at for at in clue_addresses(puzzle)}.values():
        assert len(compose(puzzle, rings={at: Ring.FINDING}).parts[ScenePart.RINGS]) == 1, at
        assert compose(with_value(puzzle, at, "" if at[0] in ("cells", "cages") else None)).shapes != whole, at


@every_sample
def test_every_target_is_an_address_that_can_be_edited(sample):
    targets = compose(sample.puzzle).targets
    for at in targets:
        if at[0] != "corner":
            value_at(sample.puzzle, at)
    editable = ("cells", "across", "down", "terms", *SIDES)
    assert {at for at in clue_addresses(sample.puzzle) if at[0] in editable} <= set(targets)


def test_every_symbol_has_a_look_of_its_own():
    def look(name):
        return compose_marks(Marks(Grid(1, 1), table_of([symbol((1, 1), name)]))).parts[ScenePart.CLUES]

    assert len({look(name) for name in (*SYMBOLS, UNKNOWN)}) == len(SYMBOLS) + 1


def test_colours_and_gaps_of_any_marks_are_drawn():
    marks = Marks(Grid(1, 2), table_of([fill((1, 1), "#ff0000"), fill((1, 3), "absent")]), Ruling.LINES)
    scene = compose_marks(marks)
    assert to_image(scene, 10).getpixel((5, 5)) == (255, 0, 0, 255)
    assert scene.area.right < 1.1


def test_unfinished_entries_show_the_cells_known_to_be_empty():
    scene = compose(Puzzle("nurikabe", 1, 3), (("#", ".", ""),))
    assert [len(scene.parts[part]) for part in (ScenePart.SHADING, ScenePart.SOLUTION)] == [1, 1]


def test_targets_are_where_the_genre_can_have_clues():
    def kinds(name):
        return {at[0] for at in compose(SAMPLES[name].puzzle).targets}

    assert kinds("nurikabe") == {"cells"}
    assert kinds("lits") == kinds("futoshiki") == {"cells", "border"}
    assert kinds("spiral-galaxies") == {"cells", "border", "corner"}
    assert kinds("snake") == {"cells", "top", "left"}
    assert kinds("skyscrapers") == {"cells", *SIDES}


def test_marks_ring_their_place():
    def ring(at):
        (shape,) = compose(SAMPLES["lits"].puzzle, rings={at: Ring.DOUBTFUL}).parts[ScenePart.RINGS]
        assert shape.stroke is Tone.DOUBTFUL
        return tuple(round(side, 2) for side in shape.area.grown(-shape.width / 2))

    assert ring(("cells", 2, 3)) == ring(("regions", 2, 3)) == Area(3, 2, 4, 3)
    assert ring(("cells", 1)) == Area(0, 1, 6, 2)
    assert ring(("border", (0, 0), (0, 1))) == ring(("border", (0, 1), (0, 0))) == Area(0.84, 0.16, 1.16, 0.84)
    assert not compose(SAMPLES["lits"].puzzle, rings={("top", 99): Ring.FINDING}).parts[ScenePart.RINGS]


def test_the_answer_fills_the_answer_circles():
    for name in ("yajilin", "kakuro"):
        sample = SAMPLES[name]
        scene = compose(sample.puzzle, sample.solution, answer=sample.answer).only(ScenePart.KEY)
        assert "".join(text.text for text in texts(scene) if text.fill is Tone.PEN) == sample.answer


def test_runs_beside_the_grid_keep_their_order():
    puzzle = Puzzle("coral", 1, 1, top=((1, 2),), left=((3, 4),))
    in_reading_order = sorted(texts(compose(puzzle)), key=lambda text: text.at[::-1])
    assert [text.text for text in in_reading_order] == ["1", "2", "3", "4"]


@pytest.mark.parametrize("side", ["right", "below"])
def test_a_long_word_list_covers_neither_the_grid_nor_itself(side):
    words = tuple("W" * (3 + index % 9) for index in range(40))
    lines = texts(compose(Puzzle("scrabble", 9, 14, words=words), look=Look(lists=side)))
    areas = [Area(0, 0, 14, 9), *(line.area for line in lines)]
    assert len(lines) == len(words)
    for index, one in enumerate(areas):
        for other in areas[:index]:
            assert max(one.left - other.right, other.left - one.right, one.top - other.bottom) > 0 or (
                other.top > one.bottom
            )


MALFORMED = {
    "ragged cells": Puzzle("tapa", 3, 3, (("1",), ("1 1 1 1 1", "x", "", "7"))),
    "strange clues": Puzzle("castle-wall", 1, 3, (("b2", ">", "\n"),)),
    "ragged regions": Puzzle("lits", 3, 3, regions=((0, 1), (2,))),
    "stray layers": Puzzle(
        "tomtom",
        2,
        2,
        cages=(Cage((), 3, "+"), Cage(((9, 9), (0, 0)), None, "%")),
        walls=(((0, 0), (5, 5)),),
        less=(((0, 0), (0, 0)),),
        dots=(Dot(10**6, -4),),
        starts=((7, 7),),
        markers=(Marker(), Marker(row=9), Marker(3, 3)),
    ),
    "too many outside clues": Puzzle("coral", 2, 2, top=((1,), (), 3, "A"), right=(1,)),
    "empty and endless lists": Puzzle("battleships", 2, 2, fleet=(0, 10**9), shapes=((), ("..",)), words=("",)),
    "no cells": Puzzle("sudoku", 0, 0),
}


@pytest.mark.parametrize("puzzle", MALFORMED.values(), ids=MALFORMED)
def test_a_malformed_puzzle_is_drawn_as_far_as_it_fits(puzzle):
    scene = compose(puzzle, (("#", "NES", "12"),) * 5)
    assert max(scene.area.width, scene.area.height) < 70
    assert bool(to_image(scene, 8).getbbox()) == bool(puzzle.rows)
    assert len(terminal.draw(puzzle, (("#",),)).splitlines()) < 12


def test_the_parts_of_any_puzzles_can_be_mixed():
    rng, samples = random.Random(0), list(EXAMPLES.values())
    for slug in CATALOGUE:
        mixed = {field.name: getattr(rng.choice(samples).puzzle, field.name) for field in fields(Puzzle)}
        puzzle, solution = replace(Puzzle(**mixed), genre=slug), rng.choice(samples).solution
        assert svg(puzzle, solution).endswith("</svg>")
        assert terminal.draw(puzzle, solution, ascii_only=True).isascii()
