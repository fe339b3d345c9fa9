import numpy as np
import pytest

from tests.outside_pictures import Paper
from vision.around import Around
from vision.detectors.outside.markers import SURE
from vision.ocr.reader import glyph_reader
from vision.page import Page
from vision.view import view_of


def around(paper, finish="clean", right=None):
    """`right` is where the picture ends, in cells."""
    page = paper.page(finish)
    if right:
        page = Page(1, page.image[:, : round((right + paper.corner[0]) * paper.cell)].copy(), "picture")
    return Around(view_of(page, paper.lattices[0]), glyph_reader(), paper.lattices[1:])


def marked(paper, finish="clean"):
    """The lines that are surely marked, and those that may be."""
    pointers = around(paper, finish).pointers
    return tuple(sorted(one.slot.line for one in pointers if (one.chance >= SURE) == sure) for sure in (True, False))


def stacks(found, side):
    lines = range(5)
    return [" ".join(mark.label.text for mark in found.margins.get((side, line), [])[::-1]) for line in lines]


def polygon(paper, places, fill):
    paper.pen.polygon([tuple(paper.at(*place)) for place in places], fill)


@pytest.mark.parametrize(("x", "towards"), [(5.7, 1), (5.7, -1), (7.6, -1)])
def test_markers_on_the_right(x, towards):
    paper = Paper()
    for row in (0, 3):
        paper.arrow(x, row + 0.5, towards=towards)
    assert marked(paper) == ([0, 3], [])


def test_an_arrow_that_may_lead_to_a_solution_is_in_doubt():
    paper = Paper()
    paper.arrow(5.9, 2.5)
    assert marked(paper) == ([], [2])


@pytest.mark.parametrize(("sign", "rows"), [("star", [1, 3]), ("star", [1]), ("disc", [1]), ("square", [1])])
def test_unknown_signs_in_place_of_arrows_are_in_doubt(sign, rows):
    paper = Paper()
    for row in rows:
        if sign == "star":
            paper.star(-0.8, row + 0.53, 0.36)
        else:
            paper.ship(-1.1, row + 0.22, 1, square=sign == "square")
    assert marked(paper) == ([], rows)


def test_a_damaged_arrow_is_not_dropped_in_silence():
    paper = Paper()
    for row in (1, 3):
        paper.arrow(-0.8, row + 0.5)
    paper.pen.rectangle(paper.at(-0.95, 3.0, -0.55, 3.33), "white")
    assert marked(paper) in (([1, 3], []), ([1], [3]))


@pytest.mark.parametrize("count", [1, 2])
@pytest.mark.parametrize("finish", ["clean", "worn"])
def test_chevrons(count, finish):
    paper = Paper()
    for row, x in np.ndindex(2, count):
        x, y = -0.6 - 0.3 * x, 3 * row + 0.5
        paper.pen.line(paper.at(x - 0.3, y - 0.3, x, y, x - 0.3, y + 0.3), "black", paper.stroke(0.08), "curve")
    assert marked(paper, finish) == ([0, 3], [])


@pytest.mark.parametrize("fills", [["#ddd"], ["#e4e4e4", "#e4e4e4"], ["black", "#ddd"], ["#bbb"]])
def test_pale_markers(fills):
    paper = Paper()
    for row, fill in enumerate(fills):
        y = 2 * row + 1.5
        polygon(paper, [(-1.1, y - 0.35), (-0.4, y), (-1.1, y + 0.35)], fill)
    assert marked(paper) == ([1, 3][: len(fills)], [])


@pytest.mark.parametrize(("reach", "expected"), [(-0.75, ([1, 3], [])), (-0.2, ([1], [3]))])
def test_a_thumb_over_a_marker(reach, expected):
    paper = Paper()
    for row in (1, 3):
        paper.arrow(-0.8, row + 0.5)
    paper.pen.rounded_rectangle(paper.at(-8, 2.95, reach, 4.05), paper.stroke(0.4), "#dca58c")
    assert marked(paper) == expected


@pytest.mark.parametrize("boxed", [False, True])
def test_ruled_stacks_that_happen_to_count_are_no_coordinates(boxed):
    paper = Paper()
    for line in range(6):
        paper.box(-2, line, 2, 0.03 + 0.05 * (line % 5 == 0), "black")
        paper.box(line, -2, 0.03 + 0.05 * (line % 5 == 0), 2, "black")
    for depth in (1, 2) * boxed:
        paper.box(-depth, 0, 0.03, 5, "black")
        paper.box(0, -depth, 5, 0.03, "black")
    for side, outer, inner in (("left", ".1234", "98765"), ("top", "645.3", ["7", "12", "?", "9", "5"])):
        paper.clues(side, inner, size=0.75)
        paper.clues(side, outer, 1.5, size=0.75)
    found = around(paper)
    assert stacks(found, "left") == ["9", "1 8", "2 7", "3 6", "4 5"]
    assert stacks(found, "top") == ["6 7", "4 12", "5 ?", "9", "3 5"]


def test_a_clue_beside_a_caption():
    paper = Paper()
    paper.clues("left", "3.214")
    paper.text(-0.95, 2.5, "Monday", anchor="rm")
    assert stacks(around(paper), "left") == ["3", "", "2", "1", "4"]


