import json
import random
import re
from dataclasses import replace

import pytest

from puzzles.canonical import canonical
from puzzles.catalogue import CATALOGUE
from puzzles.errors import UnwritableError
from puzzles.formats.penpa.board import LinkDetails, PenpaBoard
from puzzles.formats.penpa.packing import deflated, inflated
from puzzles.formats.penpa.puzzle_links import UNVERIFIED, write_as_drawn
from puzzles.formats.penpa.read import board_in
from puzzles.formats.penpa.write import link_to
from puzzles.formats.transcription import dump, load
from puzzles.genre import Board
from puzzles.grid import Grid
from puzzles.marks import (
    SYMBOLS,
    UNKNOWN,
    Legend,
    Mark,
    Marks,
    Ruling,
    border,
    cage_side,
    certain,
    fill,
    line,
    symbol,
    table_of,
    text,
)
from samples import EXAMPLES, SAMPLES
from tests.solvers.tiny import tiny_puzzles

GRID_SAMPLES = {
    name: each for name, each in (SAMPLES | EXAMPLES).items() if each.puzzle.definition.board is not Board.ROW
}


def payload(link, name="p"):
    return link.partition(f"&{name}=")[2].partition("&")[0]


def lines_of(link):
    return inflated(payload(link)).split("\n")


def shared_again(link):
    """As the editor would give it out: without the line that it does not know."""
    return "https://example.org/#m=solve&p=" + deflated("\n".join(lines_of(link)[:19]))


def read(typed):
    [entry] = load(typed.encode())
    assert entry.puzzle, entry.error
    return entry.puzzle


def played(typed, solution):
    rows = tuple(tuple(row.split()) for row in solution.split("|"))
    link = dump(read(typed), "penpa", details=LinkDetails(solution=rows))
    return lines_of(link), json.loads(inflated(payload(link, "a")))


@pytest.mark.parametrize("sample", GRID_SAMPLES.values(), ids=GRID_SAMPLES)
def test_every_grid_genre_survives_and_its_drawing_alone_gives_its_clues(sample):
    puzzle = sample.puzzle
    link = dump(puzzle, "penpa", details=LinkDetails("7", ["A. Setter"], sample.solution))
    assert canonical(read(link)) == canonical(puzzle)
    drawn = read(shared_again(link))
    drawn = replace(
        drawn, key=puzzle.key, strict=puzzle.strict, shape_letters=puzzle.shape_letters and drawn.shape_letters
    )
    assert canonical(replace(drawn, markers=puzzle.markers)) == canonical(puzzle)
    assert set(drawn.markers) == set(puzzle.markers)


@pytest.mark.parametrize("name", CATALOGUE.variants)
def test_every_variant_survives_in_the_title_and_the_drawing(name):
    slug = next(
        slug for slug in ("sudoku", "masyu", "nurikabe") if not CATALOGUE.variants[name].objection(CATALOGUE[slug])
    )
    puzzle = replace(EXAMPLES[slug].puzzle, variants=(name,))
    if puzzle.definition.kinds != CATALOGUE[slug].kinds:
        *_, puzzle = tiny_puzzles(slug, 0, variants=(name,))
    link = dump(puzzle, "penpa")
    assert canonical(read(link)) == canonical(read(shared_again(link))) == canonical(puzzle)


def test_a_row_of_unknowns_has_no_link():
    with pytest.raises(UnwritableError, match="no grid"):
        dump(SAMPLES["letter-weights"].puzzle, "penpa")


def test_our_points_have_the_editors_numbers():
    lines = lines_of(dump(read("futoshiki 3x3\n. . .\n. . 2\n. . .\nsigns: r1c1>r2c1"), "penpa"))
    assert lines[0].startswith("square,3,3,38,0,1,1,152,152,24,24,")
    layer = json.loads(lines[3])
    assert (layer["number"], layer["symbol"]) == ({"25": ["2", 1, "1"]}, {"114": [8, "inequality", 2]})


def test_a_link_opens_for_solving_with_its_title_and_rules():
    link = dump(
        read("sudoku 4x4\n1...\n....\n....\n...."), "penpa", details=LinkDetails("9", ["Ann, Jr.", "<b>Bo</b>"])
    )
    lines, board = lines_of(link), board_in(payload(link))
    assert "#m=solve&p=" in link and "&a=" not in link
    assert (lines[2], lines[4]) == ('["1","2","1"]~"sudoku"~["1",9]', "")
    assert (board.title, board.author) == ("9. Sudoku", "Ann, Jr., <b>Bo</b>") and "<b>" not in lines[0]
    assert board.rules == " ".join(CATALOGUE["sudoku"].wording.rules.split())


# A board of 2 by 2 has 6 by 6 numbered cells, so its own are 14, 15, 20 and 21. Its corners are 43-45, 49-51 and 55-57.
@pytest.mark.parametrize(
    ("typed", "solution", "tool", "check"),
    [
        ("nurikabe 2x2\n1 .\n. .", ". #|# #", "blpo", [["15", "20", "21"], [], [], [], [], []]),
        ("masyu 2x2", "ES SW|NE NW", "linex", [[], ["14,15,1", "14,20,1", "15,21,1", "20,21,1"], [], [], [], []]),
        (
            "slitherlink 2x2\n4 .\n. .",
            "# .|. .",
            "edgex",
            [[], [], ["43,44,1", "43,49,1", "44,50,1", "49,50,1"], [], [], []],
        ),
        ("futoshiki 2x2\n1 .\n. .", "1 2|2 1", "sudoku", [[], [], [], [], ["15,2", "20,2", "21,1"], []]),
        ("yin-yang 2x2\nB .\n. W", "# #|. .", "blwh", [[], [], [], [], [], ["15,2A", "20,1A"]]),
        ("fillomino 2x2\n1 .\n. 3", "1 3|3 3", "number", [["15,3", "20,3"], ["44,50,1", "49,50,1"]]),
    ],
)
def test_the_answer_check_lists_what_a_player_would_draw(typed, solution, tool, check):
    lines, listed = played(typed, solution)
    assert f'"{tool}"' in lines[2]
    assert listed == check
    several = lines[0].endswith("true")
    assert several == (len(check) != 6) == bool(json.loads(lines[16])) != bool(json.loads(lines[7]))


