import numpy as np

from tests.grid_pictures import drawn
from vision.lattice import Lattice, flattened
from vision.view import View


def test_places_and_pixels_map_both_ways_on_a_curled_page():
    lattice = Lattice(drawn("solid", 5, 7, pitch=20).photographed(angle=20, curl=0.1).mesh)
    places = np.random.default_rng(0).uniform(-1, 6, (50, 2))
    assert np.allclose(lattice.to_page((2, 3)), lattice.mesh[2, 3])
    assert np.abs(lattice.to_places(lattice.to_page(places)) - places).max() < 0.01


def test_a_turned_lattice_shows_the_picture_turned():
    picture = drawn("solid", 4, 6)
    lattice = Lattice(picture.mesh, cut_off=("right",))
    upright, turned = (View(picture.page, each).colour for each in (lattice, lattice.turned(1)))
    assert np.abs(np.rot90(upright).astype(int) - turned).mean() < 1
    assert lattice.turned(1).cut_off == ("top",)


def test_a_transformed_lattice_moves_with_its_picture():
    lattice = Lattice(drawn("solid", 3, 3).mesh)
    assert np.allclose(lattice.transformed([[2, 0, 5], [0, 2, 0], [0, 0, 1]]).mesh, lattice.mesh * 2 + (5, 0))


def test_an_even_mesh_is_sampled_as_any_other_would_be():
    picture = drawn("solid", 4, 6)
    quick, slow = (flattened(picture.page.image, picture.mesh, 32, even) for even in (0.01, -1))
    assert np.abs(quick.astype(int) - slow).mean() < 0.5
