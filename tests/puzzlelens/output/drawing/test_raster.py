import numpy as np
import pytest

from puzzlelens.output.drawing import Scene, ScenePart, compose, raster
from puzzlelens.output.drawing.scene import SOLUTION_PARTS, Area, Path, Tone
from samples import SAMPLES, Style, picture


def opacity(scene, cell, area=None):
    return np.asarray(raster.to_image(scene, cell, area=area))[..., 3]


def test_the_solution_alone_covers_just_its_cells():
    sample = SAMPLES["nurikabe"]
    layer = compose(sample.puzzle, sample.solution).only(*SOLUTION_PARTS)
    alpha = opacity(layer, 20, Area(0, 0, sample.puzzle.cols, sample.puzzle.rows))
    assert (alpha[10::20, 10::20] == 255 * (np.array(sample.solution) == "#")).all()


def test_dashes_have_gaps():
    line = Path(((0, 0.5), (4, 0.5)), Tone.INK, 0.2, dash=(0.5, 0.5))
    alpha = opacity(Scene({ScenePart.BOARD: (line,)}), 20, Area(0, 0, 4, 1))
    assert alpha[10, 5::10].tolist() == [255, 0] * 4


@pytest.mark.parametrize("name", ["battleships", "castle-wall", "kakuro", "masyu", "statue-park"])
def test_pixels_agree_with_the_printed_page(name):
    sample, style = SAMPLES[name], Style(cell=18)
    printed = picture(sample, style, solved=True, dpi=160).convert("L")
    scene = compose(sample.puzzle, sample.solution, answer=sample.answer)
    drawn = raster.to_image(scene, 40, area=scene.area.grown(1), palette=style.palette).resize(printed.size)
    grey = np.where(np.asarray(drawn)[..., 3] > 127, np.asarray(drawn.convert("L")), 255)
    assert (abs(grey - np.asarray(printed, int)) > 128).mean() < 0.025


def test_text_is_drawn_on_a_machine_without_fonts(monkeypatch):
    monkeypatch.setattr(raster, "SYSTEM_FONTS", ("no-such-font.ttf",))
    raster._font.cache_clear()
    sample = SAMPLES["arithmetic-square"]
    alpha = opacity(compose(sample.puzzle, sample.solution).only(ScenePart.SOLUTION), 30, Area(0, 0, 3, 3))
    raster._font.cache_clear()
    assert alpha.reshape(3, 30, 3, 30).any(axis=(1, 3)).all()