def test_a_given_ship_may_be_drawn_over_or_not():
    lines, listed = played("battleships 2x2\n< .\n. .\nfleet: 2", "# #|. .")
    assert [len(cells) for cells in listed] == [2, 1]
    assert json.loads(lines[16]) == {"sol_or_surface": True, "sol_or_battleship": True}


def test_every_value_of_marks_comes_back():
    names = [name for name in SYMBOLS if name != "square-rounded"]
    drawn = [symbol((1 + 2 * (n // 10), 1 + 2 * (n % 10)), name) for n, name in enumerate(names)]
    drawn += [fill((17, 1), "black"), text((17, 1), "3"), fill((17, 3), "#ffa3a3"), fill((19, 19), "absent")]
    drawn += [
        text((17, 5), "1 3"),
        text((17, 7), "12+", "NW"),
        text((-1, 1), "4"),
        text((-3, 1), "2"),
        text((17, 10), "×"),
    ]
    drawn += [
        border((17, 2)),
        border((18, 3), "absent"),
        line((19, 2)),
        line((19, 4), "double"),
        line((19, 7), slant="/"),
    ]
    drawn += [symbol((17, 13), "circle-grey"), line((17, 14), "thick"), line((18, 16), "thick", "\\")]
    drawn += [cage_side((19, 9), side) for side in "NESW"] + [
        symbol((19, 11), "circle-white"),
        symbol((19, 11), "dot", "S"),
    ]
    legend = Legend(("ZEBRA", "zS, a=b & c", "{1-6}"), (3, 1), (("T##", ".#."), ("#",)))
    marks = Marks(Grid(10, 10), table_of(drawn), Ruling.DASHES, legend)
    back = board_in(payload(link_to(PenpaBoard(marks)))).marks
    assert {place: mark.value for place, mark in back.table.items()} == dict(drawn)
    assert (back.grid, back.ruling, back.legend) == (marks.grid, marks.ruling, legend)


def test_a_copy_says_that_it_is_unverified_and_leaves_out_handwriting_and_smudges():
    table = table_of([text((1, 1), "5"), symbol((1, 3), UNKNOWN)])
    table[text((3, 1), "")[0]] = certain("7", by_hand=True)
    table[symbol((3, 3), "")[0]] = Mark(certain("wave").guesses, strength=0.1)
    board = board_in(payload(write_as_drawn(Marks(Grid(2, 2), table), "3. Barns", [], "Draw a loop.")))
    assert (board.title, board.rules) == ("3. Barns (as drawn, unverified)", f"Draw a loop.\n\n{UNVERIFIED}")
    assert {place.point: mark.value for place, mark in board.marks.table.items()} == {(1, 1): "5", (1, 3): UNKNOWN}


def test_a_mangled_link_gives_a_puzzle_or_an_error():
    rng = random.Random(0)
    texts = ["\n".join(lines_of(dump(each.puzzle, "penpa"))) for each in rng.sample(list(GRID_SAMPLES.values()), 25)]
    pieces = ["", "-1", "999999999", "[]", "{}", "null", '"x"', "1e999", "[[1]]", "0", "7", '"1,2,3"', "true", "\n"]
    for _ in range(500):
        whole = rng.choice(texts)
        whole = whole if rng.random() < 0.4 else whole.rpartition("\n")[0]
        tokens = list(re.finditer(r'-?\d+|"[^"]*"|\[[^][]*\]', whole))
        ours = [token for token in tokens if whole.count("\n", 0, token.start()) in (0, 3, 5, 17, 19)]
        token = rng.choice(ours)
        mangled = whole[: token.start()] + rng.choice([*pieces, rng.choice(ours)[0]]) + whole[token.end() :]
        [entry] = load(f"https://example.org/#m=solve&p={deflated(mangled)}".encode())
        assert bool(entry.puzzle) != bool(entry.error)


def test_a_copy_keeps_dark_colours_apart_and_a_faint_zero_among_numbers():
    colours = ["#000085", "#00008a", "#101050", "#296218", "#808080"]
    table = table_of([*(fill((1, 1 + 2 * n), colour) for n, colour in enumerate(colours)), text((-1, 1), "2")])
    for point in ((-1, 3), (3, 3)):
        table[text(point, "")[0]] = Mark(certain("0").guesses, strength=0.25)
    table |= table_of([text((1, 1), "2→")])
    marks = board_in(payload(write_as_drawn(Marks(Grid(1, 5), table), "", [], ""))).marks
    fills = [marks.value(fill((1, 1 + 2 * n), "")[0]) for n in range(5)]
    assert [fills.index(each) for each in fills] == [0, 0, 2, 3, 4] and fills[3] == "#b3ffb3"
    assert [marks.value(text(point, "")[0]) for point in ((-1, 3), (3, 3), (1, 1))] == ["0", "", "2"]
    assert marks.value(symbol((1, 1), "")[0]) == "arrow-E"
