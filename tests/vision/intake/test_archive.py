import io
import random
import zipfile

import pytest
from PIL import Image

from puzzlelens.pipeline.inputs import Transcription, sources
from puzzlelens.pipeline.messages import DocumentFile
from puzzlelens.results import Failure
from puzzles.errors import InputError
from vision.intake import archive, open_document


def encoded(kind, size=(40, 30)):
    Image.new("RGB", size, "white").save(file := io.BytesIO(), kind)
    return file.getvalue()


FILES = {"a.pdf": encoded("PDF"), "day 2/b.png": encoded("PNG"), "c.txt": b"genre: sudoku"}


def zipped(tmp_path, files=FILES, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(path := tmp_path / "round.zip", "w", method) as file:
        for name, data in files.items():
            file.writestr(name, data)
    return path


@pytest.mark.parametrize("method", [zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED])
def test_a_zip_is_read_as_a_folder(tmp_path, method):
    others = {"__MACOSX/._a.pdf": b"x", "../up.pdf": FILES["a.pdf"], "notes.doc": b"x", "inner.zip": b"PK\3\4"}
    path = zipped(tmp_path, FILES | others, method)
    pdf, text, picture = sources([path])
    assert (pdf.name, pdf.is_pdf, text) == (f"{path}/a.pdf", True, Transcription(f"{path}/c.txt", b"genre: sudoku"))
    with open_document(pdf.path) as first, open_document(picture.path) as second:
        assert (first.page(1).image.min(), second.page(1).image.shape) == (255, (30, 40, 3))
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize(
    ("files", "method", "limit", "message"),
    [
        ({"notes.doc": b"x"}, zipfile.ZIP_STORED, None, "holds no PDF"),
        ({"a.pdf": b"%PDF-1"}, zipfile.ZIP_BZIP2, None, "unpack it first"),
        (FILES, zipfile.ZIP_DEFLATED, "MAX_ZIP_FILES", "3 files: the limit is 2"),
        (FILES, zipfile.ZIP_DEFLATED, "MAX_ZIP_BYTES", "unpacks to more"),
        (FILES, zipfile.ZIP_DEFLATED, "MAX_FILE_BYTES", "larger than the limit"),
    ],
)
def test_a_refusal_names_its_cause(tmp_path, monkeypatch, files, method, limit, message):
    if limit:
        monkeypatch.setattr(archive, limit, 2)
    (failure,) = sources([zipped(tmp_path, files, method)])
    assert message in str(failure.error)


def test_a_mangled_zip_gives_sources_or_plain_errors(tmp_path):
    path, rng = zipped(tmp_path, {name: FILES[name] for name in ("day 2/b.png", "c.txt")}), random.Random(1)
    sound, kinds = path.read_bytes(), set()
    for _ in range(400):
        data = bytearray(sound[: rng.choice([len(sound)] * 4 + [rng.randrange(4, len(sound))])])
        for _ in range(rng.randint(1, 4)):
            data[rng.randrange(len(data))] = rng.choice([0, 255, rng.randrange(256)])
        path.write_bytes(data)
        for source in sources([path]):
            kinds.add(type(source))
            if isinstance(source, DocumentFile):
                try:
                    open_document(source.path).page(1)
                except InputError:
                    kinds.add(Failure)
    assert kinds == {DocumentFile, Transcription, Failure}
