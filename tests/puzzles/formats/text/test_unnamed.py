import pytest

from puzzles.formats.transcription import load

ROWS = ["".join(str((3 * r + r // 3 + c) % 9 + 1) if (r + c * c) % 3 else "." for c in range(9)) for r in range(9)]
LINE = "".join(ROWS)


def boxed(row, between):
    return between.join(row[i : i + 3] for i in (0, 3, 6))


def ruled(rows, rule):
    return [*rows[:3], rule, *rows[3:6], rule, *rows[6:]]


FORMS = {
    "one line": LINE,
    "a bank's line": f"00ab12 {LINE.replace('.', '0')}  2.3",
    "nine lines": "\r\n".join(ROWS),
    "a forum's": "\n".join(ruled([" ".join(boxed(row, "|")) for row in ROWS], "------+-------+------")),
    "framed": "\n".join(
        ["*-----------*", *ruled([f"|{boxed(row, '|')}|" for row in ROWS], "|---+---+---|"), "*-----------*"]
    ),
    "a spreadsheet's": "\n".join(",".join(row).replace(".", "") for row in ROWS),
}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("genre", [None, "sudoku"])
def test_a_sudoku_is_read_in_the_usual_forms(form, genre):
    [entry] = load(FORMS[form].encode(), genre)
    assert (entry.puzzle.genre, entry.label) == ("sudoku", None)
    assert ["".join(text or "." for text in row) for row in entry.puzzle.cells] == ROWS


@pytest.mark.parametrize(
    "text",
    [
        "Minutes of the meeting\n\nWe agreed to print the booklet on Monday.",
        "<!doctype html>\n<html>\n<body><p>Puzzles</p></body>\n</html>",
        '<svg viewBox="0 0 9 9">\n<path d="M0 0h9"/>\n</svg>',
    ],
)
def test_what_is_no_transcription_is_told_what_is_accepted(text):
    assert all("Give a PDF" in entry.error for entry in load(text.encode()))


def test_another_grid_is_asked_for_its_genre():
    [entry] = load(b". 2 .\n. . .\n1 . 3")
    assert "genre: nurikabe" in entry.error
