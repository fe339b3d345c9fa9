import pytest

from puzzles.reading import UnsupportedError
from puzzles.shapes import PENTOMINOES, TETROMINOES
from tests.outside_pictures import PROSE, Paper

ROWS = [[4, 3], [3, 2, 2], [1, 1, 1]]
FLEET = (4, 3, 3, 2, 2, 1, 1, 1)
FOUR = tuple(TETROMINOES.values())
STYLES = {
    "seams": {},
    "whole": {"seam": 0},
    "wide seams": {"seam": 0.22, "beam": 0.45},
    "hollow": {"fill": "white", "seam": 0},
    "grey": {"fill": "#999"},
    "upright": {"down": True},
    "small": {"beam": 0.33},
    "square": {"square": True},
}


@pytest.mark.parametrize("finish", ["clean", "worn"])
@pytest.mark.parametrize("style", STYLES)
def test_fleets_in_many_styles(style, finish):
    paper = Paper()
    paper.fleet(5.7, 0.3, ROWS, **STYLES[style])
    paper.column(-4, -2.4, [PROSE, PROSE.upper()])
    assert paper.fields("battleships", finish=finish)["fleet"] == FLEET


@pytest.mark.parametrize("seam", [0, 0.1])
@pytest.mark.parametrize("joint", [0, 1])
def test_a_bent_or_branched_ship_is_unsupported(seam, joint):
    paper, step = Paper(), 0.55 * (1 + seam)
    paper.fleet(5.7, 0.3, ROWS, seam=seam)
    paper.ship(5.7, 2.8, 3, seam=seam)
    paper.box(5.7 + joint * step, 2.8, 0.55, 0.55, "black")
    paper.ship(5.7 + joint * step, 2.8, 2, seam=seam, down=True)
    with pytest.raises(UnsupportedError, match="bent or branched"):
        paper.read("battleships")


def test_a_fleet_right_under_the_grid_is_no_row_of_clues():
    paper = Paper()
    paper.fleet(0.2, 5.25, [[1, 1, 1], [2, 2], [3]])
    fields = paper.fields("battleships")
    assert (fields["fleet"], fields["top"]) == ((3, 2, 2, 1, 1, 1), (None,) * 5)


@pytest.mark.parametrize("counter", ["boxes", "×{}", "x {}", "{}×"])
def test_one_ship_of_each_length_with_a_count(counter):
    paper = Paper()
    for line, (length, count) in enumerate(((3, 1), (2, 2), (1, 3))):
        paper.ship(1, 5.5 + line, length, 0.7)
        if counter == "boxes":
            for box in range(count):
                paper.box(1.2 + 0.8 * (length + box), 5.55 + line, 0.6, 0.6)
        else:
            paper.text(0.3 if counter == "{}×" else 4, 5.85 + line, counter.format(count))
    assert paper.fields("battleships")["fleet"] == (3, 2, 2, 1, 1, 1)


def test_prose_is_no_fleet_and_no_bank():
    paper = Paper()
    paper.column(-4, 5.7, [PROSE, "GOOD BOOK OF ODD DOORS", "LITTLE HILL TILE"], size=0.7, face="bold", step=1)
    assert "--set fleet=" in paper.read("battleships", finish="worn")[1].problems[-1]
    assert "no bank" in paper.read("statue-park", finish="worn")[1].problems[-1]
    assert paper.read("battleships", given={"fleet": [1]})[1].problems == []


def test_each_grid_gets_its_own_fleet():
    paper = Paper(size=(22, 22))
    paper.grid(6.2, 0, 5, 5)
    paper.grid(2, 8.2, 6, 6)
    paper.fleet(0.2, 5.4, [[3, 2, 2], [1, 1]])
    paper.fleet(6.4, 5.4, [[4, 2], [1, 1, 1]])
    paper.fleet(8.6, 10, [[5], [1]])
    assert [paper.fields("battleships", i)["fleet"] for i in range(3)] == [(3, 2, 2, 1, 1), (4, 2, 1, 1, 1), (5, 1)]


@pytest.mark.parametrize("place", [(5.5, 1), (15.2, 1), (5.4, 5.6), (9.7, 5.6)])
def test_an_example_shares_the_fleet_of_its_solution(place):
    paper = Paper(size=(26, 14))
    paper.grid(9.5, 0, 5, 5)
    paper.fleet(*place, [[3, 2], [1, 1]])
    assert paper.fields("battleships")["fleet"] == (3, 2, 1, 1)


