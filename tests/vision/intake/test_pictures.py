import struct
import zlib
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageDraw

from puzzles.errors import InputError
from vision.intake import open_document


def drawing(size=(320, 200)):
    """White, with a black top left quarter."""
    picture = Image.new("L", size, 255)
    ImageDraw.Draw(picture).rectangle((0, 0, size[0] // 2 - 1, size[1] // 2 - 1), 0)
    return picture


def loaded(path, number=1):
    with open_document(path) as document:
        return document.page(number)


def looks_right(page):
    return np.abs(page.grey.astype(int) - np.asarray(drawing(page.grey.shape[::-1]))).mean() < 4


@pytest.mark.parametrize(
    ("kind", "mode"),
    [
        *(("JPEG", mode) for mode in ("L", "RGB", "CMYK")),
        *(("PNG", mode) for mode in ("1", "P", "LA", "RGBA")),
        *((kind, "RGB") for kind in ("WEBP", "BMP", "TIFF", "GIF")),
        ("TIFF", "CMYK"),
    ],
)
def test_kinds_are_told_by_content(tmp_path, kind, mode):
    drawing().convert(mode).save(tmp_path / "picture.pdf", kind)
    assert looks_right(loaded(tmp_path / "picture.pdf"))


@pytest.mark.parametrize("name", ["deep.png", "deep.tiff"])
def test_sixteen_bits(tmp_path, name):
    Image.fromarray(np.asarray(drawing(), np.uint16) * 250 + 300).save(tmp_path / name)
    assert looks_right(loaded(tmp_path / name))


@pytest.mark.parametrize(("ink", "ground"), [(0, 255), (255, 0)])
def test_a_transparent_ground_sets_off_the_ink(tmp_path, ink, ground):
    Image.merge("LA", (Image.new("L", (320, 200), ink), drawing().point(lambda level: 255 - level))).save(
        tmp_path / "a.png"
    )
    grey = loaded(tmp_path / "a.png").grey
    assert (grey[0, 0], grey[-1, -1]) == (ink, ground)


def test_each_page_of_a_tiff(tmp_path):
    Image.new("L", (50, 50)).save(tmp_path / "a.tiff", save_all=True, append_images=[drawing()])
    with open_document(tmp_path / "a.tiff") as document:
        assert document.page_count == 2
        assert looks_right(document.page(2))
        with pytest.raises(InputError, match="no page 3"):
            document.page(3)


@pytest.mark.parametrize("name", ["a.jpg", "a.tiff", "a.png"])
def test_exif_orientation(tmp_path, name):
    exif = Image.Exif()
    exif[0x0112] = 6
    drawing().transpose(Image.Transpose.ROTATE_90).save(tmp_path / name, exif=exif)
    page = loaded(tmp_path / name)
    assert page.grey.shape == (200, 320)
    assert looks_right(page)


@pytest.mark.parametrize(("name", "size"), [("a.jpg", (4032, 3024)), ("a.jpg", (6000, 4000)), ("a.bmp", (4000, 3000))])
def test_a_large_picture_is_reduced_and_leads_back(tmp_path, name, size):
    drawing(size).save(tmp_path / name)
    with open_document(tmp_path / name) as document:
        page = document.page(1)
        assert document.source(1).shape[1::-1] == size
    height, width = page.grey.shape
    assert width * height < 7e6
    assert page.to_source @ (width, height, 1) == pytest.approx((*size, 1), abs=3)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (None, "no such file"),
        (b"", "empty"),
        (b"BMW parts list", "not a PDF or a picture"),
        (b"\xff\xd8\xffnoise", "damaged"),
        (b"%PDF-1.7\n", "damaged"),
    ],
)
def test_what_cannot_be_opened(tmp_path, content, message):
    if content is not None:
        (tmp_path / "a").write_bytes(content)
    with pytest.raises(InputError, match=message):
        loaded(tmp_path / "a")


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "TIFF", "BMP", "PDF"])
def test_mangled_files_load_or_are_refused(tmp_path, kind, capfd):
    path, random = tmp_path / "a", np.random.default_rng(1)
    drawing().save(path, kind)
    whole = path.read_bytes()
    path.write_bytes(whole[: len(whole) // 2])
    with pytest.raises(InputError):
        loaded(path)
    for _ in range(12):
        data = np.frombuffer(whole, np.uint8).copy()
        data[random.integers(0, min(len(data), 400), 3)] = random.integers(0, 256, 3)
        path.write_bytes(data.tobytes())
        try:
            assert loaded(path).image.ndim == 3
        except InputError as error:
            assert "\n" not in str(error)
    assert not capfd.readouterr().err


@pytest.mark.parametrize("side", [12_000, 100_000])
def test_too_many_pixels_are_refused_unread(tmp_path, side):
    drawing().save(tmp_path / "a.png")
    data = bytearray((tmp_path / "a.png").read_bytes())
    data[16:24] = struct.pack(">II", side, side)
    data[29:33] = struct.pack(">I", zlib.crc32(data[12:29]))
    (tmp_path / "a.png").write_bytes(data)
    with pytest.raises(InputError, match="limit of 120 million"):
        open_document(tmp_path / "a.png")


def test_too_large_a_file(tmp_path, monkeypatch):
    monkeypatch.setattr("vision.intake.MAX_FILE_BYTES", 2**20)
    (tmp_path / "a").write_bytes(bytes(2**21))
    with pytest.raises(InputError, match="the limit is 1 MB"):
        open_document(tmp_path / "a")


def test_heic_is_turned_once():
    """The file is `drawing()`, stored on its side as a phone does."""
    page = loaded(Path(__file__).with_name("turned.heic"))
    assert page.grey.shape == (200, 320)
    assert looks_right(page)


def test_the_oblong_pixels_of_a_fax_are_made_square(tmp_path):
    drawing((320, 100)).save(tmp_path / "fax.tif", dpi=(204, 102))
    page = loaded(tmp_path / "fax.tif")
    assert page.grey.shape == (200, 320)
    assert looks_right(page)