@pytest.mark.parametrize(("keys", "step"), [("12345", 0.9), ("123456", 0.84), ("1234", 1.2)])
def test_a_keypad_is_no_row_of_clues(keys, step):
    paper = Paper()
    paper.clues("top", "2.31.")
    for index, key in enumerate(keys):
        paper.text(0.5 + step * index, 5.7, key)
    assert {side for side, _ in around(paper).margins} == {"top"}


@pytest.mark.parametrize(("outer", "inner"), ["+-", "-+"])
def test_the_signs_of_two_bands(outer, inner):
    paper = Paper()
    for depth, sign in ((0.5, inner), (1.5, outer)):
        paper.clues("top", "21322", depth)
        paper.clues("left", "12321", depth)
        paper.text(-depth, -depth, sign.replace("-", "−"), 0.9)
    assert around(paper).band_signs == {"top": (inner, outer), "left": (inner, outer)}


@pytest.mark.parametrize("text", ["{1-6}", "[0~9]", "1-12", "(1-10)"])
def test_ranges(text):
    paper = Paper()
    paper.text(4, 5.6, text)
    found = around(paper)
    assert [tag.text for tag in found.tags] == [text.strip("{}[]()").replace("~", "-")]
    assert not found.margins


@pytest.mark.parametrize("style", ["outlined", "divided", "black", "grey", "apart", "upright", "written"])
def test_a_set_of_dominoes(style):
    paper = Paper(cell=56)
    pairs = [(a, b) for b in range(4) for a in range(b + 1)]
    fill, ink = {"black": ("black", "white"), "grey": ("#aaa", "black"), "apart": ("#aaa", "black")}.get(
        style, (None, "black")
    )
    for a, b in pairs:
        dx, dy = (0, 0.6) if style == "upright" else (0.6, 0)
        x, y = 6 + a * (dx + 0.9), b * (dy + 0.9)
        if style == "written":
            paper.text(x + 0.5, y + 0.3, f"{a}-{b}", 0.5)
            continue
        if style == "apart":
            for left, digit, corners in ((x - 0.08, a, (1, 0, 0, 1)), (x + 0.68, b, (0, 1, 1, 0))):
                area = [round(place) for place in paper.at(left, y, left + 0.6, y + 0.6)]
                paper.pen.rounded_rectangle(area, paper.stroke(0.27), fill, corners=corners)
                paper.text(left + 0.3, y + 0.3, str(digit), 0.48)
            continue
        paper.pen.rounded_rectangle(
            paper.at(x, y, x + dx + 0.6, y + dy + 0.6), paper.stroke(0.15), fill, fill or ink, 3
        )
        if style in ("divided", "grey"):
            paper.pen.line(paper.at(x + 0.6, y, x + 0.6, y + 0.6), "white" if fill else ink, 3)
        paper.text(x + 0.3, y + 0.3, str(a), 0.48, fill=ink)
        paper.text(x + dx + 0.3, y + dy + 0.3, str(b), 0.48, fill=ink)
    found = around(paper).dominoes[0].items
    assert sorted((one.first.text + one.second.text).replace("O", "0") for one in found) == sorted(
        f"{a}{b}" for a, b in pairs
    )


@pytest.mark.parametrize(("kind", "x", "y"), [("solid", 7.5, 1), ("outline", 7, 0.5)])
def test_shapes_that_touch(kind, x, y):
    paper, forms = Paper(), [("##.", ".##"), ("###", ".#."), ("####",)]
    paper.bank(6, 0, forms[:1], kind=kind)
    paper.bank(x, y + 0.5 * (kind == "outline"), forms[1:2], kind=kind)
    paper.bank(6, 2.6, forms[2:], kind=kind)
    (bank, *_) = around(paper).banks
    assert (sorted(bank.forms), bank.whole) == (sorted(forms), True)


@pytest.mark.parametrize(("right", "is_cut"), [(8.3, False), (8.05, True)])
def test_a_fleet_near_the_edge_of_the_picture_is_whole(right, is_cut):
    paper = Paper()
    paper.fleet(6.44, 0, [[3], [2], [2], [1]])
    found = around(paper, "worn", right)
    assert found.is_cut_off(found.fleets[0].box) is is_cut


@pytest.mark.parametrize(
    ("title", "y", "face"), [("ANIMALS", 0.3, "bold"), ("ANIMALS", -0.1, "regular"), ("WORDS", 0.3, "regular")]
)
def test_the_title_of_a_list_is_no_word(title, y, face):
    paper = Paper(cell=56)
    paper.column(6, y, [title], face=face)
    paper.column(6, 1, ["BADGER", "HERON", "OTTER", "STOAT"])
    entries = around(paper).lists[0].items
    assert [entry.label.text for entry in entries if entry.decoy < 0.5] == ["BADGER", "HERON", "OTTER", "STOAT"]


def test_a_speck_on_a_seam_does_not_part_a_shape():
    paper = Paper()
    for x, y in ((6, 0), (6.66, 0), (6, 0.66), (6.66, 0.66), (8, 0), (8, 0.66), (8, 1.32), (8.66, 1.32)):
        paper.pen.rectangle(paper.at(x, y, x + 0.6, y + 0.6), "black")
    paper.pen.rectangle(paper.at(6.9, 0.55, 7, 0.7), "black")
    assert sorted(around(paper).banks[0].forms) == [("##", "##"), ("#.", "#.", "##")]
