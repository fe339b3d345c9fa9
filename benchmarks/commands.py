"""Times whole commands, start-up included, each beside its baseline in the same run, and then each stage.

    python -m benchmarks.commands [--booklet FILE.pdf]... [--scan FILE.pdf] [--photo FILE --genre SLUG] [--long]

Inputs that are not given are made from the samples. The baselines need `pdftoppm` and `tesseract`, and the
peak memory a POSIX system.
"""

from __future__ import annotations

import argparse
import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import httpx
import numpy as np
import pypdfium2
from PIL import Image

from parsers.booklet import outline, page_text
from puzzlelens.options import Options
from puzzlelens.pipeline.exhibits import exhibits_on
from puzzlelens.pipeline.solving import examine
from puzzlelens.resolving.verdict import judge
from puzzlelens.web.server import Server
from samples import pages, photograph, picture, picture_pdf, scan
from samples.collection import FOLDER
from vision.intake import open_document
from vision.ocr.reader import glyph_reader
from vision.survey import survey

PHOTO_SIZE = (3000, 4000)
SCANNED_PAGES = 7
SOLVE = (sys.executable, "-m", "puzzlelens", "solve", "--json")
Command = Sequence[str | Path]


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    """The peak of the largest process."""


def cost_of(command: Command, **variables: str) -> Cost:
    started = time.perf_counter()
    quiet: dict[str, Any] = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, env=os.environ | variables, **quiet) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if os.waitstatus_to_exitcode(status) not in (0, 1):
        sys.exit(f"failed: {' '.join(map(str, command))}")
    return Cost(time.perf_counter() - started, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))


def upload_cost(server: Server, photo: Path) -> Cost:
    with httpx.Client(timeout=None, trust_env=False) as client:  # To make one takes a tenth of the time.
        started = time.perf_counter()
        response = client.post(f"{server.url}api/read", content=photo.read_bytes())
    if '"solved"' not in response.text:
        sys.exit(f"the page did not solve {photo}")
    return Cost(time.perf_counter() - started, 0)


def compare(name: str, ours: Command, baseline: Command, goal: float, runs: int, **variables: str) -> None:
    """Runs the two in turn, and takes the best time of each."""
    show(name, [(cost_of(ours), cost_of(baseline, **variables)) for _ in range(runs)], goal)


def show(name: str, costs: list[tuple[Cost, Cost]], goal: float) -> None:
    own, other = map(min, zip(*costs, strict=True))
    ratio = own.seconds / other.seconds
    print(f"{name:44}{own.seconds:7.2f} s{other.seconds:8.2f} s{ratio:7.2f}{goal:7.2f}{own.megabytes:7.0f}", flush=True)


def stages(file: Path, genre: str | None) -> str:
    """The seconds that one process spends in each stage."""
    spent: Counter[str] = Counter()

    def timed(stage: str, work: Callable[..., Any], *args: Any) -> Any:
        started = time.perf_counter()
        value = work(*args)
        spent[stage] += time.perf_counter() - started  # type: ignore[assignment]
        return value

    reader = glyph_reader("auto")
    with open_document(file) as document:
        numbers = range(1, document.page_count + 1)
        for number in numbers:
            timed("load", document.page, number)
        surveys = [timed("grids and text", survey, document, number, reader, genre is None) for number in numbers]
    booklet = timed("sections", lambda: outline([page_text(each) for each in surveys]))
    for each in surveys:
        for exhibit in timed("pairing", exhibits_on, str(file), each, booklet, reader, Options(genre)):
            _, reading = timed("clues and repair", examine, exhibit, Options(genre))
            if reading:
                timed("solving", judge, reading, time.monotonic() + 60)
    # These two were timed alone, and are also part of a larger stage.
    spent.subtract({"grids and text": spent["load"], "clues and repair": spent["solving"]})
    return ", ".join(f"{stage} {seconds:.2f}" for stage, seconds in spent.items())


