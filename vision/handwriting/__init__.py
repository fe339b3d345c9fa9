"""What a solver has written on a printed grid, and the print without it."""

from vision.handwriting.beneath import print_of, without_remnants
from vision.handwriting.glyphs import with_glyphs_reread
from vision.handwriting.habits import with_habits_weighed
from vision.handwriting.likeness import unlikeness
from vision.handwriting.marks import written_marks
from vision.handwriting.network import SeenSheet, first_look
from vision.handwriting.outlines import with_outlines_weighed
from vision.handwriting.tints import with_pen_told_by_tint
from vision.view import View

__all__ = ["SeenSheet", "look", "print_of", "unlikeness", "with_pen_told_by_tint", "without_remnants", "written_marks"]


def look(view: View) -> SeenSheet:
    return with_outlines_weighed(with_habits_weighed(with_glyphs_reread(first_look(view))))
