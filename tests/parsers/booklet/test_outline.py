import pickle
from dataclasses import replace

import pytest

from parsers.booklet import outline
from parsers.booklet.columns import in_columns
from tests.typesetting import RULES, Typesetter, by_grid
from vision.lines import joined
from vision.page import Box, Text


@pytest.fixture
def book(tmp_path):
    return Typesetter(tmp_path / "booklet.pdf")


def headed_genre(spot):
    return spot.section and (spot.section.genre, spot.section.headed)


def test_front_page_table_and_sections(book):
    book.heading(150, 90, "Spring Puzzle Cup", 22)
    for row, (name, points) in enumerate([("Star Battle", 30), ("Tapa", 5), ("Tapa", 12)] * 2):
        x, y = 50 + 260 * (row // 3), 130 + 14 * (row % 3)
        book.text(x, y, f"{row + 1}.")
        book.text(x + 28, y, name)
        book.text(x + 200, y, str(points))
    book.heading(310, 175, "TOTAL:", 10)
    book.heading(510, 175, "94", 10)
    y = book.section(
        50, 220, "1. Star Battle [First Author] (30 points)", "Place stars so that each row of the grid has two stars."
    )
    y = book.prose(50, y + 6, "Answer: For each marked row, enter the column number of the first star.")
    book.prose(50, y + 6, "Example Answer: 24, 13")
    book.grid(100, 320)
    booklet = pickle.loads(pickle.dumps(book.outline()))
    (section,) = booklet.sections
    assert (booklet.title, booklet.total) == ("Spring Puzzle Cup", 94)
    assert [(entry.label, entry.points) for entry in booklet.table] == list(zip("123456", [30, 5, 12] * 2, strict=True))
    assert (section.label, section.authors, section.points, section.headed) == ("1", ("First Author",), (30,), True)
    assert section.given == {"stars": 2, "key": "marked-first-shaded"}
    assert (section.example_answer, section.key_caveat) == ("24, 13", None)
    assert section.rules == "Place stars so that each row of the grid has two stars."


def test_sections_run_on_past_headers_but_not_past_a_missing_page(book):
    for page in range(3):
        book.heading(50, 40, "Sudoku Round 3", 18)
        book.text(280, 820, f"Page {page + 1}")
        if page == 0:
            book.section(50, 110, "4-6. Arrow Sudoku")
        book.heading(100, 290, f"{4 + page}.")
        book.grid(100, 300)
        if page < 2:
            book.next_page()
    texts = book.texts()
    describe = lambda spot: (spot.section and spot.section.name, spot.label, spot.role)  # noqa: E731
    assert by_grid(outline(texts), describe) == [("Arrow Sudoku", label, "puzzle") for label in "456"]
    assert outline(texts).sections[0].unsupported.startswith("Arrow Sudoku is not a supported genre")
    assert by_grid(outline(texts[::2]), describe)[1] == (None, "6", "puzzle")


def test_diagrams_beside_their_rules(book):
    for y, heading in ((100, "1. Tapa"), (260, "2. Cave"), (420, "3. Masyu")):
        book.section(40, y, heading, width=250)
        book.grid(310, y - 25)
        book.grid(440, y - 25)
    assert by_grid(book.outline()) == [
        (slug, label) for slug, label in (("tapa", "1"), ("cave", "2"), ("masyu", "3")) for _ in "ab"
    ]


def test_diagrams_on_alternate_sides(book):
    for y, heading, text_x, grid_x in (
        (100, "1. Tapa", 40, 400),
        (300, "2. Cave", 300, 60),
        (500, "3. Masyu", 40, 400),
    ):
        book.section(text_x, y, heading, width=250)
        book.grid(grid_x, y - 10)
    assert by_grid(book.outline()) == [("tapa", "1"), ("cave", "2"), ("masyu", "3")]


def test_diagrams_above_their_headings(book):
    for page, headings in enumerate((("1. Tapa", "2. Cave"), ("3. Masyu", "4. Coral"))):
        if page:
            book.next_page()
        for y, heading in zip((100, 420), headings, strict=True):
            book.grid(200, y)
            book.section(50, y + 140, heading)
    assert by_grid(book.outline()) == [("tapa", "1"), ("cave", "2"), ("masyu", "3"), ("coral", "4")]


def test_diagram_between_heading_and_rules(book):
    for y, heading in ((100, "Tapa"), (400, "Yin Yang")):
        book.heading(50, y, heading)
        book.grid(200, y + 15)
        book.prose(50, y + 150)
    assert by_grid(book.outline(), lambda spot: (spot.section.name, spot.section.headed)) == [
        ("Tapa", True),
        ("Yin Yang", True),
    ]


def test_two_columns_with_a_section_that_runs_into_the_second(book):
    book.section(40, 100, "1. Tapa (5 points)", width=240)
    book.grid(60, 220)
    book.section(40, 500, "2-3. Cave (5, 9 points)", width=240)
    book.grid(60, 620)
    book.grid(340, 100)
    book.section(315, 300, "4. Masyu (9 points)", width=240)
    book.grid(340, 560)
    assert by_grid(book.outline()) == [("tapa", "1"), ("cave", "2-3"), ("cave", "2-3"), ("masyu", "4")]


def test_a_sheet_of_titled_grids(book):
    book.section(50, 90, "Weekend Puzzles", "Solve each of the puzzles on this sheet by the rules that you know.")
    for x, y, name in (
        (50, 200, "Tapa"),
        (230, 200, "Wibble"),
        (410, 200, "Cave"),
        (140, 400, "Masyu"),
        (320, 400, "Barns"),
    ):
        book.heading(x + 30, y, name)
        book.grid(x, y + 10)
    assert by_grid(book.outline(), headed_genre) == [(slug, True) for slug in ("tapa", None, "cave", "masyu", None)]


@pytest.mark.parametrize("drop", [-8, 126])
def test_captions_above_or_below(book, drop):
    book.section(50, 90, "2.1-2.3 Tapa")
    for x, y, caption in (
        (80, 200, "Example"),
        (300, 200, "Solution"),
        (80, 350, "Puzzle 2.1 (5 points)"),
        (300, 350, "Puzzle 2.2"),
        (80, 500, "Puzzle 2.3"),
    ):
        book.text(x, y + drop, caption)
        book.grid(x, y)
    assert by_grid(book.outline(), lambda spot: (spot.label, spot.role, spot.points)) == [
        ("2.1-2.3", "example", None),
        ("2.1-2.3", "solution", None),
        ("2.1", "puzzle", 5),
        ("2.2", "puzzle", None),
        ("2.3", "puzzle", None),
    ]


@pytest.mark.parametrize("lines", [("3. Skyscrapers", "(Big Cells)"), ("3. Nurikabe", "Pairs"), ("Arrow", "Sudoku")])
def test_a_variant_in_a_heading_of_two_lines(book, lines):
    book.heading(50, 100, lines[0])
    book.section(50, 117, lines[1])
    book.grid(100, 220)
    assert by_grid(book.outline(), headed_genre) == [(None, True)]


def test_lesser_titles_open_no_section(book):
    y = book.section(50, 100, "1-2. Skyscrapers (5, 8 points)")
    for x, title in ((50, "Skyscraper Clue Examples"), (230, "Manhattan Nights"), (410, "Hard")):
        book.heading(x, y + 30, title, 11)
        book.grid(x, y + 40)
    assert by_grid(book.outline()) == [("skyscrapers", "1-2")] * 3


def test_headings_in_the_type_of_the_rules(book):
    for y, heading in ((100, "1. Tapa"), (400, "2. Wibble Wobble")):
        book.text(50, y, heading)
        for row, rule in enumerate(("1. Shade some cells of the grid in black.", "2. Numbers are never shaded.")):
            book.text(60, y + 16 + 13 * row, rule)
        book.grid(100, y + 60)
    assert by_grid(book.outline(), headed_genre) == [("tapa", True), (None, True)]


def test_authors_in_round_brackets(book):
    for y, heading in (
        (100, "1. Tapa (First Author)"),
        (330, "2. Cave (Second Author)"),
        (560, "3. Masyu (Third Author)"),
    ):
        book.section(50, y, f"{heading} - 10 points")
        book.grid(100, y + 70)
    assert [(s.genre, s.authors) for s in book.outline().sections] == [
        ("tapa", ("First Author",)),
        ("cave", ("Second Author",)),
        ("masyu", ("Third Author",)),
    ]


def test_sections_without_grids(book):
    y = book.section(
        50, 100, "1. Fill in the Blanks (5 points)", "Find what each question mark stands for in the pattern."
    )
    book.text(200, y + 20, "1, 4, 9, 16, ?, ?", 14)
    book.section(50, 300, "2. Honey Islands (5 points)")
    terms, other = book.outline().spots[1]
    assert (terms.grid, terms.section.genre, other.grid, other.section.name) == (
        None,
        "fill-in-the-blanks",
        None,
        "Honey Islands",
    )
    assert terms.box.holds(220 * 1.25, (y + 16) * 1.25)


def test_a_rule_for_one_puzzle_only(book):
    book.section(50, 100, "1 Number Crosswords", f"{RULES} In the second puzzle, follow the order of operations.")
    book.grid(100, 220)
    book.grid(300, 220)
    assert by_grid(book.outline()) == [("arithmetic-square", "1"), (None, "1")]


def test_answer_text_that_is_not_understood_gives_no_key(book):
    y = book.section(50, 100, "1. Tapa")
    book.prose(50, y + 8, "Answer key: Name the colour of each corner. For the example, the key would be BWWB")
    book.grid(100, 220)
    (section,) = book.outline().sections
    assert (section.example_answer, section.given) == ("BWWB", {"key": "unknown"})
    assert "not understood" in section.key_caveat


def test_a_page_of_solutions(book):
    book.section(50, 100, "1. Tapa")
    book.grid(100, 220)
    book.next_page()
    book.heading(50, 100, "Solutions", 16)
    book.grid(100, 130)
    assert by_grid(book.outline(), lambda spot: spot.role) == [None, "solution"]


@pytest.mark.parametrize(
    ("title", "expected"),
    [
        ("Sudoku", ("sudoku", False)),
        ("Gazette Sudoku", ("sudoku", False)),
        ("Killer Sudoku", ("sudoku", True)),
        ("Arrow Sudoku", (None, True)),
        ("Kakurasu", (None, True)),
        ("Coffee Break", (None, False)),
        ("Harbour Plans Approved", (None, False)),
    ],
)
def test_titles_in_a_snapshot(book, title, expected):
    book.section(50, 100, title, width=200)
    book.grid(50, 210)
    assert by_grid(outline([replace(book.texts()[0], whole=False, recognised=True)]), headed_genre) == [expected]


def test_a_puzzles_own_name_is_a_caption(book):
    book.section(50, 100, "4-5. Tapa")
    for x, caption in ((50, "4. Night Owl (5 points)"), (300, "5. Early Bird (9 points)")):
        book.heading(x, 210, caption, 11)
        book.grid(x, 220)
    assert by_grid(book.outline()) == [("tapa", "4"), ("tapa", "5")]


def test_numbers_beyond_the_range_show_a_lost_heading(book):
    book.section(50, 100, "4-5. Tapa")
    for number in (4, 5, 6):
        book.text(100, 210, f"Puzzle {number}")
        book.grid(100, 220)
        if number < 6:
            book.next_page()
    assert by_grid(book.outline()) == [("tapa", "4"), ("tapa", "5"), (None, "6")]


def test_a_second_answer_text_shows_a_lost_heading(book):
    book.heading(50, 100, "4. Tapa")
    for y in (120, 420):
        book.prose(50, book.prose(50, y) + 6, "Answer: For each marked row, enter the lengths of the black runs.")
        book.grid(100, y + 80)
    (text,) = book.texts()
    read = replace(text, lines=tuple(replace(line, confidence=0.9) for line in text.lines), recognised=True)
    assert by_grid(outline([read])) == [("tapa", "4"), (None, None)]


def test_a_word_list_has_no_headings(book):
    book.section(50, 100, "Word Search")
    book.grid(50, 200)
    for row, word in enumerate(("KILLER", "SNAKE", "TENTS", "CAVE", "LOOP")):
        book.heading(180, 190 + 18 * row, word)
    book.grid(300, 320)
    assert by_grid(book.outline()) == [("word-search", None)] * 2


def test_a_solution_button_does_not_make_a_solution(book):
    book.grid(50, 200)
    book.text(60, 325, "Solution")
    assert by_grid(outline([replace(book.texts()[0], whole=False)]), lambda spot: spot.role) == [None]


def test_rules_in_a_narrow_column(book):
    rules = "Hide mines in some of the cells, with 1 to 8 Mines round each number. There are 10 mines in all."
    y = book.section(50, 100, "1. Minesweeper", rules, width=85)
    book.prose(50, y + 6, "Answer: For each marked row, write X for a mine and O for no mine.", width=85)
    book.grid(200, 120)
    (section,) = book.outline().sections
    assert section.given == {"total": 10, "key": "shaded-x"}


def test_a_short_points_table_in_two_columns(book):
    for x, y, entry in ((50, 100, "1. Tapa"), (50, 114, "2. Cave"), (310, 100, "3; Masyu")):
        book.text(x, y, entry)
        book.text(x + 200, y, "10")
    assert [entry.name for entry in book.outline().table] == ["Tapa", "Cave", "Masyu"]


def test_a_variant_that_makes_no_sense_is_refused_with_the_reason(book):
    book.section(50, 100, "1. Tapa (Full)")
    book.grid(100, 220)
    assert "full makes no sense for Tapa: it has no loop" in book.outline().sections[0].unsupported


@pytest.mark.parametrize("title", ["2 Project 3", "3 Ejemplo", "Larger puzzles", "4x4", "4 Format of the input files"])
def test_a_title_that_names_no_genre_leaves_the_section_above(book, title):
    book.section(50, 100, "1. Tapa")
    book.grid(100, 200)
    book.section(50, 400, title)
    book.grid(100, 500)
    assert [genre for genre, _ in by_grid(book.outline())] == ["tapa", "tapa"]


def test_a_name_of_everyday_words_still_opens_a_section(book):
    for y, heading in ((100, "1-2. Tapa"), (400, "3-4. Extra Corner")):
        book.section(50, y, heading)
        book.grid(100, y + 100)
    assert by_grid(book.outline(), headed_genre) == [("tapa", True), (None, True)]


@pytest.mark.parametrize(
    ("text", "slug"),
    [
        ("Neste projeto vamos resolver um tabuleiro de Bimaru com um programa.", "battleships"),
        ("Neste projeto vamos comparar o Bimaru com o Sudoku e com outros jogos.", None),
        ("Neste projeto vamos resolver um Arrow Sudoku com um programa.", None),
    ],
)
def test_a_name_in_a_sentence_of_any_language_is_a_hint(book, text, slug):
    book.prose(50, 100, text)
    book.grid(100, 220)
    assert by_grid(book.outline(), lambda spot: spot.section and spot.section.genre) == [slug]


def test_captions_of_two_lines_and_captions_with_no_grid(book):
    book.section(50, 90, "B.3.4-B.3.5: Masyu")
    for y, number, points in ((250, 4, 7), (600, 5, 12)):
        book.heading(50, y, f"Puzzle B.3.{number}", 11)
        book.heading(55, y + 14, f"({points} Points)", 11)
    book.grid(280, 200)
    spots = [(spot.label, spot.points, spot.grid) for spot in book.outline().spots[1]]
    assert spots == [("B.3.4", 7, 0), ("B.3.5", 12, None)]


def test_an_answer_text_runs_on_past_a_legend(book):
    y = book.section(50, 100, "1. Tapa", width=250)
    book.text(50, y + 20, "Answer: For each marked row, enter the lengths of the shaded")
    book.text(50, y + 33, "runs from right to left.")
    for at, letter in enumerate("FILNPT"):
        book.text(360 + 35 * at, y + 26, letter)
    book.grid(100, 300)
    assert book.outline().sections[0].given == {"key": "runs shaded backwards"}


def test_a_line_that_runs_into_the_next_column_is_cut():
    def word(text, left, top):
        return Text(text, Box(left, top, left + 140, top + 10), 10)

    words = [word("one", 0, 20), word("two", 145, 20), word("three", 300, 20)]
    lines = [word("above", 300, 5), joined(words), word("below", 300, 35)]
    assert [line.text for line in in_columns(lines, words)] == ["above", "one two", "three", "below"]
    assert [line.text for line in in_columns(lines[1:], words)] == ["one two three", "below"]


@pytest.mark.parametrize(
    "heading", ["3. Fortress Sudoku (20 points)", "Fortress Sudoku", "3. Lantern Sudoku (5 points)"]
)
def test_a_heading_that_adds_to_a_genre_blocks_it(book, heading):
    book.heading(50, 90, heading, 14)
    book.grid(100, 130)
    (section,) = book.outline().sections
    assert section.headed and section.genre is None and section.unsupported


def test_an_answer_text_may_open_a_list(book):
    y = book.section(50, 80, "1. Star Battle (30 points)", "Place stars so that each row of the grid has two stars.")
    book.prose(50, y + 14, "The answer consists of • the first marked row • the second marked row.")
    book.grid(100, 320)
    (section,) = book.outline().sections
    assert section.answer_text.startswith("The answer consists of")
