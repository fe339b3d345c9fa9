import numpy as np
import pytest

from parsers.booklet import Booklet, Section
from parsers.booklet.model import Site
from puzzlelens.options import Options
from puzzlelens.pipeline.exhibits import exhibits_on
from vision.lattice import Lattice
from vision.ocr.reader import glyph_reader
from vision.page import Page
from vision.survey import Survey

SECTION = Section("8-10", "Tapa", "tapa", 1, numbers=("8", "9", "10"), example_answer="1, 2")


def numbered(earlier, here, origin="vector"):
    """The label and role of each blank grid on page 2. A grid is given as its caption's label and role."""
    mesh = np.dstack(np.meshgrid(range(20, 120, 20), range(20, 120, 20))).astype(np.float32)
    lattices = tuple(Lattice(mesh + np.float32([120 * index, 0])) for index in range(len(here)))
    spots = {
        page: tuple(Site(lattices[0].box, index, SECTION, *caption) for index, caption in enumerate(captions))
        for page, captions in ((1, earlier), (2, here))
    }
    survey = Survey(Page(2, np.full((140, 600, 3), 255, np.uint8), origin), lattices, ())
    exhibits = exhibits_on("b.pdf", survey, Booklet(None, (), None, (SECTION,), spots), glyph_reader("auto"), Options())
    return [(exhibit.label, exhibit.role) for exhibit in exhibits]


def test_the_first_grid_under_an_example_answer_is_the_example():
    assert numbered([], [("8-10", None)] * 3) == [("8-10", "example"), ("8", "puzzle"), ("9", "puzzle")]


def test_numbers_run_on_from_an_earlier_page_with_the_example_and_its_solution():
    assert numbered([("8-10", None)] * 3, [("8-10", None)] * 2) == [("9", "puzzle"), ("10", "puzzle")]


@pytest.mark.parametrize(("origin", "label"), [("vector", "3"), ("picture", "9")])
def test_a_recognised_caption_outside_the_sections_numbers_is_not_believed(origin, label):
    assert numbered([], [("8", "puzzle"), ("3", "puzzle")], origin) == [("8", "puzzle"), (label, "puzzle")]
