from tests.marking import Marked
from vision.overlays.marks import overlays


def test_what_was_seen_is_drawn_in_colour():
    sketch = Marked(5, 5).regions()
    sketch.stone((0, 0), "white")
    sketch.ship((2, 2), "^")
    sketch.sign((4, 3), (4, 4))
    plain, marked = overlays(Marked(5, 5).diagram()), overlays(sketch.diagram())
    for name in ("borders", "marks"):
        assert (plain[name][..., 0] == plain[name][..., 1]).all() and (plain[name][..., 1] == plain[name][..., 2]).all()
        assert (marked[name].max(axis=2) != marked[name].min(axis=2)).any()
