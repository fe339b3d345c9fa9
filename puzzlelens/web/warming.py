"""Work on a made-up puzzle, after which a worker has imported and loaded all that a user's first one needs."""

from __future__ import annotations

import json
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from puzzlelens.options import DEFAULT_TIMEOUT, Options
from puzzlelens.web.state import State
from puzzlelens.web.tasks import correct
from puzzles.puzzle import Puzzle

_PUZZLE = Puzzle("sudoku", 4, 4, (("1", "", "", "4"), ("", "4", "1", ""), ("2", "", "", "3"), ("", "3", "", "")))


def correct_a_puzzle() -> Iterator[object]:
    yield from correct(json.dumps({"state": State(_PUZZLE, {}).packed()}).encode(), DEFAULT_TIMEOUT)


def read_a_picture(uploads: Path) -> Iterator[object]:
    from PIL import Image

    from puzzlelens.output.drawing import compose
    from puzzlelens.output.drawing.raster import to_image
    from puzzlelens.pipeline.messages import DocumentFile, Job
    from puzzlelens.pipeline.pages import open_pages

    scene = compose(_PUZZLE)
    ink = to_image(scene, area=scene.area.grown(1))
    with TemporaryDirectory(dir=uploads) as folder:
        path = Path(folder, "warm.png")
        Image.alpha_composite(Image.new("RGBA", ink.size, "white"), ink).save(path)
        job = Job(exhibit="puzzlelens.web.exhibits:show_exhibit", args=(None, False))
        yield from open_pages(DocumentFile("warm", str(path)), Options(trace=True), job)
