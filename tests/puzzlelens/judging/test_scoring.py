import json
import random
from dataclasses import replace

import pytest

import puzzlelens
from puzzlelens.judging.scoring import read_answer_sheet, scored
from puzzlelens.results import Note, Result
from puzzles.errors import InputError
from puzzles.puzzle import Marker, Puzzle
from samples import SAMPLES, booklet
from tests.command import results, run_here, warm, write_puzzles

pytestmark = warm

SOLUTION = tuple(map(tuple, ("....", "##.#", ".###", "...#")))
TAPA = Puzzle("tapa", 4, 4, markers=(Marker(row=1), Marker(row=2)))


def result(label, puzzle=TAPA, answer="21, 3", **more):
    name = puzzle.definition.name
    return Result(
        "b.pdf", 1, "solved", label, name=name, puzzle=puzzle, solution=SOLUTION, answer=answer, points=5, **more
    )


ROUND = [result("1"), result("2", Puzzle("hitori", 4, 4), "0124"), result("B.1.10")]


def graded(sheet, results=ROUND, table=None):
    data = sheet if isinstance(sheet, bytes) else sheet.encode()
    return list(scored(results, table or {}, read_answer_sheet(data), "sheet", reveal=False, whole=True))


def verdicts(sheet, results=ROUND):
    return [each.grade.verdict if isinstance(each, Result) else each.message for each in graded(sheet, results)]


@pytest.mark.parametrize(
    "sheet",
    [
        "1 21, 3\n2 0124\nB.1.10 21, 3",
        "My answers, round 3\n\n1. 21,3\n2) 0124\nPuzzle b1.10: 213\n",
        "#1 - 21 3\n# hard one\nNo. 02 = 0124  // unsure\nB.1.10\t21, 3",
        "1.21, 3\n2.0124\nB.1.10 Tapa: 21; 3",
        '1,"21, 3"\r\n2,"=""0124"""\r\nB.1.10,21,3\r\n,,\r\n',
        "sep=;\nPuzzle;Answer\n1;21, 3\n2;'0124\nB.1.10;21, 3",
        'Round 3,,\nKey,Puzzle,No.\n21,3,Tapa,1\n0124,Hitori,2\n"21, 3",Tapa,B.1.10',
        "| # | Answer | Minutes |\n|---|---|---|\n| 1 | 21, 3 | 4 |\n| 2 | `0124` | 9 |\n| B.1.10 | 21, 3 | |",
        'No.,Answer,Note\n1.0,"21\n3",\n2.0,0124,"slow\n3 tries"\nB.1.10,"21, 3",a 5" grid',
        "**1.** `21, 3`\nPuzzle 2 answer: 0124.\nB.1.10 Tapa (5 points): 21 / 3 ✓",
        "１：２１，３\n2: 0124\nB.1.10: 21, 3".encode("utf-16"),
    ],
)
def test_sheets_as_people_type_or_save_them(sheet):
    assert verdicts(sheet) == ["correct"] * 3


def test_verdicts_and_points_show_no_answer():
    first, second, third = graded("1: 21, 3\n2: 0121\nB.1.10: -", table={"1": 30})
    assert [(each.grade.verdict, each.grade.points, each.grade.worth) for each in (first, second, third)] == [
        ("correct", 30, 30),
        ("mistakes", 0, 5),
        ("unfinished", 0, 5),
    ]
    assert "0124" not in json.dumps(second.to_json())
    assert (second.solution, second.answer) == (None, None)


