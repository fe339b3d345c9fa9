"""Draws booklet.pdf and photo.jpg again: `python -m samples`."""

from dataclasses import replace

from samples import Style, booklet, jpeg, pages, photograph
from samples.collection import FOLDER

PHOTOGRAPHED = "skyscrapers-2"
POSTCARD = (420, 470)

(FOLDER / "booklet.pdf").write_bytes(booklet())
page = pages(booklet([PHOTOGRAPHED], replace(Style(), paper=POSTCARD, cell=22), cover=False), dpi=220)[0]
(FOLDER / "photo.jpg").write_bytes(jpeg(photograph(page, seed=3)))
