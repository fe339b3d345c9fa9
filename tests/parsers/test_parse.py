from functools import cache

import numpy as np
import pytest

from parsers.parse import parse
from puzzles.catalogue import CATALOGUE
from puzzles.reading import MisfitError, PrintedSolutionError, read
from samples import SAMPLES, picture
from tests.marking import Marked, reader
from vision.detectors.grid import find_lattices
from vision.diagram import Diagram
from vision.page import Page
from vision.view import view_of

WITH_SOLUTIONS = ["sudoku", "nurikabe", "masyu", "star-battle", "battleships", "pentominous", "slitherlink", "kakuro"]


@cache
def sample_diagram(slug, solved=False):
    page = Page(1, np.ascontiguousarray(np.asarray(picture(slug, solved=solved))[..., ::-1]), "picture")
    if solved:
        lattice = sample_diagram(slug).view.lattice
    else:
        lattice = next(found for found in find_lattices(page) if found.grid == SAMPLES[slug].puzzle.grid)
    return Diagram(view_of(page, lattice), reader("auto"))


@pytest.mark.parametrize("slug", WITH_SOLUTIONS)
def test_a_printed_solution_is_no_puzzle(slug):
    with pytest.raises(PrintedSolutionError):
        parse(sample_diagram(slug, solved=True), CATALOGUE[slug])


@pytest.mark.parametrize("slug", ["masyu", "kakuro", "tomtom", "castle-wall", "futoshiki"])
def test_other_genres_do_not_explain_a_diagram(slug):
    def fits(genre):
        try:
            return not parse(sample_diagram(slug), CATALOGUE[genre]).problems
        except MisfitError:
            return False

    assert fits(slug)
    assert not any(map(fits, ("sudoku", "nurikabe", "yajilin", "star-battle", "slitherlink", "tapa")))


def test_given_keys_replace_what_would_be_read():
    regions = [[r] * 4 for r in range(4)]
    reading = Marked(4, 4).read("star-battle", {"regions": regions, "stars": 1})
    assert (reading.puzzle.stars, len(reading.puzzle.region_cells)) == (1, 4)
    cells = [["2", "", ""], [""] * 3, [""] * 3]
    reading = Marked(3, 3).clues({(1, 1): "K"}).read("nurikabe", {"cells": cells})
    assert (reading.puzzle.clues, reading.problems) == ({(0, 0): "2"}, ())


def test_a_cut_off_grid_names_its_side():
    sketch = Marked(4, 3).clues({(1, 1): "2"})
    assert "cut off at the left" in sketch.read("nurikabe", cut_off=("left",)).problems[0]
    with pytest.raises(MisfitError, match="cut off at the left"):
        sketch.read("sudoku", cut_off=("left",))


def test_a_clear_clue_cannot_be_picked_away():
    diagram = Marked(3, 3).clues({(1, 1): "4"}).diagram()
    assert read(diagram.marks, CATALOGUE["nurikabe"], picks={("cells", 1, 1): "1"}).puzzle.clues == {(1, 1): "4"}
