from random import Random

import pytest

from parsers.parse import parse
from puzzles.catalogue import CATALOGUE
from tests.lettering import BOLD, SANS, SERIF, Sketch
from vision.detectors.glyphs import grid_labels
from vision.detectors.places import judge_places
from vision.diagram import Diagram
from vision.ocr.reader import glyph_reader

READER = glyph_reader("auto")
CONDITIONS = pytest.mark.parametrize(
    "camera", [{}, {"cell": 70, "blur": 0.018, "noise": 5}], ids=["screenshot", "photo"]
)


def cell_labels(view, reader):
    found = grid_labels(view, reader, judge_places(view))
    return {(y // 2, x // 2): labels for (y, x), labels in found.items() if y % 2 and x % 2}


def printed(view):
    found = cell_labels(view, READER)
    texts = {cell: [label.text for label in own if label.text and label.pen < 0.5] for cell, own in found.items()}
    return {cell: own for cell, own in texts.items() if own}


def filled(texts, cols=4, sketch=None, **style):
    sketch = sketch or Sketch(-(-len(texts) // cols), cols)
    for i, text in enumerate(texts):
        sketch.text(text, i % cols + 0.5, i // cols + 0.5, **style)
    return sketch, {divmod(i, cols): [text.upper()] for i, text in enumerate(texts) if text}


def add_arrow(sketch, tail, tip, colour=None):
    along = complex(*tip) - complex(*tail)
    barbs = [complex(*tip) - along / abs(along) * complex(0.17, side) for side in (-0.075, 0.075)]
    sketch.line(tail, ((barbs[0] + barbs[1]).real / 2, (barbs[0] + barbs[1]).imag / 2), width=0.035, colour=colour)
    sketch.polygon(tip, *((barb.real, barb.imag) for barb in barbs), fill=colour or "black")


@CONDITIONS
@pytest.mark.parametrize("font", [SANS, BOLD, SERIF], ids=["sans", "bold", "serif"])
@pytest.mark.parametrize(
    "texts", [[*"0123456789?", "", "10", "11", "27", "48"], "ABCDEFGHIJKLMNOPQRSTUVWXYZ"], ids=["numbers", "letters"]
)
def test_one_label_a_cell(texts, font, camera):
    sketch, expected = filled(texts, font=font)
    assert printed(sketch.view(**camera)) == expected


def test_small_letters_among_digits_read_as_capitals():
    sketch, expected = filled("123456789abcdefg")
    assert printed(sketch.view()) == expected


@CONDITIONS
@pytest.mark.parametrize(
    ("paper", "colour"), [("black", "white"), ("white", "red"), ("#fec", "#29f"), ("white", "#fc0")]
)
def test_colours(paper, colour, camera):
    lines = "grey" if paper == "black" else "black"
    sketch, expected = filled("12345678", sketch=Sketch(2, 4, paper=paper, colour=lines), colour=colour)
    assert printed(sketch.view(**camera)) == expected


@CONDITIONS
def test_light_print_on_dark_cells(camera):
    sketch = Sketch(3, 4)
    for col, (fill, colour) in enumerate([("black", "white"), ("#bbb", "black"), ("#555", "white")]):
        sketch.box(col, 1, col + 1, 2, fill, "black")
        sketch.text("8", col + 0.5, 1.5, colour=colour)
    view = sketch.view(**camera)
    assert printed(view) == {(1, col): ["8"] for col in range(3)}
    assert [labels[0].light for labels in cell_labels(view, READER).values()] == [True, False, True]


@CONDITIONS
def test_several_numbers_in_a_cell_come_in_reading_order(camera):
    sketch = Sketch(1, 3)
    places = {"1": (0.3, 0.32), "3": (0.68, 0.68), "2": (1.25, 0.3), "4": (1.75, 0.3), "5": (1.5, 0.72)}
    for text, (x, y) in places.items():
        sketch.text(text, x, y, size=0.45)
    sketch.text("13", 2.5, 0.5)
    assert printed(sketch.view(**camera)) == {(0, 0): ["1", "3"], (0, 1): ["2", "4", "5"], (0, 2): ["13"]}


@CONDITIONS
def test_cage_labels_against_thick_borders_and_beside_a_given(camera):
    texts = ["12+", "3−", "240×", "2÷", "7", "11+", "1−", "6x", "+", "−", "×", "÷"]
    sketch = Sketch(3, 4, line=0.09)
    for i, text in enumerate(texts):
        sketch.text(text, i % 4 + 0.05, i // 4 + 0.27, size=0.33, font=BOLD, anchor="ls")
    sketch.text("5", 0.55, 0.6)
    expected = {divmod(i, 4): [text.replace("−", "-").replace("x", "×")] for i, text in enumerate(texts)}
    assert printed(sketch.view(**camera)) == expected | {(0, 0): ["12+", "5"]}


@pytest.mark.parametrize("size", [0.38, 0.42, 0.46, 0.52])
def test_a_cage_label_may_run_over_the_edge_of_its_cell(size):
    sketch = Sketch(2, 4, line=0.015, colour="grey")
    for text, x, y in [("2160×", 0, 0), ("15+", 2, 0), ("8", 3, 0), ("120×", 0, 1), ("12", 1, 1)]:
        sketch.text(text, x + 0.04, y + 0.38, size=size if y == 0 else 0.38, colour="black", anchor="ls")
    assert printed(sketch.view()) == {
        (0, 0): ["2160×"],
        (0, 2): ["15+"],
        (0, 3): ["8"],
        (1, 0): ["120×"],
        (1, 1): ["12"],
    }


@CONDITIONS
@pytest.mark.parametrize(
    ("upper", "lower", "line", "colour"),
    [("black", "black", "white", "white"), ("#ccc", "#ccc", "black", "black"), ("#555", "#bbb", "black", "black"),
     ("black", "white", "black", "black")],
)  # fmt: skip
def test_sums_beside_a_diagonal(upper, lower, line, colour, camera):
    sketch = Sketch(3, 3)
    sketch.polygon((1, 1), (2, 1), (2, 2), fill=upper)
    sketch.polygon((1, 1), (1, 2), (2, 2), fill=lower)
    sketch.line((1, 1), (2, 2), colour=line)
    sums = ["17", "28"] if upper == lower else ["28"]
    for text in sums:
        sketch.text(text, *((1.7, 1.27) if text == "17" else (1.3, 1.74)), size=0.38, colour=colour)
    assert printed(sketch.view(**camera)) == {(1, 1): sums}


def test_a_sum_that_crowds_the_line_between_two_fills():
    sketch = Sketch(3, 3)
    sketch.polygon((1, 1), (2, 1), (2, 2), fill="#aaa")
    sketch.polygon((1, 1), (1, 2), (2, 2), fill="#444")
    sketch.line((1.04, 1), (2.04, 2), width=0.05)
    sketch.box(1, 1, 2, 2, outline="black", width=0.06)
    sketch.text("28", 1.6, 1.25, size=0.38)
    assert printed(sketch.view()) == {(1, 1): ["28"]}


@CONDITIONS
@pytest.mark.parametrize("gap", [0.08, 0.03])
def test_numbers_with_arrows(gap, camera):
    sketch = Sketch(2, 4)
    for col, text in enumerate("2304"):
        x = col + 0.5
        if col < 2:
            sketch.text(text, x - 0.12, 0.5, size=0.65)
            add_arrow(sketch, *[(x + 0.1 + gap, 0.8), (x + 0.1 + gap, 0.2)][:: 1 - 2 * col])
        else:
            sketch.text(text, x, 0.6, size=0.65)
            add_arrow(sketch, *[(x - 0.3, 0.36 - gap), (x + 0.3, 0.36 - gap)][:: 5 - 2 * col])
    puzzle = parse(Diagram(sketch.view(**camera), READER), CATALOGUE["yajilin"]).puzzle
    assert puzzle.cells[0] == ("2^", "3v", "0>", "4<")


@CONDITIONS
def test_marks_around_and_behind_a_glyph(camera):
    sketch = Sketch(2, 4)
    sketch.circle(0.5, 0.5, 0.42)
    sketch.box(1.1, 0.1, 1.9, 0.9, outline="black")
    sketch.circle(2.5, 0.5, 0.16, "#bbb", None)
    sketch.circle(3.5, 0.5, 0.27)
    sketch, expected = filled("3579", sketch=sketch, size=0.66)
    assert printed(sketch.view(**camera)) == expected


@CONDITIONS
def test_what_is_no_glyph_gives_no_text(camera):
    sketch = Sketch(2, 4, line=0)
    for i in range(20):
        for across in range(5):
            if across < 3:
                sketch.line((i / 5, across), (i / 5 + 0.1, across))
            if i < 10:
                sketch.line((across, i / 5), (across, i / 5 + 0.1))
    sketch.circle(0.5, 0.5, 0.38, "black")
    sketch.circle(1.5, 0.5, 0.14, "#aaa", None)
    sketch.box(2, 0, 3, 1, "black")
    sketch.box(3.2, 0.2, 3.8, 0.8, "black")
    sketch.circle(0.5, 1.5, 0.42, "black")
    sketch.circle(1.5, 1.5, 0.42, "black")
    sketch.circle(1, 1, 0.09, "black")
    sketch.text("4", 2.5, 1.5)
    assert printed(sketch.view(**camera)) == {(1, 2): ["4"]}


def test_only_what_is_inside_separate_boxes_belongs_to_their_cells():
    sketch = Sketch(2, 2, line=0)
    for x, y in [(0, 0), (0, 1), (1, 0), (1, 1)]:
        sketch.box(x + 0.2, y + 0.2, x + 0.8, y + 0.8, outline="black")
    sketch.text("3", 0.5, 0.5, size=0.5)
    sketch.text("V", 1.5, 1.09, size=0.25)
    sketch.text("<", 1, 1.5, size=0.5)
    view = sketch.view(kind="boxes", box_side=0.6)
    assert printed(view) == {(0, 0): ["3"]}


def test_the_back_of_the_page_is_not_read():
    sketch, expected = filled("2457", sketch=Sketch(2, 4))
    sketch.text("8", 0.5, 1.5, colour="#e0e0e0", font=BOLD)
    assert printed(sketch.view(blur=0.01, noise=2)) == expected


def test_a_clue_in_glare_is_never_dropped_silently():
    sketch, _ = filled("2457", sketch=Sketch(2, 4))
    sketch.text("6", 0.5, 1.5, colour="#b0b0b0")
    (label,) = cell_labels(sketch.view(blur=0.01, noise=2), READER)[1, 0]
    assert dict(label.guesses)["6"] > 0.05


@pytest.mark.parametrize("ink", ["#23a", "#222", "#888"], ids=["blue", "black", "pencil"])
def test_pen_is_told_from_print(ink):
    sketch, expected = filled("21765831", sketch=Sketch(5, 4))
    rng = Random(2)
    shapes = [
        [(0.3, 0.35), (0.42, 0.22), (0.6, 0.25), (0.62, 0.42), (0.3, 0.8), (0.5, 0.74), (0.75, 0.78)],
        [(0.3, 0.5), (0.58, 0.18), (0.52, 0.85)],
        [(0.28, 0.25), (0.7, 0.22), (0.45, 0.85), (0.57, 0.53), (0.33, 0.55), (0.75, 0.5)],
        [(0.62, 0.17), (0.42, 0.4), (0.35, 0.7), (0.48, 0.83), (0.65, 0.7), (0.58, 0.55), (0.38, 0.68)],
    ]
    for i in range(8, 20):
        dx, dy = i % 4 + rng.uniform(-0.07, 0.07), i // 4 + rng.uniform(-0.05, 0.05)
        points = [(x + dx + rng.gauss(0, 0.015), y + dy + rng.gauss(0, 0.015)) for x, y in shapes[i % 4]]
        sketch.line(*points, width=0.035, colour=ink)
    assert printed(sketch.view(blur=0.01, noise=2)) == expected


def test_the_text_layer_is_certain_and_cells_without_it_are_recognised():
    sketch = Sketch(1, 3)
    sketch.text("7", 0.5, 0.5, code="7")
    sketch.text("7", 0.505, 0.5, code="7")
    sketch.text("4", 1.5, 0.5)
    sketch.text("Ñ", 2.5, 0.5, code="Ñ")
    view = sketch.view()
    assert printed(view) == {(0, 0): ["7"], (0, 1): ["4"], (0, 2): ["Ñ"]}
    assert cell_labels(view, READER)[0, 0][0].guesses == (("7", 1.0),)


def test_typeset_characters_that_touch_are_read_once():
    sketch = Sketch(1, 2)
    sketch.text("0", 0.2, 0.4, size=0.35, anchor="ms", code="0")
    sketch.text("–", 0.34, 0.4, size=0.35, anchor="ms", code="–")
    assert printed(sketch.view()) == {(0, 0): ["0-"]}


def test_a_misleading_code_gives_way_to_the_ink():
    sketch = Sketch(1, 3)
    sketch.text("4", 0.5, 0.5, code="K")
    sketch.text("o", 1.5, 0.5, size=0.4, code="l")
    sketch.circle(1.5, 0.52, 0.12, "black")
    sketch.text("5", 2.5, 0.5, code="\uf035")
    assert printed(sketch.view()) == {(0, 0): ["4"], (0, 2): ["5"]}


@CONDITIONS
def test_letters_in_circles_on_lines(camera):
    sketch = Sketch(2, 3)
    for x, fill, colour, text in [(1, "white", "black", "E"), (2, "black", "white", "B")]:
        sketch.circle(x, 1, 0.3, fill)
        sketch.text(text, x, 1, size=0.5, colour=colour)
    view = sketch.view(**camera)
    found = grid_labels(view, READER, judge_places(view))
    assert [[label.text for label in found[point]] for point in ((2, 2), (2, 4))] == [["E"], ["B"]]
