from tests.grid_pictures import Sheet
from vision.detectors.glyphs import grid_labels
from vision.detectors.places import judge_places
from vision.ocr.reader import glyph_reader


def test_a_sure_glyph_stays_whole_where_the_network_boxes_a_part_of_it():
    sheet = Sheet(3, 3, 64)
    sheet.rule()
    sheet.text(1.5, 1.5, "7", 0.55)
    view = sheet.picture().view
    places = judge_places(view)
    (whole,) = grid_labels(view, glyph_reader(), places)[3, 3]
    places.print[: len(places.print) // 2 + 1] = 0
    (label,) = grid_labels(view, glyph_reader(), places)[3, 3]
    assert (label.text, label.box) == ("7", whole.box)
