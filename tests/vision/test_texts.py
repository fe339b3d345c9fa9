import pytest

from puzzles.marks import MarkKind
from tests.grid_pictures import Sheet
from vision.diagram import Diagram
from vision.ocr.reader import glyph_reader


@pytest.mark.parametrize(("y", "x", "part"), [(0.635, 0.5, ""), (0.72, 0.75, "SE"), (0.27, 0.2, "NW")])
def test_a_glyph_that_hangs_from_the_middle_is_in_no_corner(y, x, part):
    sheet = Sheet(3, 3, 64)
    sheet.rule()
    sheet.text(1 + y, 1 + x, "9", 0.35)
    marks = Diagram(sheet.picture().view, glyph_reader()).marks
    assert [place.part for place in marks.table if place.kind is MarkKind.TEXT] == [part]
