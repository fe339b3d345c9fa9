from tests.marking import PHOTO, Marked, likely


def test_a_loop_is_found_link_by_link():
    sketch = Marked(3, 3, dashed=True).clues({(2, 0): "8", (2, 1): "3"})
    sketch.line((0.5, 0.5), (1.5, 0.5), (1.5, 1.5), (0.5, 1.5), (0.5, 0.5), width=0.1)
    loop = {((0, 0), (0, 1)), ((0, 0), (1, 0)), ((0, 1), (1, 1)), ((1, 0), (1, 1))}
    assert likely(sketch.diagram(**PHOTO).links) == loop


def test_diagonals_dark_light_and_between_two_grounds():
    sketch = Marked(2, 4).clues({(1, 0): "7", (1, 1): "4"})
    sketch.line((0, 0), (1, 1))
    sketch.fill((0, 1), "black")
    sketch.line((1, 0), (2, 1), colour="white")
    sketch.polygon((2, 0), (3, 1), (3, 0), fill="#555")
    sketch.line((3, 1), (4, 0))
    ways = {cell: tuple(p > 0.5 for p in both) for cell, both in sketch.diagram().diagonals.items() if max(both) > 0.5}
    assert ways == {(0, 0): (True, False), (0, 1): (True, False), (0, 2): (True, False), (0, 3): (False, True)}
