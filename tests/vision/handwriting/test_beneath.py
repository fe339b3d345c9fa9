from dataclasses import replace

import numpy as np
import pytest

from puzzles.grid import centre
from puzzles.marks import MarkKind, Place
from tests.grid_pictures import Sheet
from vision.diagram import Diagram
from vision.handwriting import look
from vision.handwriting.beneath import without_remnants
from vision.ocr.reader import glyph_reader


@pytest.mark.parametrize(("grey", "is_remnant"), [(215, True), (20, False), (255, False)])
def test_only_pale_ink_passes_for_what_an_eraser_left(grey, is_remnant):
    drawing = Sheet(4, 4, 64)
    drawing.rule()
    drawing.text(1.5, 2.5, "4", colour=(grey,) * 3)
    view = drawing.picture().view
    sheet = look(view)
    sheet = replace(sheet, by_hand=np.zeros_like(sheet.by_hand))
    cleaned = without_remnants(Diagram(view, glyph_reader()), sheet, [Place(MarkKind.TEXT, centre((1, 2)))])
    assert (cleaned is not None) is is_remnant
