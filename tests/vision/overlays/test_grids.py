from typing import get_args, get_type_hints

import pytest

from tests.grid_pictures import drawn
from vision.lattice import Lattice
from vision.overlays.grids import overlays
from vision.survey import Survey


@pytest.mark.parametrize("kind", get_args(get_type_hints(Lattice)["kind"]))
def test_a_grid_of_any_kind_is_drawn_in_colour(kind):
    picture = drawn("solid")
    shown = overlays(Survey(picture.page, (Lattice(picture.mesh, kind),), ()))["grids"]
    assert (shown.max(axis=2) != shown.min(axis=2)).any()
