from dataclasses import replace

import pytest

from puzzles.canonical import canonical
from puzzles.formats.transcription import dump, load
from puzzles.puzzle import Puzzle
from samples import SAMPLES

NURIKABE = Puzzle("nurikabe", 2, 3, (("#", "", "2"), ("", "1", "")))
ONE_LINE = "1.3" + "." * 77 + "9"


def read(text, **options):
    [entry] = load(text.encode(), **options)
    assert entry.puzzle, entry.error
    return entry.puzzle


@pytest.mark.parametrize(
    "retype",
    [
        str,
        str.lower,
        str.upper,
        lambda text: text.replace(" ", "\t"),
        lambda text: text.replace(" ", "\xa0"),
        lambda text: text.replace("\n", "  \n\n"),
        lambda text: text.replace("\n", "  # as printed\n// checked\n"),
        lambda text: f"Round 3: the hard ones\n\n{text}",
    ],
    ids=["as written", "lower", "upper", "tabs", "hard spaces", "blank lines", "comments", "title"],
)
def test_every_sample_survives_in_one_file(retype):
    puzzles = [sample.puzzle for sample in SAMPLES.values()]
    entries = load("\n\n".join(retype(dump(puzzle, "text")) for puzzle in puzzles).encode())
    assert [entry.error for entry in entries if entry.error] == []
    assert [canonical(entry.puzzle) for entry in entries] == list(map(canonical, puzzles))


@pytest.mark.parametrize(
    "text",
    [
        "Nurikabe\n# . 2\n. 1 .",
        "3. Nurikabe (2x3)\nby a friend\n#.2\n.1.",
        "nurikabe 3x2\n# _ 2\n- 1 -",
        "Monday\n======\nGenre: NURIKABE\nSize: 3 columns, 2 rows\nGrid:\n| # | . | 2 |\n+---+---+---+\n| . | 1 | . |",
        "genre: nurikabe\n#\t\t2\n\t1\t",
        "genre: nurikabe\n#,,2\n,1,",
        "# from the magazine\ngenre: nurikabe\n# . 2 # smudged\n#second row\n· １ ·",
    ],
)
def test_ways_to_type_a_grid(text):
    assert read(text) == NURIKABE


def test_the_genre_may_come_from_outside():
    assert read("# . 2\n. 1 .", genre="nurikabe") == NURIKABE


def test_an_empty_row_from_a_spreadsheet_counts():
    assert read("nurikabe\n\t\t\n1\t\t\n\t\t").cells == (("", "", ""), ("1", "", ""), ("", "", ""))


def test_each_line_of_81_is_a_sudoku():
    entries = load(f"{ONE_LINE}\n{ONE_LINE.replace('.', '0')}\n".encode())
    assert [(entry.line, entry.puzzle.genre) for entry in entries] == [(1, "sudoku"), (2, "sudoku")]
    assert [entry.puzzle.clues for entry in entries] == [{(0, 0): "1", (0, 2): "3", (8, 8): "9"}] * 2


def test_a_ruled_sudoku():
    assert read("Sudoku\n12|..\n..|..\n--+--\n..|..\n..|.4").clues == {(0, 0): "1", (0, 1): "2", (3, 3): "4"}


@pytest.mark.parametrize("clues", ["A=2x B=1-", "a = 2×, b = 1−", "A2* B:-1", "\nA=2X\nB=1–"])
def test_ways_to_type_cage_clues(clues):
    assert [cage.label for cage in read(f"KenKen\ncages:\nAa\nbB\nclues: {clues}").cages] == ["2*", "1-"]


@pytest.mark.parametrize("words", ["New York, Sudoku, Tapa", "NEWYORK SUDOKU TAPA", "\nnew york\nSudoku\n\nTAPA"])
def test_ways_to_type_a_word_list(words):
    assert read(f"scrabble 9x9\nwords: {words}").words == ("NEWYORK", "SUDOKU", "TAPA")