@pytest.mark.parametrize(
    ("sheet", "results", "remark"),
    [
        ("2: 124", ROUND[1:2], "dropped zeros"),
        ("2,1.24E+11", ROUND[1:2], "rounded"),
        ("1: 21, 3\n1: 3, 3", ROUND[:1], "lines 1 and 2"),
        ("1: 21, 3", [ROUND[0]] * 2, "several puzzles"),
        ("1: 3, 3", [result("1", caveats=("a doubt",))], "caveat"),
        ("1: 21, 3", [result("1", replace(TAPA, markers=()), "0, 21, 3, 1")], "no line is marked"),
        ("1: 3, 3", [Result("b.pdf", 1, "unsupported", "1")], "no proven answer"),
    ],
)
def test_what_cannot_be_judged_is_no_mistake(sheet, results, remark):
    grade = graded(sheet, results)[0].grade
    assert (grade.verdict, grade.points) == ("unclear", None)
    assert remark in grade.remark


def test_a_line_that_is_not_used_is_named():
    notes = [each for each in graded("1: 21, 3\n7: 12\nand so on") if isinstance(each, Note)]
    assert [(note.page, note.message.split(", as ")[1]) for note in notes] == [
        (2, "no puzzle has the number '7'"),
        (3, "it does not start with a puzzle's number"),
    ]


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"", "no line has"),
        (b"PK\x03\x04\x00\x01", "save it as CSV"),
        (b"1: 2\n" * 20_000, "10,000 lines"),
        (b" " * 2**21, "1 MB"),
    ],
    ids=range(4),
)
def test_a_bad_sheet_is_refused_with_the_reason(data, reason):
    with pytest.raises(InputError, match=reason):
        read_answer_sheet(data)


def test_mangled_sheets_are_scored_or_refused():
    rng = random.Random(16)
    for _ in range(1500):
        data = bytearray(rng.choice([b'No.,Answer\n1,"21, 3"\n2,0124\n', b"1. 21, 3\nB.1.10 - 21 3\n2;0124"]))
        for _ in range(rng.randint(1, 5)):
            at = rng.randrange(len(data))
            data[at : at + rng.randint(0, 2)] = bytes([rng.choice(b"\"',;|\t\n.:# 019\xff(")])
        try:
            items = graded(bytes(data))
        except InputError:
            continue
        assert [each.label for each in items if isinstance(each, Result)] == ["1", "2", "B.1.10"]


def test_a_round_is_scored_from_its_booklet(tmp_path):
    names = [replace(SAMPLES[slug], name=f"{slug}-2") for slug in ("tapa", "hitori", "masyu")]
    (pdf := tmp_path / "round.pdf").write_bytes(booklet(names))
    (sheet := tmp_path / "keys.txt").write_text(f"1. {SAMPLES['tapa'].answer}\n2. 99999\n")
    done = run_here("grade", pdf, "--answers", sheet, "--json", "--report", tmp_path / "score.html")
    data = json.loads(done.stdout)
    assert [each["verdict"] for each in data["results"]] == ["correct", "mistakes", "unfinished"]
    assert (done.returncode, data["score"]) == (1, data["results"][0]["worth"])
    assert SAMPLES["hitori"].answer not in done.stdout
    report = (tmp_path / "score.html").read_text(encoding="utf-8")
    assert f"Score: {data['score']} of" in report and "1 of 3 correct" in report
    assert "cannot be read" in str(puzzlelens.grade(pdf, answers=tmp_path / "lost.csv").failures[0])


def test_the_sheet_may_come_from_standard_input(tmp_path, monkeypatch):
    path, sheet = write_puzzles(tmp_path / "round.jsonl", "tapa", "masyu"), f"1: {SAMPLES['tapa'].answer}\n7: 12\n"
    done = run_here("grade", path, "--answers", "-", "--json", input=sheet)
    assert [each["verdict"] for each in results(done)] == ["correct", "unfinished"]
    assert done.stderr.startswith("puzzlelens: -:2: passed over")
    both = run_here("grade", "-", "--answers", "-", input=sheet)
    assert (both.returncode, "not both" in both.stderr) == (2, True)
    monkeypatch.setattr("sys.stdin", None)
    assert "standard input is closed" in str(puzzlelens.grade(path, answers="-").failures[0])