@pytest.mark.parametrize("finish", ["clean", "worn"])
@pytest.mark.parametrize("kind", ["squares", "solid", "ruled", "outline"])
def test_banks_in_many_styles(kind, finish):
    paper = Paper(size=(22, 15))
    forms = tuple(PENTOMINOES.values())
    paper.bank(-2, 5.6, forms[:6], "FILNPT", kind=kind)
    paper.bank(-2, 8, forms[6:], "UVWXYZ", kind=kind)
    paper.column(-4, -2.4, [PROSE, PROSE.upper()])
    fields = paper.fields("statue-park", finish=finish)
    assert (fields["shapes"], fields["shape_letters"]) == (forms, tuple(PENTOMINOES))


@pytest.mark.parametrize("unit", [0.3, 1.0])
def test_shapes_without_letters_get_their_usual_ones(unit):
    paper = Paper(size=(24, 14))
    paper.bank(-1, 5.6, FOUR, unit=unit, kind="outline")
    fields = paper.fields("statue-park")
    assert (fields["shapes"], fields["shape_letters"]) == (FOUR, tuple("ILOST"))


def test_printed_letters_go_before_the_usual_ones():
    paper = Paper(cell=60, size=(18, 13))
    paper.bank(-1, 5.6, FOUR, "BCDEF", unit=0.6)
    assert paper.fields("statue-park")["shape_letters"] == tuple("BCDEF")


def test_small_shapes_and_repeats():
    paper = Paper()
    forms = (("#",), ("##",), ("##",), ("#.", "##"), ("###",))
    paper.bank(0, 5.6, forms)
    fields = paper.fields("statue-park")
    assert (fields["shapes"], fields["shape_letters"]) == (forms, ())


def test_a_ruled_shape_that_passes_for_a_grid_stays_in_the_bank():
    paper = Paper()
    paper.grid(0, 5.6, 1, 4)
    paper.bank(4.8, 5.6, FOUR[1:3], unit=1, kind="ruled")
    assert paper.fields("statue-park")["shapes"] == FOUR[:3]


def test_a_blot_in_the_bank_is_reported():
    paper = Paper()
    paper.bank(-1, 5.6, FOUR)
    paper.pen.ellipse(paper.at(2.6, 5.5, 4, 7.1), "black")
    assert "cannot be made out" in paper.read("statue-park")[1].problems[0]


def test_a_tint_that_stands_apart_from_its_outline_is_no_lost_shape():
    paper = Paper()
    forms = (("##", "##"), ("#.", "#.", "##"), ("###", ".#."))
    paper.bank(0, 5.6, forms, unit=0.7, kind="outline")
    paper.pen.rectangle(paper.at(0.1, 5.7, 1.33, 6.93), "#999")
    assert paper.fields("statue-park")["shapes"] == forms


@pytest.mark.parametrize("place", [(1.55, 0.6), (-0.5, 0.6), (0.5, 1.9)])
def test_shapes_with_a_count(place):
    paper = Paper()
    forms = (("#.", "#.", "##"), ("#.", "##", ".#"), ("#.", "##", "#."))
    for index, count in enumerate(("×2", "", "×3")):
        paper.bank(2.7 * index, 5.6, forms[index : index + 1])
        paper.text(2.7 * index + place[0], 5.6 + place[1], count, 0.5)
    assert paper.fields("statue-park")["shapes"] == (*forms[:1] * 2, forms[1], *forms[2:] * 3)


@pytest.mark.parametrize("step", [0.53, 0.62])
def test_ships_as_chains_of_discs(step):
    paper = Paper()
    for line, lengths in enumerate(ROWS):
        x = 5.7
        for length in lengths:
            for disc in range(length):
                paper.ship(x + disc * step, 0.3 + 0.9 * line, 1)
            x += length * step + 0.45
    assert paper.fields("battleships")["fleet"] == FLEET


@pytest.mark.parametrize("genre", ["battleships", "statue-park", "word-search"])
def test_what_the_edge_of_the_picture_cuts_is_reported(genre):
    paper = Paper(size=(16, 12))
    if genre == "battleships":
        paper.fleet(0.2, 6.15, ROWS)
    elif genre == "statue-park":
        paper.bank(0, 5.4, FOUR)
        paper.bank(0, 7.3, FOUR)
    else:
        paper.column(0.5, 5.9, ["APPLE", "LEMON", "MANGO", "PEACH"])
    assert "cut off by the edge" in paper.read(genre)[1].problems[0]


def test_a_picture_that_is_trimmed_to_its_fleet_cuts_nothing():
    paper = Paper(size=(5, 8), corner=(0, 0))
    paper.fleet(0.1, 5.78, ROWS)
    assert paper.fields("battleships")["fleet"] == FLEET