def brick_wall(target: Path) -> Path:
    """A 12 MP picture that is full of what might be cells, and has no grid."""
    rng = np.random.default_rng(0)
    wall = rng.normal(90, 8, PHOTO_SIZE).astype(np.uint8)
    for y in range(0, len(wall), 70):
        wall[y : y + 8] = 200
        wall[y : y + 70, (np.arange(wall.shape[1]) + rng.integers(90)) % 90 < 8] = 200
    Image.fromarray(wall).save(target, quality=85)
    return target


def lengthened(booklet: Path, count: int, target: Path) -> Path:
    source, longer = pypdfium2.PdfDocument(booklet), pypdfium2.PdfDocument.new()
    longer.import_pages(source, [number % len(source) for number in range(count)])
    longer.save(target)
    return target


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--booklet", type=Path, action="append")
    parser.add_argument("--scan", type=Path)
    parser.add_argument("--photo", type=Path)
    parser.add_argument("--genre", default="sudoku", help="of the photo")
    parser.add_argument("--long", action="store_true", help="also compare 200 pages of the booklet with 20")
    parser.add_argument("--runs", type=int, default=3)
    args = parser.parse_args()
    booklets = args.booklet or [FOLDER / "booklet.pdf"]
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        scanned, photo = args.scan or scratch / "scan.pdf", args.photo or scratch / "photo.jpg"
        if not args.scan:
            sheets = pages(booklets[0].read_bytes(), dpi=200)[:SCANNED_PAGES]
            scanned.write_bytes(picture_pdf([scan(sheet, seed) for seed, sheet in enumerate(sheets)]))
        if not args.photo:
            image = photograph(picture(args.genre, dpi=400), seed=1)
            scale = (PHOTO_SIZE[0] * PHOTO_SIZE[1] / (image.width * image.height)) ** 0.5
            image.resize((round(image.width * scale), round(image.height * scale))).save(photo, quality=90)
        subprocess.run(["pdfimages", "-all", scanned, scratch / "sheet"], check=True)
        (scratch / "sheets.txt").write_text("".join(f"{path}\n" for path in sorted(scratch.glob("sheet-*"))))

        plain_text = ["tesseract", scratch / "sheets.txt", "-"]
        load = [sys.executable, "-c", "import sys, cv2, PIL.Image; PIL.Image.open(sys.argv[1]).load()", photo]
        print(f"{'':44}{'ours':>9}{'baseline':>10}{'ratio':>7}{'goal':>7}{'MB':>7}")
        for booklet in booklets:
            render = ["pdftoppm", "-r", "300", "-png", booklet, scratch / "page"]
            compare(f"{booklet.stem[:24]} / pdftoppm", [*SOLVE, booklet], render, 0.2, args.runs)
        compare("scan / one thread of tesseract", [*SOLVE, scanned], plain_text, 0.5, args.runs, OMP_THREAD_LIMIT="1")
        compare("photo with its genre / import and load", [*SOLVE, photo, "--genre", args.genre], load, 3, args.runs)
        compare("photo without its genre / import and load", [*SOLVE, photo], load, 3, args.runs)
        with Server() as server:
            costs = [(upload_cost(server, photo), cost_of(load)) for _ in range(args.runs + 1)]
        show("photo on a served page / import and load", costs, 1)
        bricks = [cost_of([*SOLVE, brick_wall(scratch / "wall.jpg")]) for _ in range(args.runs)]
        show("a picture with no puzzle / 3 s", [(cost, Cost(3, 0)) for cost in bricks], 1)
        if args.long:
            long, short = (lengthened(booklets[0], count, scratch / f"{count}.pdf") for count in (200, 20))
            compare("200 pages / 20 pages", [*SOLVE, long], [*SOLVE, short], 11, 1)
        print("\nSeconds in each stage, in one process")
        for name, file, genre in (
            ("booklet", booklets[0], None),
            ("scan", scanned, None),
            ("photo", photo, args.genre),
        ):
            print(f"{name:9}{stages(file, genre)}")


if __name__ == "__main__":
    main()
