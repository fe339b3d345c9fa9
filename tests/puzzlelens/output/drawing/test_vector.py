import json
from xml.etree import ElementTree

import pytest

from puzzlelens.output.drawing import ScenePart, compose, svg, to_svg
from puzzlelens.output.drawing.scene import Area
from puzzles.addresses import as_address
from puzzles.puzzle import Puzzle
from samples import SAMPLES

SVG = "{http://www.w3.org/2000/svg}"


@pytest.mark.parametrize("sample", SAMPLES.values(), ids=SAMPLES)
def test_each_shape_is_an_element_and_each_target_carries_its_address(sample):
    scene = compose(sample.puzzle, sample.solution)
    root = ElementTree.fromstring(to_svg(scene, targets=True))
    assert sum(len(group) for group in root.iter(SVG + "g")) == len(scene.shapes)
    addresses = [as_address(json.loads(rect.get("data-at"))) for rect in root if rect.get("class") == "target"]
    assert addresses == list(scene.targets)


def test_text_stays_text():
    words = ("</text><script>alert(1)</script>", "A&B \"C\" 'D'")
    root = ElementTree.fromstring(svg(Puzzle("scrabble", 1, 2, (("<", "\x00"),), words=words)))
    assert [text.text for text in root.iter(SVG + "text")] == ["<", "\ufffd", *words]
    assert {element.tag.removeprefix(SVG) for element in root.iter()} == {"svg", "rect", "g", "path", "text"}


def test_one_layer_can_be_had_alone_over_just_the_grid():
    sample = SAMPLES["skyscrapers"]
    scene = compose(sample.puzzle, sample.solution).only(ScenePart.SOLUTION)
    root = ElementTree.fromstring(to_svg(scene, area=Area(0, 0, 5, 5), paper=False))
    assert root.get("viewBox") == "0 0 200 200"
    assert [child.get("class") for child in root] == ["part-solution"]
    assert [text.text for text in root[0]] == [value for row in sample.solution for value in row]
