"""Damaged files and things that are no puzzle: no crash, and nothing solved unless it is right."""

import io
import os
import random
import shutil

import numpy as np
import pytest
from PIL import Image, ImageDraw
from reportlab.pdfgen.canvas import Canvas

from puzzles.limits import MAX_FILE_BYTES, MAX_GRID_SIDE, MAX_PAGES, MAX_WORDS
from samples import SAMPLES, booklet, jpeg, pages, picture, picture_pdf, scan
from tests.command import results, run, run_here, warm, write_puzzles

needs_posix = pytest.mark.skipif(os.name != "posix", reason="needs resource limits and shell scripts")
PROSE = "Four score pages of plain words run on here, with 3 numbers, 12 commas and nothing to solve at all."


def encoded(image, kind):
    data = io.BytesIO()
    image.save(data, kind)
    return data.getvalue()


def drawn_pdf(draw, count=1, size=(595, 842)):
    data = io.BytesIO()
    canvas = Canvas(data, size)
    for _ in range(count):
        draw(canvas)
        canvas.showPage()
    canvas.save()
    return data.getvalue()


def mutated(data, rng):
    at, length = rng.randrange(len(data)), rng.choice([1, 16, 400])
    middle = rng.choice([rng.randbytes(length), bytes(length), b"", None])
    return data[:at] if middle is None else data[:at] + middle + data[at + length :]


@warm
def test_damaged_files_are_refused_or_right(tmp_path):
    originals = {
        "tapa.pdf": booklet(["tapa"], cover=False),
        "tomtom.pdf": booklet(["tomtom"], cover=False),
        "sudoku.jpg": jpeg(picture("sudoku")),
        "skyscrapers.png": encoded(picture("skyscrapers"), "PNG"),
        "masyu.tif": encoded(picture("masyu"), "TIFF"),
        "kakuro.webp": encoded(picture("kakuro"), "WEBP"),
    }
    rng = random.Random(1)
    for name, data in originals.items():
        for number in range(6):
            (tmp_path / f"{number}.{name}").write_bytes(mutated(data, rng))
    done = run_here("solve", "--json", "--timeout", 5, tmp_path)
    assert "died" not in done.stderr
    for result in results(done):
        if result["status"] == "solved":
            sample = SAMPLES[result["file"].split(".")[-2]]
            assert result["solution"] == [list(row) for row in sample.solution], result["file"]
            # A damaged "Answer" sentence gives no string, and says so.
            assert result["answer"] == sample.answer or (result["answer"] is None and result["caveats"]), result["file"]
    answered = done.stdout + done.stderr
    assert all(path.name in answered for path in tmp_path.iterdir())


def table(canvas):
    rng = random.Random(2)
    canvas.grid(range(100, 401, 50), range(400, 701, 50))
    for x in range(115, 400, 50):
        for y in range(420, 700, 50):
            canvas.drawString(x, y, str(rng.randrange(500)))


def prose(canvas):
    for y in range(80, 780, 15):
        canvas.drawString(30, y, PROSE[y % 17 :] + " " + PROSE[: y % 17])


@warm
def test_things_that_are_no_puzzle_are_not_solved(tmp_path):
    calendar = Image.new("L", (800, 600), 255)
    pen = ImageDraw.Draw(calendar)
    for day in range(35):
        x, y = 50 + day % 7 * 100, 50 + day // 7 * 100
        pen.rectangle((x, y, x + 100, y + 100), outline=0, width=2)
        pen.text((x + 30, y + 30), str(day - 1) if 1 < day < 33 else "", 0, font_size=36)
    files = {
        "blank.pdf": drawn_pdf(lambda canvas: None, 2),
        "blank.png": encoded(Image.new("L", (400, 300), 255), "PNG"),
        "dot.png": encoded(Image.new("L", (1, 1)), "PNG"),
        "noise.png": encoded(Image.fromarray(np.random.default_rng(1).integers(0, 256, (500, 600), np.uint8)), "PNG"),
        "table.pdf": drawn_pdf(table),
        "graph.pdf": drawn_pdf(lambda canvas: canvas.grid(range(30, 570, 14), range(30, 820, 14))),
        "prose.pdf": drawn_pdf(prose),
        "calendar.png": encoded(calendar, "PNG"),
    }
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
    done = run_here("solve", "--json", "--timeout", 10, tmp_path)
    assert done.returncode == 1
    assert all(result["status"] != "solved" and result["message"] for result in results(done))
    assert all(name in done.stdout for name in files)
    assert "blank.pdf: no puzzle was found" in done.stderr


@needs_posix
def test_input_past_a_limit_is_refused_under_caps_on_memory_and_time(tmp_path):
    import resource

    with (tmp_path / "big.pdf").open("wb") as file:
        file.write(b"%PDF-1.4\n")
        file.truncate(MAX_FILE_BYTES + 1)
    (tmp_path / "long.pdf").write_bytes(drawn_pdf(lambda canvas: None, MAX_PAGES + 1))
    (tmp_path / "poster.pdf").write_bytes(drawn_pdf(table, size=(14000, 14000)))
    Image.new("1", (20000, 20000)).save(tmp_path / "wide.png")
    write_puzzles(tmp_path / "grid.json", {"genre": "tapa", "rows": 10**6, "cols": 10**6})
    write_puzzles(tmp_path / "words.json", {"genre": "scrabble", "rows": 9, "cols": 9, "words": ["AB"] * 9999})

    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (2**30, 2**30))
        resource.setrlimit(resource.RLIMIT_CPU, (20, 20))

    done = run("solve", tmp_path, preexec_fn=cap)
    assert done.returncode == 2
    lines = done.stderr.splitlines()
    limits = [f"{MAX_FILE_BYTES >> 20} MB", MAX_GRID_SIDE, MAX_PAGES, "limit", "limit", MAX_WORDS]
    assert all(str(limit) in line.rpartition(os.sep)[2] for limit, line in zip(limits, lines, strict=True)), lines


@needs_posix
@pytest.mark.parametrize(("script", "code", "cause"), [(None, 3, "install"), ("kill -SEGV $$", 1, "Tesseract")])
def test_a_missing_or_crashing_tesseract_costs_only_the_scan(tmp_path, script, code, cause):
    programs = tmp_path / "bin"
    programs.mkdir()
    if script:
        (programs / "tesseract").write_text(f"#!{shutil.which('sh')}\n{script}\n")
        (programs / "tesseract").chmod(0o755)
    pdf = booklet(["tapa"], cover=False)
    (tmp_path / "a.pdf").write_bytes(picture_pdf([scan(page, 1) for page in pages(pdf, 150)]))
    (tmp_path / "b.pdf").write_bytes(pdf)
    picture("sudoku").save(tmp_path / "c.png")
    done = run("solve", "--json", "a.pdf", "b.pdf", "c.png", cwd=tmp_path, env={"PATH": str(programs)})
    assert done.returncode == code
    assert cause in done.stderr.splitlines()[0]
    assert [(each["file"], each["status"]) for each in results(done)] == [("b.pdf", "solved"), ("c.png", "solved")]
