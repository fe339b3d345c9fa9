from dataclasses import replace
from html.parser import HTMLParser

import pytest

import puzzlelens
from puzzlelens.output.drawing import Ring
from puzzlelens.output.drawing.look import COLOURS
from puzzlelens.output.drawing.scene import Tone
from puzzlelens.output.drawing.superposition import reading_svg
from puzzlelens.output.report import report_html
from puzzlelens.results import Failure, Finding, Note, Repair, Result, Run, Trace
from puzzles.errors import InputError
from puzzles.puzzle import Puzzle
from samples import SAMPLES, jpeg, picture
from tests.serving import HOSTILE


class Report(HTMLParser):
    def __init__(self, run):
        super().__init__()
        self.elements, self.text = [], ""
        self.feed(report_html(run))

    def handle_starttag(self, tag, attrs):
        self.elements.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.text += data

    def values(self, name):
        return [attributes[name] for _, attributes in self.elements if name in attributes]


def solved(name, /, **fields):
    sample = SAMPLES[name]
    result = Result("in.pdf", 1, "solved", puzzle=sample.puzzle, solution=sample.solution, answer=sample.answer)
    return replace(result, **fields)


def flat_mesh(puzzle, cell=20):
    return [[[cell * (c + 1), cell * (r + 1)] for c in range(puzzle.cols + 1)] for r in range(puzzle.rows + 1)]


def test_every_genre_is_shown_with_its_picture_and_nothing_is_loaded_from_outside():
    crop = jpeg(picture("tapa"))
    results = [solved(name, trace=Trace(crop, flat_mesh(SAMPLES[name].puzzle), None, {})) for name in SAMPLES]
    report = Report(Run(results))
    assert all(sample.answer in report.text for sample in SAMPLES.values() if sample.answer)
    assert [source[:16] for source in report.values("src")] == ["data:image/jpeg;"] * len(SAMPLES)
    assert not {"script", "link"} & {tag for tag, _ in report.elements}
    assert "url(" not in report.text
    assert {"puzz.link", "swaroopg92.github.io"} == {url.split("/")[2] for url in report.values("href") if "/" in url}


def test_doubts_repairs_and_findings_are_marked_on_the_picture_and_the_drawing():
    trace = Trace(jpeg(picture("tapa")), flat_mesh(SAMPLES["tapa"].puzzle), None, {("cells", 0, 0): 0.6})
    finding = Finding("clue-mismatch", "it differs", (("cells", 2, 2),))
    run = Run()
    run.add(solved("tapa", trace=trace, repairs=(Repair(("cells", 1, 0), "1", "4"),), findings=(finding,)))
    report = Report(run)
    assert [report.values("stroke").count(COLOURS[tone]) for tone in (Tone.DOUBTFUL, Tone.REPAIRED, Tone.FINDING)] == [
        2
    ] * 3
    assert "repaired row 2, column 1: 1 became 4" in report.text
    assert report.text.count("it differs") == 1


def test_the_reading_follows_the_mesh():
    puzzle = Puzzle("masyu", 1, 2, (("", "W"),))
    sheared = [[[0, 0], [40, 0], [80, 0]], [[-20, 40], [20, 40], [60, 40]]]
    unit = (60**2 + 40**2) ** 0.5 / 5**0.5
    assert f'cx="{round(50 / unit * 40, 2):g}" cy="{round(20 / unit * 40, 2):g}"' in reading_svg(
        puzzle, sheared, (80, 40), {}
    )
    assert reading_svg(Puzzle("masyu", 3, 3), sheared, (80, 40), {("cells", 0, 0): Ring.FINDING}) == ""


def test_two_solutions_are_both_shown():
    report = Report(puzzlelens.verify(Puzzle("sudoku", 4, 4), jobs=1))
    assert report.values("class").count("part-solution") == 2
    assert "more than one solution" in report.text


def test_a_hidden_solution_stays_hidden():
    report = Report(Run([solved("sudoku", solution=None, answer=None)]))
    assert "part-solution" not in report.values("class")
    assert "kept hidden" in report.text


def test_the_differing_character_of_an_answer_is_marked():
    report = report_html(Run([solved("sudoku", answer="1234, 4321", printed_answer="1234,4311")]))
    assert "<span>1234,</span> <span>43<mark>2</mark>1</span>" in report
    assert "1234,43<mark>1</mark>1" in report


def test_files_keep_only_the_folders_that_tell_them_apart():
    files = ["/home/ann/2023/round.pdf", "/home/ann/2024/round.pdf", "C:\\Users\\ann\\final.pdf"]
    text = Report(Run([solved("sudoku", file=file) for file in files], notes=[Note(files[2], 1, "a note")])).text
    assert all(name in text for name in ("2023/round.pdf", "2024/round.pdf", "final.pdf:1: a note"))
    assert "ann" not in text.split("puzzlelens report")[1]


@pytest.mark.parametrize("count", [1, 2])
def test_users_text_stays_text(count):
    puzzle = replace(SAMPLES["scrabble"].puzzle, words=(HOSTILE,))
    finding = Finding("multiple", HOSTILE, page=1, label=HOSTILE)
    texts = dict.fromkeys(("label", "name", "answer", "printed_answer", "message"), HOSTILE)
    texts["file"] = file = HOSTILE.replace("/", "")
    results = [solved("scrabble", puzzle=puzzle, findings=(finding,), **texts)] * count
    name = file + "\u202e\udc80" * (count - 1)
    report = Report(Run(results, [finding], [Failure(name, 1, InputError(HOSTILE))], [Note(name, None, HOSTILE)]))
    assert not {"script", "img"} & {tag for tag, _ in report.elements}
    assert report.text.count(HOSTILE) >= 6
    assert report.text.count(file) >= 4
    assert "\u202e" not in report.text
    assert report.text.encode()
