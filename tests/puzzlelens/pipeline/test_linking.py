from dataclasses import replace

import puzzlelens
from puzzlelens.options import Options
from puzzlelens.output.report import report_html
from puzzlelens.pipeline import linking
from puzzlelens.pipeline.messages import DocumentFile, Job
from puzzlelens.pipeline.pages import open_pages
from puzzles.formats.penpa.read import board_in
from puzzles.marks import MarkKind
from samples import SAMPLES, booklet, layout, picture
from tests.command import warm

pytestmark = warm


def board_of(url):
    return board_in(url.partition("&p=")[2].partition("&")[0])


def test_a_genre_that_is_not_known_is_copied_with_its_heading_and_rules(tmp_path, monkeypatch):
    monkeypatch.setattr(layout.SampleSection, "name", property(lambda self: ("Haystack", "Tapa")[self.numbers[0] - 1]))
    unknown = replace(SAMPLES["cave"], name="cave-2")
    (path := tmp_path / "round.pdf").write_bytes(booklet([unknown, "tapa-2"], cover=False))

    copy, tapa = puzzlelens.penpa_links(path, jobs=1).links
    board = board_of(copy.url)
    assert (copy.as_drawn, board.title, board.author) == (True, "1. Haystack (as drawn, unverified)", "puzzlelens")
    assert board.rules.split()[:6] == unknown.puzzle.definition.wording.rules.split()[:6]
    texts = {(place.point[0] // 2, place.point[1] // 2): mark.value for place, mark in board.marks.of(MarkKind.TEXT)}
    assert texts == unknown.puzzle.clues
    assert (tapa.as_drawn, board_of(tapa.url).title, board_of(tapa.url).author) == (False, "2. Tapa", "puzzlelens")
    assert "&a=" in tapa.url

    report = report_html(puzzlelens.solve(path, jobs=1, trace=True))
    assert report.count("Open in Penpa+ as drawn (unverified)") == 1


def test_the_page_builds_the_link_of_an_unread_grid_once(tmp_path, monkeypatch):
    picture("masyu").save(path := tmp_path / "p.png")
    links = []
    monkeypatch.setattr(linking, "drawn_link", lambda exhibit: links.append(f"link{len(links)}") or links[-1])
    job = Job(exhibit="puzzlelens.web.exhibits:show_exhibit", args=(None, False))
    *_, shown = open_pages(DocumentFile("p", str(path)), Options(genre="kakuro", trace=True), job)
    assert (shown.status, links) == ("unreadable", ["link0"])
    assert "link0" in shown.card["links"].values()
