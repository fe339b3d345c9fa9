import cv2
import numpy as np
import pytest
from PIL import Image

import puzzlelens
from puzzlelens.output.overlay import overlaid, write_overlays
from puzzlelens.results import Result, Trace
from puzzles.catalogue import CATALOGUE
from samples import EXAMPLES, SAMPLES, booklet, photograph, picture
from tests.command import run_here, warm, write_puzzles
from vision.lattice import projected

pytestmark = warm

TILT = np.array([[0.0, 30, 40], [-34, 3, 420], [0.004, 0.01, 1]])
"""From cells to pixels: a quarter turn, in perspective."""


def traced(name):
    sample = EXAMPLES[name]
    corners = np.dstack(np.meshgrid(range(sample.puzzle.cols + 1), range(sample.puzzle.rows + 1)))
    trace = Trace(b"", None, projected(corners, TILT).tolist(), {})
    return Result("", 1, "solved", puzzle=sample.puzzle, solution=sample.solution, found=sample.found, trace=trace)


def shaded(before, after, mesh):
    centres = (mesh[:-1, :-1] + mesh[1:, 1:]) / 2
    changed = cv2.absdiff(before, after).max(axis=2) > 40
    return [["#" if changed[int(y), int(x)] else "." for x, y in row] for row in centres]


@pytest.mark.parametrize("paper", [255, 20])
def test_the_solution_lies_in_perspective_on_light_and_dark(paper):
    result, page = traced("nurikabe"), np.full((460, 400, 3), paper, np.uint8)
    mesh = np.array(result.trace.source_mesh)
    assert shaded(page, overlaid(page, [result]), mesh) == [list(row) for row in result.solution]


@pytest.mark.parametrize("slug", CATALOGUE)
def test_every_genre_is_drawn_even_where_the_picture_ends(slug):
    page = np.full((400, 160, 3), 255, np.uint8)
    assert (overlaid(page, [traced(slug)]) < 250).any()


def test_a_turned_photo_and_a_locked_pdf_each_get_their_picture(tmp_path):
    photo, pdf = tmp_path / "a.png", tmp_path / "a.pdf"
    photograph(picture("nurikabe", dpi=300), seed=1, strength=0.5).transpose(Image.Transpose.ROTATE_90).save(photo)
    pdf.write_bytes(booklet(["masyu"], cover=False, password="sesame"))
    run = puzzlelens.solve(photo, pdf, genre="nurikabe", password="sesame", trace=True, jobs=1)
    write_overlays(run, tmp_path / "out", ["sesame"])
    (page,), (drawn,) = ((tmp_path / "out").glob(f"a-*-p1.{kind}") for kind in ("png", "jpg"))
    mesh = np.array(run.results[0].trace.source_mesh)
    assert shaded(cv2.imread(str(photo)), cv2.imread(str(drawn)), mesh) == list(map(list, SAMPLES["nurikabe"].solution))
    assert cv2.imread(str(page)).shape[0] > 1000


def test_an_input_that_cannot_be_drawn_on_is_named_and_stops_no_other(tmp_path):
    picture("sudoku").save(photo := tmp_path / "a.png")
    piped = run_here("solve", "-", photo, "--genre", "sudoku", "--overlay", tmp_path / "out", input=photo.read_bytes())
    assert (piped.returncode, "standard input" in piped.stderr) == (2, True)
    assert len(list((tmp_path / "out").glob("a-*.jpg"))) == 1
    typed = run_here("solve", write_puzzles(tmp_path / "p.json", "tapa"), "--overlay", tmp_path / "out")
    assert (typed.returncode, "no picture to draw on" in typed.stderr) == (0, True)