def test_a_named_bank_of_shapes():
    assert "".join(read("statue park 9x9\nshapes: tetrominoes D=##").shape_letters) == "ILOSTD"


def test_a_letter_may_serve_two_regions_that_do_not_touch():
    assert read("lits\nregions:\nABA").regions == ((0, 1, 2),)


def test_titles_and_faults_stay_with_their_own_puzzle():
    text = "First one\nMasyu\nW .\n\nSecond one\nMasyu\nW Q\n\ntitle: Third\ngenre: cave\nauthor: me\n2 .\n"
    entries = load(text.encode())
    assert [(entry.label, bool(entry.puzzle)) for entry in entries] == [
        ("First one", True),
        ("Second one", False),
        ("Third", True),
    ]
    assert entries[2].warnings == ("line 11: 'author' is not a field; it is ignored",)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("tapa\n. . .\n. .\n. . .", "line 3, column 4: row 2 has 2 cells, not 3"),
        ("tapa 3x3\n. . .\n. . .", "line 3, column 1: the grid has 2 rows of 3 cells, not 3 rows of 3"),
        ("tapa\n. . .\n.  x .", "line 3, column 4: cells (row 2, column 2): 'x' is not a clue of Tapa"),
        ("format: 3\nkind: tapa", "line 1, column 9: format: version 3 is newer"),
        ("skyscrapers 3x3\ntop: 1 two .", "line 2, column 8: top (the clue above column 2): expected a whole number"),
        ("futoshiki 3x3\nsigns: r1c1<r1c2 r1c1<r3c3", "line 2, column 18: less (sign 2)"),
        ("galaxies 3x3\ndots: r1-3c1", "line 2, column 7: 1 and 3 are not neighbouring"),
        ("tomtom\ncages:\nAA\nBB\nclues: A=3+ C=2", "line 5, column 13: cage 'C' is not in the grid"),
        ("tomtom\ncages:\nAB\nBA", "line 3, column 1: cages (cage 1): row 2, column 2 is not connected"),
        ("snake 2x2\ntop: 1 1\ntop: 2 2", "line 3, column 1: 'top' is given twice"),
        ("tapa\n. one .\n. . .", "line 2, column 3: cells (row 1, column 2): 'one' is not a clue"),
        ("genre: masyu", "there is no grid"),
        ("Dear reader,\nthis is a letter.", "Give a PDF"),
    ],
)
def test_errors_give_line_and_column(text, message):
    [entry] = load(text.encode())
    assert message in entry.error


def test_a_misreading_is_written_with_what_it_lacks():
    text = dump(replace(SAMPLES["battleships"].puzzle, fleet=()), "text")
    assert text.endswith("// fleet: was not found, and Battleships needs it")
    assert read(text, given={"fleet": [1]}).fleet == (1,)


@pytest.mark.parametrize(
    "text",
    [
        "TomTom\ncages:\nA B C\nA B C\nD D C\nclues: A=3+",
        "TomTom\ncages:\nABB\nABC\nDDC\nclues: A=4+",
        "Sudoku\nvariants: killer\ncages:\n. . . .\nA . B C\n. . . .\n. . . .\nclues: A=3",
        "Minesweeper\nvariants: cipher\n. . . .\nC A V E",
        "Shikaku\n2 2 2\n. . .\nentries:\nA B C\nA B C",
    ],
)
def test_a_row_that_spells_a_genres_name_is_no_heading(text):
    assert [record.error for record in load(text.encode())] == [None]


@pytest.mark.parametrize("heading", ["LITS", "Lits", "\nL I T S"])
def test_a_heading_may_follow_regions_that_are_as_wide(heading):
    regions = "regions:\nAABB\nAABB\nCCDD\nCCDD"
    records = load(f"Norinori\n{regions}\n{heading}\n{regions}".encode())
    assert [record.puzzle.genre for record in records] == ["norinori", "lits"]
